import { checkInteger } from '@x/core';
import type { IsoMap, Tile } from '../map/model';
import { tileIndex } from '../map/tiles';

/** The map with these tiles of another terrain. Their relief, and what stands on them, stay. */
export function paintTerrain(map: IsoMap, tiles: Iterable<Tile>, terrain: number): IsoMap {
  checkInteger('terrain', terrain, 0, map.terrainTypes.length - 1);
  return paint(map, 'terrain', tiles, terrain);
}

/** The map with these tiles blocked, as by a building, or cleared. The ground beneath stays. */
export function setBlocked(map: IsoMap, tiles: Iterable<Tile>, blocked: boolean): IsoMap {
  if (typeof blocked !== 'boolean') {
    throw new TypeError(`blocked must be true or false, but is ${blocked}`);
  }
  return paint(map, 'blocked', tiles, Number(blocked));
}

/** Copies the grid at the first tile that changes, so an edit that changes nothing is free. */
function paint(
  map: IsoMap,
  name: 'terrain' | 'blocked',
  tiles: Iterable<Tile>,
  value: number,
): IsoMap {
  const original = map[name];
  let grid = original;
  for (const tile of tiles) {
    const index = tileIndex(map, tile, 'each of tiles');
    if (grid[index] === value) continue;
    if (grid === original) grid = new Uint8Array(original);
    grid[index] = value;
  }
  return grid === original ? map : { ...map, [name]: grid };
}
