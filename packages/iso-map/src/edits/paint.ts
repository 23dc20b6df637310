import { checkBoolean, checkInteger, readOptions } from '@x/core/internal';
import { expectMap, expectTiles } from '../map/arguments';
import { footprintsOf } from '../map/footprints';
import type { IsoMap, Tile, TileRect } from '../map/model';
import { heightAt } from '../map/queries';
import { findInRect, holdsTile, overlaps } from '../map/rect';
import { tileIndex } from '../map/tiles';
import { setHeights } from './ground';
import { selectRect } from './select';
import { toArray } from './selection';

export interface PaintOptions {
  /**
   * Changes the relief so that the ground keeps its height, as for a road over a range. Impassable
   * terrain is level, so it takes its base height all the same.
   * @defaultValue false
   */
  readonly keepHeight?: boolean;
}

/**
 * The map with these tiles of another terrain. Their relief, and what stands on them, stay.
 * @example
 * ```ts
 * import { generateMap, paintTerrain, selectLine, Terrain } from '@x/iso-map';
 *
 * const map = generateMap({ seed: 7 });
 * const road = selectLine(map, { x: 500, y: 500 }, map.strongholds[0]);
 * const paved = paintTerrain(map, road, Terrain.Road, { keepHeight: true });
 * ```
 */
export function paintTerrain(
  map: IsoMap,
  tiles: Iterable<Tile>,
  terrain: number,
  options?: PaintOptions,
): IsoMap {
  expectMap(map);
  expectTiles(tiles);
  const { keepHeight } = readOptions(options, { keepHeight: false });
  checkBoolean('keepHeight', keepHeight);
  checkInteger('terrain', terrain, 0, map.terrainTypes.length - 1);
  if (!keepHeight) return paint(map, 'terrain', tiles, terrain);
  const list = toArray(tiles);
  return setHeights(paint(map, 'terrain', list, terrain), list, (tile) => heightAt(map, tile));
}

/**
 * The map with these tiles blocked, as by a wall, or cleared. The ground beneath stays. A building's
 * tiles are cleared only by `removeBuilding`.
 *
 * @example
 * ```ts
 * import { selectLine, setBlocked } from '@x/iso-map';
 *
 * const walled = setBlocked(map, selectLine(map, { x: 2, y: 2 }, { x: 9, y: 2 }), true);
 * ```
 */
export function setBlocked(map: IsoMap, tiles: Iterable<Tile>, blocked: boolean): IsoMap {
  expectMap(map);
  expectTiles(tiles);
  checkBoolean('blocked', blocked);
  const edited = paint(map, 'blocked', tiles, Number(blocked));
  if (blocked || edited === map) return edited;
  const isCleared = (i: number): boolean => edited.blocked[i] !== map.blocked[i];
  const opened = footprintsOf(map).find((it) => findInRect(map, it, isCleared));
  if (!opened) return edited;
  const { kind, x, y } = opened;
  const remedy = map.buildings.includes(opened)
    ? 'removeBuilding'
    : 'setCastle or removeStronghold';
  throw new RangeError(`tiles would clear the ${kind} at (${x}, ${y}): use ${remedy}`);
}

/** Clears the footprint of something that has left the map, but for what else stands there. */
export function vacate(map: IsoMap, footprint: TileRect): IsoMap {
  const others = footprintsOf(map).filter((it) => overlaps(it, footprint));
  const tiles = selectRect(map, footprint).filter(
    (tile) => !others.some((it) => holdsTile(it, tile)),
  );
  return paint(map, 'blocked', tiles, 0);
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
    // Not `slice`, which on a `Buffer` would share the memory.
    if (grid === original) grid = new Uint8Array(grid);
    grid[index] = value;
  }
  return grid === original ? map : { ...map, [name]: grid };
}
