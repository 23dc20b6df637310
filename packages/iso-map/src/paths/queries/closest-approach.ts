import { readOptions } from '@x/core/internal';
import type { Tile } from '../../map/model';
import { squaredDistance } from '../../map/shapes';
import { tileUnder } from '../../map/tiles';
import { checkLimit, defaultPathOptions, gridOf, tilesUnder } from '../arguments';
import type { NavGrid, Path, Pathfinder, PathOptions } from '../model';
import { canStart, placesCovering } from '../places';
import { regionsAvoiding } from '../routes/enclosure';
import { forEachReachable } from '../routes/flood';
import { beginQuery, type RouteQuery, restart } from '../routes/query';
import { findRoute } from '../routes/route';
import { isAvoided } from '../search/state';
import { reachFrom } from '../zones/reach';

export type ApproachOptions = Pick<PathOptions, 'avoid' | 'maxCost'>;

/** Keeps those of the tiles offered that are nearest to the goal. */
class Shortlist {
  least = Infinity;
  tiles: number[] = [];
  private readonly width: number;
  private readonly goal: Tile;

  constructor({ grid, from }: RouteQuery, goal: Tile) {
    this.width = grid.width;
    this.goal = goal;
    this.offer(from.x, from.y);
  }

  offer(x: number, y: number): void {
    const distance = squaredDistance({ x, y }, this.goal);
    if (distance > this.least) return;
    if (distance < this.least) this.tiles = [];
    this.least = distance;
    this.tiles.push(y * this.width + x);
  }
}

/**
 * A cheapest route to the goal or, if that is blocked, cut off or beyond `maxCost`, to the
 * reachable tile nearest to it in a straight line. It is `null` only from impassable terrain.
 *
 * @example
 * ```ts
 * import { findClosestApproach } from '@x/iso-map';
 *
 * const clicked = { x: 20, y: 30 }; // perhaps in a lake
 * const path = findClosestApproach(pathfinder, { x: 500, y: 500 }, clicked);
 * ```
 */
export function findClosestApproach(
  pathfinder: Pathfinder,
  from: Tile,
  to: Tile,
  options?: ApproachOptions,
): Path | null {
  const grid = gridOf(pathfinder);
  const [start, goal] = [tileUnder(grid, from, 'from'), tileUnder(grid, to, 'to')];
  const defaults = { avoid: defaultPathOptions.avoid, maxCost: defaultPathOptions.maxCost };
  const { avoid, maxCost } = readOptions(options, defaults);
  const avoided = placesCovering(grid, tilesUnder(grid, 'avoid', avoid));
  checkLimit('maxCost', maxCost);
  if (!canStart(grid, start.x, start.y)) return null;

  const query = beginQuery(grid, start, avoided, maxCost);
  const routeTo = (tiles: number[]): Path | null =>
    tiles.includes(start.y * grid.width + start.x)
      ? { tiles: [start], cost: 0 }
      : findRoute(restart(query), tiles);
  // Each way of choosing the end costs more than the one before, and knows of one more hindrance.
  return (
    routeTo(nearestJoined(query, grid, goal)) ??
    (avoid.length
      ? routeTo(nearestJoined(restart(query), { regions: regionsAvoiding(query) }, goal))
      : null) ??
    routeTo(nearestReachable(restart(query), goal))
  );
}

function nearestJoined(
  query: RouteQuery,
  ground: Pick<NavGrid, 'regions' | 'zones'>,
  to: Tile,
): number[] {
  const { regions, includes } = reachFrom(ground, query.sources);
  const shortlist = new Shortlist(query, to);
  // The goal's row, then the rows on either side in turn.
  for (let dy = 0; dy * dy <= shortlist.least; dy = dy > 0 ? -dy : 1 - dy) {
    const y = to.y + dy;
    const runs = regions.rows[y] ?? [];
    for (let i = 0; i < runs.length; i += 2) {
      if (!includes(regions.labels[regions.firstRuns[y] + i / 2])) continue;
      // From each run, the free tile on either side of its nearest.
      const [first, last] = [runs[i], runs[i + 1] - 1];
      let left = Math.min(Math.max(to.x, first), last);
      let right = left;
      while (left >= first && isAvoided(query.state, y * regions.width + left)) left--;
      while (right <= last && isAvoided(query.state, y * regions.width + right)) right++;
      if (left >= first) shortlist.offer(left, y);
      if (right <= last && right > left) shortlist.offer(right, y);
    }
  }
  return shortlist.tiles;
}

function nearestReachable(query: RouteQuery, to: Tile): number[] {
  const shortlist = new Shortlist(query, to);
  forEachReachable(query, (x, y) => shortlist.offer(x, y));
  return shortlist.tiles;
}
