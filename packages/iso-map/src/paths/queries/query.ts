import { checkNumber } from '@x/core';
import type { Tile } from '../../map/model';
import type { Box, Pathfinder, PathOptions } from '../model';

export const defaultPathOptions: Required<PathOptions> = { range: 0, avoid: [], maxCost: Infinity };

export function readOptions(options: PathOptions): Required<PathOptions> {
  const defaults = defaultPathOptions;
  const { range = defaults.range, avoid = defaults.avoid, maxCost = defaults.maxCost } = options;
  checkNumber('range', range, 0);
  if (maxCost !== Infinity) checkNumber('maxCost', maxCost, 0);
  if (!Array.isArray(avoid)) throw new TypeError('avoid must be an array of tiles');
  return { range, avoid, maxCost };
}

/** Whether the unit is wholly on passable terrain here. It may leave a tile that is only blocked. */
export function canStart(pathfinder: Pathfinder, x: number, y: number): boolean {
  const { width, height, terrain, costs, options } = pathfinder;
  const right = x + options.unitSize;
  const bottom = y + options.unitSize;
  if (right > width || bottom > height) return false;
  for (let row = y; row < bottom; row++) {
    for (let column = x; column < right; column++) {
      if (costs[terrain[row * width + column]] === Infinity) return false;
    }
  }
  return true;
}

export const tileAt = (width: number, index: number): Tile => ({
  x: index % width,
  y: Math.floor(index / width),
});

export const squaredDistance = (a: Tile, b: Tile): number =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** The box with a margin round it, as far as the map goes. */
export function widen({ width, height }: Pathfinder, box: Box, margin: number): Box {
  const tiles = Math.floor(margin);
  return {
    left: Math.max(box.left - tiles, 0),
    top: Math.max(box.top - tiles, 0),
    right: Math.min(box.right + tiles, width - 1),
    bottom: Math.min(box.bottom + tiles, height - 1),
  };
}

/** The tiles that lie from `inner` to `outer` away from any of the centres. */
export function tilesAround(
  pathfinder: Pathfinder,
  centres: readonly Tile[],
  inner: number,
  outer: number,
): number[] {
  const tiles: number[] = [];
  const least = inner > 0 ? inner * inner : 0;
  for (const { x, y } of centres) {
    const box = widen(pathfinder, { left: x, top: y, right: x, bottom: y }, outer);
    for (let row = box.top; row <= box.bottom; row++) {
      for (let column = box.left; column <= box.right; column++) {
        const distance = (column - x) * (column - x) + (row - y) * (row - y);
        if (distance < least || distance > outer * outer) continue;
        tiles.push(row * pathfinder.width + column);
      }
    }
  }
  return tiles;
}
