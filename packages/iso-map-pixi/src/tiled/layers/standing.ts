import type { TiledArt } from '@x/iso-map/tiled';
import type { Stock } from '../stock';
import type { Floor } from './floors';

/** Whether a tile that reaches up to `top`, from the center of its cell, hides who is behind it. */
export type Stands = (top: number, isTerrain: boolean) => boolean;

/** In tile heights above the ground: terrain has tufts and stones, and all else lies flatter. */
const FLAT = { terrain: 1 / 2, other: 1 / 8 };
/** The cells that are looked at along a side of the floor. */
const SAMPLES = 32;

/** Ground may be drawn as blocks. So a tile stands if it rises above the floor's low ones. */
export function judgeStanding(art: TiledArt, stock: Stock, floor: Floor): Stands {
  const { layer, area, gidAt } = floor;
  const { tileWidth, tileHeight } = art.projection;
  const stride = Math.ceil(Math.max(area.width, area.height) / SAMPLES);
  const tops: number[] = [];
  for (let y = area.y; y < area.y + area.height; y += stride) {
    for (let x = area.x; x < area.x + area.width; x += stride) {
      const box = stock.tiles.get(gidAt(x, y))?.box;
      if (box && box.right - box.left > 0.9 * tileWidth) tops.push(box.top + layer.offset.y);
    }
  }
  const low = tops.sort((a, b) => b - a)[tops.length >> 3] ?? 0;
  // No block of ground is taller than it is wide, and tiles on a picture of the ground are no ground.
  const isGround = low >= -tileWidth && art.layers.find(({ visible }) => visible) === layer;
  const ground = Math.min(isGround ? low : 0, -tileHeight / 2);
  return (top, isTerrain) => top < ground - tileHeight * (isTerrain ? FLAT.terrain : FLAT.other);
}
