import { gridOf } from '../arguments';
import { Direction, stepLength, stepOffset, stepX, stepY } from '../directions';
import { isInRuns } from '../discs';
import type { NavGrid, Pathfinder } from '../model';
import { findChangedTiles, haveSameRules, shareGrids } from '../pathfinder/changes';
import { costMapOf } from '../pathfinder/cost-map';
import { columnOf, isOpenAt, placesCovering, rowOf } from '../places';
import { search } from '../search/a-star';
import { beginSearch, gScoreOf, isAvoided, type SearchState, setLabel } from '../search/state';
import { createFlowField } from './create';
import { invalidate, type Remains } from './invalidate';
import { type FlowField, type PagedField, pagedFieldOf } from './model';
import { type Pages, storedArrival, storedCost } from './pages';
import { storeSearch } from './store';

/**
 * The field for the same goals and options on an updated pathfinder. It has the costs of a fresh
 * field, but searches only where they change. The old field still answers for the old map.
 *
 * @example
 * ```ts
 * import { createFlowField, setBlocked, updateFlowField, updatePathfinder } from '@x/iso-map';
 *
 * const toChests = createFlowField(pathfinder, map.chests);
 * const built = setBlocked(map, [{ x: 503, y: 500 }], true);
 * const updated = updateFlowField(toChests, updatePathfinder(pathfinder, built));
 * ```
 */
export function updateFlowField(field: FlowField, pathfinder: Pathfinder): FlowField {
  const repaired = repair(pagedFieldOf(field), gridOf(pathfinder));
  return repaired ?? createFlowField(pathfinder, field.goals, field.options);
}

/** As in Ramalingam and Reps's dynamic shortest paths: forget, then search in from the edges. */
function repair(field: PagedField, grid: NavGrid): PagedField | null {
  if (!haveSameRules(field.map, grid)) return null;
  if (shareGrids(field.map, grid)) return field;
  const remains = invalidate(field, findChangedTiles(field.map, grid));
  if (!remains) return null;

  const { avoid, maxCost } = field.options;
  const state = beginSearch(grid, placesCovering(grid, avoid));
  const sources = findSeeds(field, grid, state, remains);
  sources.sort((a, b) => state.gScores[a] - state.gScores[b]);
  const sourceCosts = sources.map((source) => state.gScores[source]);
  const improves = (x: number, y: number, cost: number): boolean =>
    Math.fround(cost) < storedCost(remains, x, y);
  search(state, { sources, sourceCosts, backward: true, maxCost, improves });
  return { ...field, map: costMapOf(grid), pages: storeSearch(remains, state, sources, maxCost) };
}

/**
 * The goals among the forgotten tiles and the known tiles beside them, labelled with their costs.
 */
function findSeeds(
  field: PagedField,
  grid: NavGrid,
  state: SearchState,
  remains: Remains,
): number[] {
  const { width, height } = grid;
  const seeds = new Set<number>();
  for (const tile of remains.forgotten) {
    const x = columnOf(tile, width);
    const y = rowOf(tile, width);
    if (isInRuns(field.inRange, x, y) && isOpenAt(grid, x, y) && !isAvoided(state, tile))
      seeds.add(tile);
    for (let direction = 0; direction < 8; direction++) {
      const nextX = x + stepX(direction);
      const nextY = y + stepY(direction);
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
      if (storedCost(remains, nextX, nextY) < Infinity) seeds.add(nextY * width + nextX);
    }
  }
  for (const seed of seeds) recoverCost(remains, state, seed);
  return [...seeds];
}

/**
 * Labels a tile with the sum of its steps to the goal. Its stored cost has been rounded, and errors
 * would gather from one repair to the next.
 */
function recoverCost(field: Pages, state: SearchState, seed: number): void {
  const { width, terrain, costs } = state.grid;
  const arrivals: number[] = [];
  let tile = seed;
  while (gScoreOf(state, tile) === Infinity) {
    const arrival = storedArrival(field, columnOf(tile, width), rowOf(tile, width));
    if (arrival === Direction.None) {
      setLabel(state, tile, 0, arrival);
    } else {
      arrivals.push(arrival);
      tile -= stepOffset(arrival, width);
    }
  }
  for (const arrival of arrivals.reverse()) {
    const cost = state.gScores[tile] + stepLength(arrival) * costs[terrain[tile]];
    tile += stepOffset(arrival, width);
    setLabel(state, tile, cost, arrival);
  }
}
