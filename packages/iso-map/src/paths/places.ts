import type { MapSize, Tile } from '../map/model';
import { squaredDistance } from '../map/shapes';
import type { Box } from './model';

export const columnOf = (tile: number, width: number): number => (tile % width) | 0;
export const rowOf = (tile: number, width: number): number => (tile / width) | 0;

export const tileAt = (tile: number, width: number): Tile => ({
  x: columnOf(tile, width),
  y: rowOf(tile, width),
});

/** The box round some tiles and a margin, as far as the map goes. */
export function boxAround(map: MapSize, tiles: readonly Tile[], margin: number): Box {
  const { width, height } = map;
  const extra = Math.min(margin, width + height) | 0;
  const box = { left: width, top: height, right: -1, bottom: -1 };
  for (const { x, y } of tiles) {
    box.left = Math.min(box.left, Math.max(x - extra, 0));
    box.top = Math.min(box.top, Math.max(y - extra, 0));
    box.right = Math.max(box.right, Math.min(x + extra, width - 1));
    box.bottom = Math.max(box.bottom, Math.min(y + extra, height - 1));
  }
  return box;
}

/** The indices of the tiles that lie from `inner` to `outer` away from any of the centres. */
export function tilesAround(
  { width, height }: MapSize,
  centres: readonly Tile[],
  inner: number,
  outer: number,
): number[] {
  const tiles: number[] = [];
  const reach = Math.floor(outer);
  const least = inner > 0 ? inner * inner : 0;
  for (const centre of centres) {
    for (let y = Math.max(centre.y - reach, 0); y <= centre.y + reach && y < height; y++) {
      for (let x = Math.max(centre.x - reach, 0); x <= centre.x + reach && x < width; x++) {
        const distance = squaredDistance({ x, y }, centre);
        if (distance >= least && distance <= outer * outer) tiles.push(y * width + x);
      }
    }
  }
  return tiles;
}
