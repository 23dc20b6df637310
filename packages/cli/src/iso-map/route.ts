import { createPathfinder, findPath, type IsoMap, type Path, type Tile } from '@x/iso-map';
import { choice, number } from '../command/options';
import { warn } from '../terminal/problems';
import { progress } from '../terminal/progress';
import { formatTile } from './tiles';

/** A search can take about a second on a map of this many tiles. */
const LONG_WORK_TILES = 8e6;

export const ROUTE_OPTIONS = {
  directions: choice([4, 8], 'The directions in which a unit steps (default: 8)'),
  'unit-size': number('TILES', 'The side of the unit (default: 1)'),
};

/** The cheapest route. That there is none is an answer, and so only a warning. */
export function findRoute(
  map: IsoMap,
  from: Tile,
  to: Tile,
  { directions, 'unit-size': unitSize }: { directions?: 4 | 8; 'unit-size'?: number },
): Path | null {
  progress('Searching for a route', map.width * map.height > LONG_WORK_TILES);
  const path = findPath(createPathfinder(map, { directions, unitSize }), from, to);
  if (!path) warn(`there is no route from ${formatTile(from)} to ${formatTile(to)}`);
  return path;
}
