import { isWithin } from '../../map/shapes';
import { tileAtIndex } from '../../map/tiles';
import { findLegs } from '../hierarchy/legs';
import type { Hierarchy } from '../hierarchy/model';
import { searchPortals } from '../hierarchy/portal-search';
import { refine } from '../hierarchy/refine';
import type { NavGrid, Path } from '../model';
import { isAffordable } from '../search/state';
import { findExactRoute } from './exact';
import { mend, pathOf } from './mend';
import { type RouteQuery, restart } from './query';

/** A route with a goal this near, in a straight line, is always a cheapest one. */
const EXACT_WITHIN = 64;

/** A route by way of portals. Whenever they give none that will do, the exact search decides. */
export function findInexactRoute(
  query: RouteQuery,
  hierarchy: Hierarchy,
  goals: readonly number[],
): Path | null {
  const { grid, from, exits, maxCost } = query;
  const ends = goals.map((goal) => tileAtIndex(grid, goal));
  if (ends.some((end) => isWithin(from, end, EXACT_WITHIN))) return findExactRoute(query, goals);

  const firstLegs = findLegs(grid, hierarchy, exits, (exit) => exit.cost, 'fields');
  // A last leg is measured from its goal, which leaves out the goal's own tile.
  const lastLegs = findLegs(
    grid,
    hierarchy,
    ends,
    ({ x, y }) => grid.costs[grid.terrain[y * grid.width + x]],
    'outwardFields',
  );
  const itinerary = searchPortals(hierarchy, firstLegs, lastLegs, grid.dearest);
  const mended = itinerary && mend(query, pathOf(grid, refine(itinerary)), goals);
  const path = mended && goals.length > 1 ? stopAtFirstGoal(grid, mended, new Set(goals)) : mended;
  return path && isAffordable(path.cost, maxCost) ? path : findExactRoute(restart(query), goals);
}

function stopAtFirstGoal(grid: NavGrid, { tiles }: Path, goals: ReadonlySet<number>): Path {
  return pathOf(
    grid,
    tiles.slice(0, tiles.findIndex(({ x, y }) => goals.has(y * grid.width + x)) + 1),
  );
}
