import type { Tile } from '../../map/model';
import { boxAround } from '../places';
import { search } from './search';
import { costOf, isAffordable, type Sheet } from './sheet';

/** Searches in every direction, and returns a number of steps that no affordable route exceeds. */
export function flood(
  sheet: Sheet,
  sources: readonly number[],
  backward: boolean,
  maxCost: number,
): number {
  const costBound = search(sheet, { sources, backward, maxCost, guide: undefined });
  return Math.ceil(Math.min(costBound, maxCost) / sheet.pathfinder.cheapest);
}

/** Visits, row by row, every tile that can be reached for `maxCost`. */
export function forEachReachable(
  sheet: Sheet,
  from: Tile,
  maxCost: number,
  visit: (x: number, y: number, cost: number) => void,
): void {
  const { width } = sheet.pathfinder;
  const steps = flood(sheet, [from.y * width + from.x], false, maxCost);
  const { left, top, right, bottom } = boxAround(sheet.pathfinder, [from], steps);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const cost = costOf(sheet, y * width + x);
      if (isAffordable(cost, maxCost)) visit(x, y, cost);
    }
  }
}
