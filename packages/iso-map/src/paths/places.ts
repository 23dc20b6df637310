import type { Tile } from '../map/model';
import type { CostMap } from './model';

// Inside the paths, a tile is its index in the map's grids. A large unit's place is its tile of
// least x and y, and a place is open if all the tiles that the unit covers from there are.

export const columnOf = (tile: number, width: number): number => (tile % width) | 0;
export const rowOf = (tile: number, width: number): number => (tile / width) | 0;

/** Whether the unit is wholly on the map and on passable terrain here, blocked or not. */
export const canStart = (map: CostMap, x: number, y: number): boolean => fits(map, x, y, false);

/** Whether the unit is wholly on passable tiles here, none of them blocked. */
export const isOpenAt = (map: CostMap, x: number, y: number): boolean => fits(map, x, y, true);

/** Whether something stands on the tile that keeps this unit out. */
export const isShut = (map: CostMap, tile: number): boolean =>
  map.blocked[tile] !== 0 && !map.options.flies && !map.gateways?.[tile];

function fits(map: CostMap, x: number, y: number, mindsBlocked: boolean): boolean {
  const { width, height, terrain, costs, options } = map;
  const right = x + options.unitSize;
  const bottom = y + options.unitSize;
  if (x < 0 || y < 0 || right > width || bottom > height) return false;
  for (let row = y; row < bottom; row++) {
    for (let tile = row * width + x; tile < row * width + right; tile++) {
      if (costs[terrain[tile]] === Infinity || (mindsBlocked && isShut(map, tile))) return false;
    }
  }
  return true;
}

/** The places from which the unit would cover one of these tiles. Some may come more than once. */
export function placesCovering({ width, options }: CostMap, tiles: readonly Tile[]): number[] {
  const places: number[] = [];
  for (const tile of tiles) {
    for (let y = Math.max(tile.y - options.unitSize + 1, 0); y <= tile.y; y++) {
      for (let x = Math.max(tile.x - options.unitSize + 1, 0); x <= tile.x; x++) {
        places.push(y * width + x);
      }
    }
  }
  return places;
}
