import type { Tile } from '../../map/model';
import { bit, stepOffset } from '../directions';
import type { Path } from '../model';
import { NO_REGION, regionAt } from '../pathfinder/regions';
import { createGuide } from '../search/estimate';
import { search } from '../search/search';
import {
  addMark,
  costOf,
  GOAL,
  isAvoided,
  type Sheet,
  stepsFrom,
  TOLERANCE,
} from '../search/sheet';
import { trace } from '../search/trace';
import { squaredDistance, tileAt } from './query';

/** The regions that a unit can enter. A blocked start may border on several. */
export function regionsFrom(sheet: Sheet, start: number): number[] {
  const { pathfinder } = sheet;
  const own = regionAt(pathfinder, start);
  if (own !== NO_REGION) return [own];
  return [0, 2, 4, 6]
    .filter((direction) => stepsFrom(sheet, start) & bit(direction))
    .map((direction) => regionAt(pathfinder, start + stepOffset(direction, pathfinder.width)));
}

/** The cheapest route to any of the tiles, none of which is the start. */
export function routeToAny(
  sheet: Sheet,
  from: Tile,
  tiles: readonly number[],
  maxCost: number,
): Path | null {
  const { pathfinder } = sheet;
  const { width } = pathfinder;
  const start = from.y * width + from.x;
  const regions = regionsFrom(sheet, start);
  const goals = tiles.filter(
    (tile) => regions.includes(regionAt(pathfinder, tile)) && !isAvoided(sheet, tile),
  );
  if (!goals.length) return null;
  for (const goal of goals) addMark(sheet, goal, GOAL);
  search(sheet, { sources: [start], maxCost, guide: createGuide(pathfinder, start, goals) });

  const least = goals.reduce((cost, goal) => Math.min(cost, costOf(sheet, goal)), Infinity);
  if (least === Infinity || least > maxCost + TOLERANCE) return null;
  const end = goals
    .filter((goal) => costOf(sheet, goal) <= least + TOLERANCE)
    .map((goal) => tileAt(width, goal))
    .reduce((a, b) => (squaredDistance(b, from) < squaredDistance(a, from) ? b : a));
  return trace(sheet, from, end);
}
