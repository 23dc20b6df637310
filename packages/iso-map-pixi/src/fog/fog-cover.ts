import { changedFogRects, type Fog, fogTexture, type MapSize, type TileRect } from '@x/iso-map';
import { clipRect, growRect, overlaps } from '@x/iso-map/internal';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { createTileTexture } from '../gpu/tile-texture';
import { blurFog } from './blur';

/** The fog as the shaders read it. */
export interface FogCover {
  readonly source: TextureSource;
  readonly update: (renderer: WebGLRenderer, fog: Fog | undefined) => void;
  /** The brightness from 0 to 1 that all of these tiles have, or `null` if they may differ. */
  readonly evenLight: (rect: TileRect) => number | null;
}

/** A larger rectangle is seldom even, and takes long to check. */
const MAX_EVEN_TILES = 1024;

export function createFogCover({ width, height }: MapSize, explored: number): FogCover {
  const texture = createTileTexture({ width, height }, 'r8unorm');
  const whole = { x: 0, y: 0, width, height };
  let shown: Fog | undefined;
  let changed: TileRect[] = [];
  // The answers of the last frame hold in this one, away from what has changed.
  let [earlier, answers] = [new Map<TileRect, number | null>(), new Map<TileRect, number | null>()];

  function findEvenLight(fog: Fog, rect: TileRect): number | null {
    const tiles = fogTexture(fog, { rect, brightness: { explored } });
    for (let i = 1; i < tiles.length; i++) if (tiles[i] !== tiles[0]) return null;
    return tiles[0] / 0xff;
  }
  return {
    source: texture.source,
    update(renderer, fog) {
      if (fog === shown) changed = [];
      else changed = fog && shown ? changedFogRects(shown, fog) : [whole];
      [shown, earlier, answers] = [fog, answers, new Map()];
      texture.invalidate(changed.map((rect) => clipRect(whole, growRect(rect, 1)) as TileRect));
      texture.upload(renderer, (rect) =>
        fog ? blurFog(fog, rect, explored) : new Uint8Array(rect.width * rect.height).fill(0xff),
      );
    },
    evenLight(rect) {
      if (!shown) return 1;
      if (rect.width * rect.height > MAX_EVEN_TILES) return null;
      const known = changed.some((it) => overlaps(it, rect)) ? undefined : earlier.get(rect);
      const light = known === undefined ? findEvenLight(shown, rect) : known;
      answers.set(rect, light);
      return light;
    },
  };
}
