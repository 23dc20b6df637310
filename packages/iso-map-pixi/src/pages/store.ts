import { Matrix, RenderTarget, TextureSource, type WebGLRenderer } from 'pixi.js';
import { SOURCE_OPTIONS, watchForBlank } from '../gpu/source';

/** Three array textures with a layer for each page: its colours, its facts and its still. */
export interface PageStore {
  /** The texels along a layer's side. */
  readonly side: number;
  readonly colors: TextureSource;
  readonly facts: TextureSource;
  readonly stills: TextureSource;
  /** From a layer's texels to clip space. */
  readonly toClip: Matrix;
  readonly isBlank: (renderer: WebGLRenderer) => boolean;
  /** Clears a layer, and directs all drawing to it. */
  readonly openPage: (renderer: WebGLRenderer, slot: number) => void;
  readonly openStill: (renderer: WebGLRenderer, slot: number) => void;
  /** Filtering the colours costs time, and does nothing while each texel is on a pixel. */
  readonly filter: (isOn: boolean) => void;
  readonly destroy: () => void;
}

/** A layer has this many texels more than its page on each side, for filtering to read. */
export const GUTTER = 1;
/** The layers. A view takes at most half of them, and the rest keep what it showed or soon will. */
export const CAPACITY = 192;
const SIDES = [128, 160, 192, 224, 256, 320, 384, 448];

/**
 * The least side of a layer that suits a view of so many pixels, and the share of those pixels
 * along a side that get a texel: 1, but for views of over about 14 million.
 */
export function fitStore(width: number, height: number): { side: number; sharpness: number } {
  const fits = (side: number, sharpness: number): boolean => {
    const pagesAlong = (pixels: number): number =>
      Math.ceil((pixels * sharpness) / (side - 2 * GUTTER)) + 1;
    return pagesAlong(width) * pagesAlong(height) <= CAPACITY / 2;
  };
  for (let sharpness = 1; ; sharpness /= 2) {
    const side = SIDES.find((it) => fits(it, sharpness));
    if (side) return { side, sharpness };
  }
}

export function createPageStore(side: number): PageStore {
  const [colors, facts, stills] = [0, 1, 2].map(
    () =>
      new TextureSource({
        ...SOURCE_OPTIONS,
        width: side,
        height: side,
        arrayLayerCount: CAPACITY,
        scaleMode: 'nearest',
      }),
  );
  const target = new RenderTarget({ colorTextures: [colors, facts], depth: true });
  return {
    side,
    colors,
    facts,
    stills,
    toClip: new Matrix(2 / side, 0, 0, 2 / side, -1, -1),
    isBlank: watchForBlank(colors),
    openPage(renderer, layer) {
      renderer.renderTarget.bind({ target, layer, clear: true, clearColor: [0, 0, 0, 0] });
    },
    openStill(renderer, layer) {
      renderer.renderTarget.bind({ target: stills, layer, clear: true, clearColor: [0, 0, 0, 0] });
    },
    filter(isOn) {
      const scaleMode = isOn ? 'linear' : 'nearest';
      for (const { style } of [colors, stills]) {
        if (style.scaleMode === scaleMode) continue;
        style.scaleMode = scaleMode;
        style.update();
      }
    },
    destroy() {
      for (const owned of [target, colors, facts, stills]) owned.destroy();
    },
  };
}
