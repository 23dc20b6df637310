import { checkBoolean, checkInteger, readOptions } from '@x/core/internal';
import { gridOf } from '../arguments';
import { buildHierarchy, reviseHierarchy } from '../hierarchy/build';
import type { NavGrid, Pathfinder } from '../model';
import { findChangedTiles, shareGrids } from './changes';
import { costMapOf } from './cost-map';
import { allGateways } from './gates';
import { measureLandmarks } from './landmark-tables';
import { resurvey } from './survey';

export interface PrepareOptions {
  /**
   * `false` lets long routes cost a little more than the cheapest. They are then found many times
   * sooner, and the pathfinder stays prepared through every edit.
   * @defaultValue true
   */
  readonly exact?: boolean;
  /**
   * How many landmarks to measure, from 1 to 64. For exact routes, each takes a byte a tile.
   * @defaultValue 48
   */
  readonly landmarks?: number;
}

export const defaultPrepareOptions: Required<PrepareOptions> = { exact: true, landmarks: 48 };

const MAX_LANDMARKS = 64;

/**
 * A pathfinder that finds long routes much sooner: by default, the very same routes. Any earlier
 * preparation is replaced.
 *
 * @example
 * ```ts
 * import { preparePathfinder } from '@x/iso-map';
 *
 * const nearCheapest = preparePathfinder(pathfinder, { exact: false });
 * ```
 */
export function preparePathfinder(pathfinder: Pathfinder, options?: PrepareOptions): Pathfinder {
  const grid = gridOf(pathfinder);
  const { exact, landmarks } = readOptions(options, defaultPrepareOptions);
  checkBoolean('exact', exact);
  checkInteger('landmarks', landmarks, 1, MAX_LANDMARKS);
  return prepare(grid, exact, landmarks);
}

function prepare(grid: NavGrid, exact: boolean, count: number): NavGrid {
  const { landmarks, hierarchy, ...plain } = grid;
  // The hierarchy takes fewer: each serves routes both ways, and every edit must revise them all.
  if (!exact) return prepareNearCheapest({ ...plain, hierarchy }, Math.ceil(count / 4));
  const open = withGatesOpen(grid);
  const isCurrent = landmarks?.tables.length === count && shareGrids(landmarks.measured, open);
  return isCurrent ? grid : { ...plain, landmarks: measureLandmarks(open, count) };
}

/** The grid with a hierarchy whose levels are fresh. It keeps the clusters of any that it has. */
export function prepareNearCheapest(grid: NavGrid, landmarkCount: number): NavGrid {
  const open = withGatesOpen(grid);
  const shut = findChangedTiles(open, grid);
  const known = grid.hierarchy && reviseHierarchy(open, grid.hierarchy, shut);
  const hierarchy = buildHierarchy(open, landmarkCount, known);
  return { ...grid, hierarchy: reviseHierarchy(grid, hierarchy, shut) };
}

/** Bounds that are measured through every gate hold for each side, however the gates are set. */
function withGatesOpen(grid: NavGrid): NavGrid {
  const gateways = grid.built && allGateways(grid.built);
  if (!gateways) return grid;
  const map = { ...costMapOf(grid), options: grid.options, gateways };
  return resurvey(grid, map, findChangedTiles(grid, map));
}

/**
 * Whether the pathfinder has been prepared, and no edit since has undone that.
 *
 * @example
 * ```ts
 * import { isPrepared, preparePathfinder } from '@x/iso-map';
 *
 * const fast = isPrepared(pathfinder) ? pathfinder : preparePathfinder(pathfinder);
 * ```
 */
export function isPrepared(pathfinder: Pathfinder): boolean {
  const { landmarks, hierarchy } = gridOf(pathfinder);
  return Boolean(landmarks ?? hierarchy);
}
