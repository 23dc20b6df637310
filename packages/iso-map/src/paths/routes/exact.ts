import { squaredDistance } from '../../map/shapes';
import { tileAtIndex } from '../../map/tiles';
import type { Path } from '../model';
import { search } from '../search/a-star';
import { createHeuristic } from '../search/heuristic';
import { Mark } from '../search/marks';
import { addMark, gScoreOf, isAffordable } from '../search/state';
import { watchForEnclosure } from './enclosure';
import type { RouteQuery } from './query';
import { trace } from './trace';

/**
 * The cheapest route to any of these free tiles. Of equal goals it takes the nearest, then the
 * first.
 */
export function findExactRoute(query: RouteQuery, goals: readonly number[]): Path | null {
  const { grid, state, from, sources, sourceCosts, avoided, maxCost } = query;
  for (const goal of goals) addMark(state, goal, Mark.Goal);
  const heuristic = createHeuristic(grid, sources, goals);
  const shouldStop = avoided.length ? watchForEnclosure(query, goals) : undefined;
  search(state, { sources, sourceCosts, maxCost, heuristic, shouldStop });

  const least = goals.reduce((cost, goal) => Math.min(cost, gScoreOf(state, goal)), Infinity);
  if (!isAffordable(least, maxCost)) return null;
  const end = goals
    .filter((goal) => isAffordable(gScoreOf(state, goal), least))
    .map((goal) => tileAtIndex(grid, goal))
    .reduce((a, b) => (squaredDistance(b, from) < squaredDistance(a, from) ? b : a));
  return trace(query, end);
}
