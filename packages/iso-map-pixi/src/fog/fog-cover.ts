import { changedFogRects, type Fog, type MapSize, type TileRect } from '@x/iso-map';
import { clipRect, growRect } from '@x/iso-map/internal';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { createTileTexture } from '../gpu/tile-texture';
import { blurFog } from './blur';

/** The fog as the shaders read it. */
export interface FogCover {
  readonly source: TextureSource;
  /** Returns where it differs from the last one. */
  readonly update: (renderer: WebGLRenderer, fog: Fog | undefined) => readonly TileRect[];
}

export function createFogCover({ width, height }: MapSize, explored: number): FogCover {
  const texture = createTileTexture({ width, height }, 'r8unorm');
  const whole = { x: 0, y: 0, width, height };
  let shown: Fog | undefined;
  return {
    source: texture.source,
    update(renderer, fog) {
      const changed = fog === shown ? [] : fog && shown ? changedFogRects(shown, fog) : [whole];
      shown = fog;
      texture.invalidate(changed.map((rect) => clipRect(whole, growRect(rect, 1)) as TileRect));
      texture.upload(renderer, (rect) =>
        fog ? blurFog(fog, rect, explored) : new Uint8Array(rect.width * rect.height).fill(0xff),
      );
      return changed;
    },
  };
}
