import { readOptions } from '@x/core/internal';
import type { Tile } from '../../map/model';
import { tileUnder } from '../../map/tiles';
import { checkLimit, defaultPathOptions, gridOf, tilesUnder } from '../arguments';
import type { Pathfinder, PathOptions } from '../model';
import { canStart, placesCovering } from '../places';
import { forEachReachable } from '../routes/flood';
import { beginQuery } from '../routes/query';

export interface ReachableTile extends Tile {
  /** What the cheapest route to it costs. */
  readonly cost: number;
}

export type ReachableOptions = Pick<PathOptions, 'avoid'>;

/**
 * Every tile that a route costing at most `budget` can reach, row by row, the start included.
 *
 * @example
 * ```ts
 * import { findReachable } from '@x/iso-map';
 *
 * const moves = findReachable(pathfinder, { x: 500, y: 500 }, 6);
 * ```
 */
export function findReachable(
  pathfinder: Pathfinder,
  from: Tile,
  budget: number,
  options?: ReachableOptions,
): ReachableTile[] {
  const grid = gridOf(pathfinder);
  const start = tileUnder(grid, from, 'from');
  checkLimit('budget', budget);
  const { avoid } = readOptions(options, { avoid: defaultPathOptions.avoid });
  const avoided = placesCovering(grid, tilesUnder(grid, 'avoid', avoid));
  const tiles: ReachableTile[] = [];
  if (canStart(grid, start.x, start.y)) {
    const query = beginQuery(grid, start, avoided, budget);
    forEachReachable(query, (x, y, cost) => tiles.push({ x, y, cost }));
  }
  return tiles;
}
