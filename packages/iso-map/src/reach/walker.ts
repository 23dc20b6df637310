import type { IsoMap, Tile } from '../map/model';
import { hasBarriers, mayStep } from '../paths/barriers';
import { directionOf } from '../paths/directions';
import type { NavGrid } from '../paths/model';
import { toCostMap, type UnitMap } from '../paths/pathfinder/cost-map';
import { readPathfinderOptions } from '../paths/pathfinder/create';
import { allGateways } from '../paths/pathfinder/gates';
import { survey } from '../paths/pathfinder/survey';
import { findWalkable } from './regions';

/** Who walks, when we ask what is cut off. */
export interface WalkRules {
  /**
   * Only the gates that are open to this side are ways through. With `null`, only those open to all.
   * @defaultValue every gate is a way through, as a shut one can be opened
   */
  readonly side?: string | null;
  /**
   * The most that one step may rise.
   * @defaultValue no limit
   */
  readonly maxClimb?: number | null;
  /**
   * The most that one step may fall.
   * @defaultValue no limit
   */
  readonly maxDrop?: number | null;
}

/** The map as a unit of one tile finds it, at the map's own costs. It reads no grid. */
export function walkerOn(map: IsoMap, { side, maxClimb, maxDrop }: WalkRules = {}): UnitMap {
  const walker = toCostMap(map, readPathfinderOptions({ side, maxClimb, maxDrop }));
  return side === undefined ? { ...walker, gateways: allGateways(map) } : walker;
}

/** Whether no barrier forbids the step between two neighbours. */
export const mayCross = (walker: UnitMap, from: Tile, to: Tile): boolean =>
  mayStep(walker, from.x, from.y, directionOf(to.x - from.x, to.y - from.y));

/** The walker's regions. Only barriers call for a survey of each tile's steps, which takes longer. */
export function findLand(map: IsoMap, walker: UnitMap): Pick<NavGrid, 'regions' | 'zones'> {
  if (hasBarriers(walker)) return survey(walker);
  if (!walker.gateways) return { regions: findWalkable(map) };
  const blocked = new Uint8Array(map.blocked);
  for (const tile of Object.keys(walker.gateways)) blocked[Number(tile)] = 0;
  return { regions: findWalkable({ ...map, blocked }) };
}
