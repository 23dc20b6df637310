// The one door to paths for units and games. No argument of its own functions is checked.
import type { IsoMap, Tile } from '../map/model';
import { NO_REGION, regionAt } from '../reach/regions';
import { hasBarriers as mapHasBarriers, mayStep } from './barriers';
import { directionOf } from './directions';
import type { NavGrid, Pathfinder, PathfinderOptions } from './model';
import { boundChanges, type RouteChanges } from './pathfinder/changes';
import { toCostMap } from './pathfinder/cost-map';
import { isOpenAt, isShut } from './places';
import { reaches, reachFrom } from './zones/reach';

export { footprintAt } from '../map/footprints';
export { gridOf } from './arguments';
export { createFlowField } from './fields/create';
export type { FlowField } from './fields/model';
export { costToGoal, nextStep } from './fields/read';
export { updateFlowField } from './fields/update';
export type { Path, Pathfinder, PathfinderOptions } from './model';
export type { RouteChanges } from './pathfinder/changes';
export {
  createPathfinder,
  defaultPathfinderOptions,
  readPathfinderOptions,
} from './pathfinder/create';
export { preparePathfinder } from './pathfinder/prepare';
export { pathfinderForSide, updatePathfinder } from './pathfinder/update';
export { placesCovering } from './places';
export { findClosestApproach } from './queries/closest-approach';
export { findNearest, findPath } from './queries/find-path';

/** What the terrain of a tile of the map costs this unit, blocked or not. */
export function groundCost(pathfinder: Pathfinder, x: number, y: number): number {
  const { width, terrain, costs } = pathfinder as NavGrid;
  return costs[terrain[y * width + x]];
}

/** What entering a tile costs, or `Infinity` off the map and wherever the unit does not fit. */
export function tileCost(pathfinder: Pathfinder, x: number, y: number): number {
  const grid = pathfinder as NavGrid;
  const { width, height, blocked, options } = grid;
  if (x < 0 || y < 0 || x >= width || y >= height) return Infinity;
  if (blocked[y * width + x] && isShut(grid, y * width + x)) return Infinity;
  return options.unitSize === 1 || isOpenAt(grid, x, y) ? groundCost(grid, x, y) : Infinity;
}

/** If not, every step between two open edge neighbours is legal. */
export function hasBarriers(pathfinder: Pathfinder): boolean {
  return mapHasBarriers(pathfinder as NavGrid);
}

/**
 * Whether no closed step and no cliff forbids this step to a neighbour, whatever the tiles cost and
 * whether or not they are open. A diagonal step needs both ways round its corners too.
 */
export function canCross(
  pathfinder: Pathfinder,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
): boolean {
  return mayStep(pathfinder as NavGrid, x, y, directionOf(stepX, stepY));
}

/** Whether two whole tiles of the map are both open, and a route leads from `a` to `b`. */
export function areConnected(pathfinder: Pathfinder, a: Tile, b: Tile): boolean {
  const grid = pathfinder as NavGrid;
  const { width, regions, zones } = grid;
  const [from, to] = [a.y * width + a.x, b.y * width + b.x];
  const home = regionAt(zones ?? regions, from);
  if (home === NO_REGION) return false;
  if (home === regionAt(zones ?? regions, to)) return true;
  return zones !== undefined && reaches(reachFrom(grid, [from]), to);
}

/**
 * Where an edit has made routes dearer and cheaper for this kind of unit. A changed step has at least
 * one of its ends in the rectangle. It reads no grid that the maps share.
 */
export function findRouteChanges(
  before: IsoMap,
  after: IsoMap,
  options: Required<PathfinderOptions>,
): RouteChanges {
  if (before === after) return { dearer: null, cheaper: null };
  return boundChanges(toCostMap(before, options), toCostMap(after, options));
}
