import { expectMap } from '../map/arguments';
import { type Footprint, footprintAt } from '../map/footprints';
import type { IsoMap, Tile } from '../map/model';
import { tileUnder } from '../map/tiles';

/**
 * The building or, in a game, the `'castle'` or the `'keep'` that stands on a tile, or `null`. It can
 * be an order's `to`.
 */
export function structureAt(map: IsoMap, tile: Tile): Footprint | null {
  expectMap(map);
  const { x, y } = tileUnder(map, tile);
  return footprintAt(map, x, y);
}
