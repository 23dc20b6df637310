import type { Tile } from '../../map/model';
import { tileUnder } from '../../map/tiles';
import { Direction, stepX, stepY } from '../directions';
import { isInRuns } from '../discs';
import { canStart, columnOf, rowOf } from '../places';
import { type Exit, findExits, tilesTo } from '../routes/exits';
import { isAffordable } from '../search/state';
import { type FlowField, type PagedField, pagedFieldOf } from './model';
import { storedArrival, storedCost } from './pages';

/**
 * The next tile of a cheapest route, or `null` at a goal and where none can be reached.
 *
 * @example
 * ```ts
 * import { createFlowField, nextStep } from '@x/iso-map';
 *
 * const home = createFlowField(pathfinder, { x: 500, y: 500 });
 * const moved = map.chests.map((tile) => nextStep(home, tile) ?? tile);
 * ```
 */
export function nextStep(field: FlowField, from: Tile): Tile | null {
  const paged = pagedFieldOf(field);
  const tile = tileUnder(paged, from);
  const arrival = storedArrival(paged, tile.x, tile.y);
  if (arrival !== Direction.None) return { x: tile.x - stepX(arrival), y: tile.y - stepY(arrival) };
  const { exit } = leave(paged, tile);
  return exit ? tilesTo(exit)[1] : null;
}

/** What the cheapest route from this tile to a goal costs, or `Infinity` if there is none. */
export function costToGoal(field: FlowField, from: Tile): number {
  const paged = pagedFieldOf(field);
  const tile = tileUnder(paged, from);
  const cost = storedCost(paged, tile.x, tile.y);
  return cost < Infinity ? cost : Math.fround(leave(paged, tile).cost);
}

/** A stored cost may have been rounded up by this factor. */
const FLOAT32_ROUNDING = 1.000_000_06;

/** The search enters no closed tile, but a unit may leave one, just as in `findPath`. */
function leave(field: PagedField, tile: Tile): { cost: number; exit?: Exit } {
  const { width, map, inRange, avoided, options } = field;
  if (!canStart(map, tile.x, tile.y)) return { cost: Infinity };
  if (isInRuns(inRange, tile.x, tile.y)) return { cost: 0 };
  const isAvoided = (place: number): boolean =>
    isInRuns(avoided, columnOf(place, width), rowOf(place, width));
  let best: { cost: number; exit?: Exit } = { cost: Infinity };
  for (const exit of findExits(map, tile, isAvoided)) {
    const cost = exit.cost + storedCost(field, exit.x, exit.y);
    if (cost < best.cost && isAffordable(cost, options.maxCost * FLOAT32_ROUNDING))
      best = { cost, exit };
  }
  return best;
}
