import { readOptions } from '@x/core/internal';
import { isOpenTo } from '../../map/footprints';
import type { Building, IsoMap } from '../../map/model';
import { gridOf } from '../arguments';
import { reviseHierarchy } from '../hierarchy/build';
import type { NavGrid, Pathfinder } from '../model';
import { findChangedTiles, haveSameRules, isEasier, shareGrids } from './changes';
import { toCostMap, type UnitMap } from './cost-map';
import { readPathfinderOptions } from './create';
import { gatesOf } from './gates';
import { prepareNearCheapest } from './prepare';
import { resurvey, survey } from './survey';

export interface UpdatePathfinderOptions {
  /**
   * Makes it another side's. The two share all, the preparation too, but the ground round their gates.
   * @defaultValue the side that it has
   */
  readonly side?: string | null;
}

/**
 * The same kind of pathfinder for an edited map; the old one still answers for the old map. One
 * prepared with `exact: false` stays prepared. So does an exact one, unless some tile is now
 * cheaper or more open than when it was prepared.
 *
 * @example
 * ```ts
 * import { setBlocked, updatePathfinder } from '@x/iso-map';
 *
 * const built = setBlocked(map, [{ x: 503, y: 500 }], true);
 * const updated = updatePathfinder(pathfinder, built);
 * ```
 */
export function updatePathfinder(
  pathfinder: Pathfinder,
  map: IsoMap,
  options?: UpdatePathfinderOptions,
): Pathfinder {
  const old = gridOf(pathfinder);
  const { side } = readOptions(options, { side: old.options.side });
  if (side === old.options.side) return revise(old, toCostMap(map, old.options));
  return revise(old, toCostMap(map, readPathfinderOptions({ ...old.options, side })));
}

/**
 * A side's pathfinder, from an up-to-date one of no side, with which it shares all but the ground
 * round that side's gates. It is the same one if no gate is open to that side in particular. Any
 * other follows later edits sooner by `updatePathfinder` than by being derived again.
 */
export function pathfinderForSide(pathfinder: Pathfinder, map: IsoMap, side: string): Pathfinder {
  const isOwn = (gate: Building): boolean => gate.openTo !== 'all' && isOpenTo(gate, side);
  if (pathfinder.options.flies || !gatesOf(map).some(isOwn)) return pathfinder;
  return updatePathfinder(pathfinder, map, { side });
}

function revise(old: NavGrid, map: UnitMap): NavGrid {
  const { landmarks, hierarchy } = old;
  if (!haveSameRules(old, map)) {
    const grid = survey(map);
    return hierarchy ? prepareNearCheapest(grid, hierarchy.landmarkCount) : grid;
  }
  if (old.options.side === map.options.side && shareGrids(old, map)) return old;
  const changed = findChangedTiles(old, map);
  if (!changed.length) return { ...old, ...map };

  const grid = resurvey(old, map, changed);
  if (hierarchy) return { ...grid, hierarchy: reviseHierarchy(grid, hierarchy, changed) };
  const stillHold = landmarks && !changed.some((tile) => isEasier(landmarks.measured, map, tile));
  return stillHold ? { ...grid, landmarks } : grid;
}
