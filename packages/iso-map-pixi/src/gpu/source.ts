import type { TextureSource, TextureSourceOptions, WebGLRenderer } from 'pixi.js';

/** What our shaders assume of a texture of ours, whatever defaults the game has given PixiJS. */
export const SOURCE_OPTIONS = {
  resolution: 1,
  format: 'rgba8unorm',
  alphaMode: 'no-premultiply-alpha',
  scaleMode: 'linear',
  addressMode: 'clamp-to-edge',
  mipLevelCount: 1,
  autoGenerateMipmaps: false,
  autoGarbageCollect: false,
  antialias: false,
} as const satisfies TextureSourceOptions;

/** Returns a test of whether a texture is blank: at first, and once after each lost context. */
export function watchForBlank(source: TextureSource): (renderer: WebGLRenderer) => boolean {
  let known: WebGLTexture | undefined;
  return (renderer) => {
    const before = known;
    known = renderer.texture.getGlSource(source).texture;
    return known !== before;
  };
}

export interface UpdateWatch {
  /** Whether one of the sources has new pixels since this was last asked. */
  readonly wasUpdated: () => boolean;
  readonly destroy: () => void;
}

export function watchForUpdates(sources: readonly TextureSource[]): UpdateWatch {
  let isUpdated = false;
  const notice = (): void => {
    isUpdated = true;
  };
  for (const source of sources) source.on('update', notice).on('resize', notice);
  return {
    wasUpdated() {
      const was = isUpdated;
      isUpdated = false;
      return was;
    },
    destroy() {
      for (const source of sources) source.off('update', notice).off('resize', notice);
    },
  };
}

/** KTX and DDS files give colours that are not multiplied by their alpha. */
export function hasStraightAlpha(source: TextureSource): boolean {
  return source.alphaMode === 'no-premultiply-alpha';
}

/**
 * Lets `draw` bind other render targets. PixiJS binds a filter's or a mask's target without pushing
 * it, so popping would not come back to it.
 */
export function drawAside<Result>({ renderTarget }: WebGLRenderer, draw: () => Result): Result {
  const bound = renderTarget.getBindState();
  try {
    return draw();
  } finally {
    if (renderTarget.renderSurface !== bound.target) renderTarget.bind(bound);
  }
}
