import type { Tile } from '../../map/model';
import { halfWidth, isWithin } from '../../map/shapes';
import { tileUnder } from '../../map/tiles';
import { gridOf, readPathOptions, tilesUnder } from '../arguments';
import type { NavGrid, Path, Pathfinder, PathOptions } from '../model';
import { canStart, placesCovering } from '../places';
import { beginQuery, type RouteQuery } from '../routes/query';
import { findRoute } from '../routes/route';

/** A route to one of several goals. */
export interface NearestPath extends Path {
  /** The goal's place in the list. */
  readonly goalIndex: number;
}

/**
 * A cheapest route, or `null` if there is none. Of equally cheap routes it is the one that keeps
 * nearest to the straight line. A pathfinder prepared with `exact: false` gives a long route that
 * is nearly the cheapest.
 *
 * @example
 * ```ts
 * import { findPath } from '@x/iso-map';
 *
 * const path = findPath(pathfinder, { x: 500, y: 500 }, map.chests[0], { range: 1.5 });
 * if (path) console.log(path.cost, path.tiles);
 * ```
 */
export function findPath(
  pathfinder: Pathfinder,
  from: Tile,
  to: Tile,
  options?: PathOptions,
): Path | null {
  const grid = gridOf(pathfinder);
  const [start, goal] = [tileUnder(grid, from, 'from'), tileUnder(grid, to, 'to')];
  return routeWithinRange(grid, start, [goal], readPathOptions(grid, options));
}

/**
 * The route to whichever goal is cheapest to reach, in one search, or `null` if none can be.
 *
 * @example
 * ```ts
 * import { findNearest } from '@x/iso-map';
 *
 * const nearest = findNearest(pathfinder, { x: 500, y: 500 }, map.chests);
 * if (nearest) console.log(map.chests[nearest.goalIndex].gold, nearest.cost);
 * ```
 */
export function findNearest(
  pathfinder: Pathfinder,
  from: Tile,
  goals: readonly Tile[],
  options?: PathOptions,
): NearestPath | null {
  const grid = gridOf(pathfinder);
  const ends = tilesUnder(grid, 'goals', goals);
  const settings = readPathOptions(grid, options);
  const path = routeWithinRange(grid, tileUnder(grid, from, 'from'), ends, settings);
  if (!path) return null;
  const end = path.tiles[path.tiles.length - 1];
  return { ...path, goalIndex: ends.findIndex((goal) => isWithin(end, goal, settings.range)) };
}

function routeWithinRange(
  grid: NavGrid,
  from: Tile,
  goals: readonly Tile[],
  options: Required<PathOptions>,
): Path | null {
  const { range, avoid, maxCost } = options;
  const { x, y } = from;
  if (!canStart(grid, x, y)) return null;
  if (goals.some((goal) => isWithin(from, goal, range))) return { tiles: [{ x, y }], cost: 0 };
  const query = beginQuery(grid, from, placesCovering(grid, avoid), maxCost);
  return findRoute(query, arrivalTiles(query, goals, range));
}

/** The tiles on which a route can first come within range of a goal: the discs' rims. */
function arrivalTiles(
  { grid, exits }: RouteQuery,
  goals: readonly Tile[],
  range: number,
): number[] {
  const { width, height } = grid;
  if (range < 1) return goals.map(({ x, y }) => y * width + x);
  const tiles = new Set<number>();
  const square = Math.floor(range * range);
  const reach = halfWidth(square, 0);
  for (const goal of goals) {
    for (let y = Math.max(goal.y - reach, 0); y <= goal.y + reach && y < height; y++) {
      const outer = halfWidth(square, y - goal.y);
      // Tiles within the ends of the next row out, if there is one, have no neighbour out of range.
      const core = halfWidth(square, Math.abs(y - goal.y) + 1);
      for (let x = Math.max(goal.x - outer, 0); x <= goal.x + outer && x < width; x++) {
        if (Math.abs(x - goal.x) < core) x = goal.x + core - 1;
        else tiles.add(y * width + x);
      }
    }
    // A route that begins under a building may come out anywhere inside.
    for (const exit of exits) if (isWithin(exit, goal, range)) tiles.add(exit.y * width + exit.x);
  }
  return [...tiles];
}
