import type { Tile } from '../../map/model';
import type { Path } from '../model';
import { regionAt } from '../pathfinder/regions';
import { squaredDistance, tileAt } from '../places';
import { footholds, pocketAround } from './connections';
import { createGuide } from './estimate';
import { search } from './search';
import { addMark, costOf, isAffordable, isAvoided, Mark, type Sheet } from './sheet';
import { trace } from './trace';

/** The cheapest route to any of the tiles, none of which is the start. */
export function routeToAny(
  sheet: Sheet,
  from: Tile,
  tiles: readonly number[],
  maxCost: number,
): Path | null {
  const { pathfinder } = sheet;
  const start = from.y * pathfinder.width + from.x;
  const exits = footholds(sheet, start);
  const regions = exits.map((exit) => regionAt(pathfinder, exit));
  const exitTo = (tile: number): number => regions.indexOf(regionAt(pathfinder, tile));
  const goals = tiles.filter((tile) => exitTo(tile) >= 0 && !isAvoided(sheet, tile));
  if (!goals.length || (sheet.avoids && pocketAround(sheet, goals, start).length)) return null;

  for (const goal of goals) addMark(sheet, goal, Mark.Goal);
  const guide = createGuide(pathfinder, exits[exitTo(goals[0])], goals);
  search(sheet, { sources: [start], backward: false, maxCost, guide });

  const least = goals.reduce((cost, goal) => Math.min(cost, costOf(sheet, goal)), Infinity);
  if (!isAffordable(least, maxCost)) return null;
  const end = goals
    .filter((goal) => isAffordable(costOf(sheet, goal), least))
    .map((goal) => tileAt(goal, pathfinder.width))
    .reduce((a, b) => (squaredDistance(b, from) < squaredDistance(a, from) ? b : a));
  return trace(sheet, from, end);
}
