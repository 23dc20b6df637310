import { checkList, readOptions } from '@x/core/internal';
import { expectTiles } from '../../map/arguments';
import type { Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import { gridOf, type Pathfinder, placesCovering } from '../../paths/internal';
import type { Position } from '../model';
import { lineCost } from './line';

export interface StraightenOptions {
  /**
   * Tiles that no short cut may touch, such as those that the search avoided.
   * @defaultValue none
   */
  readonly avoid?: readonly Tile[];
}

/** Sums of the same costs in another order differ by less than this. */
const ROUNDING = 1e-7;

/**
 * The tiles of a route at which a unit must turn, both ends included. It can walk straight from each
 * to the next, clear of every corner, at no more cost than along the route.
 * @example
 * ```ts
 * import { createMap, createPathfinder, findPath, straightenRoute } from '@x/iso-map';
 *
 * const walker = createPathfinder(createMap({ width: 40, height: 20 }));
 * const path = findPath(walker, { x: 0, y: 0 }, { x: 30, y: 12 });
 * if (path) console.log(straightenRoute(walker, path.tiles)); // the two ends
 * ```
 */
export function straightenRoute(
  pathfinder: Pathfinder,
  tiles: Iterable<Tile>,
  options?: StraightenOptions,
): Tile[] {
  gridOf(pathfinder);
  expectTiles(tiles);
  const { avoid } = readOptions(options, { avoid: [] });
  checkList('avoid', avoid, 'tiles');
  const [route, avoided] = [[...tiles], [...avoid]];
  for (const tile of avoided) tileIndex(pathfinder, tile, 'each of avoid');
  for (const tile of route) tileIndex(pathfinder, tile, 'each of tiles');
  return pullStraight(pathfinder, route, avoided).map(({ x, y }) => ({ x, y }));
}

/** String pulling that heeds costs: from each turn, the furthest point found that is worth a line. */
export function pullStraight(
  pathfinder: Pathfinder,
  points: readonly Position[],
  avoid: readonly Tile[] = [],
): Position[] {
  const avoided = avoid.length ? new Set(placesCovering(gridOf(pathfinder), avoid)) : undefined;
  const costOf = (from: number, to: number): number =>
    lineCost(pathfinder, points[from], points[to], avoided);

  const turns = points.slice(0, 1);
  // The route's cost up to each point. A leg over closed ground, as out of a footprint, stays.
  const costs = points.map(() => 0);
  for (let from = 0, end = 0; from < points.length - 1; ) {
    for (end = Math.max(end, from); end < points.length - 1; end++) {
      costs[end + 1] = costs[end] + costOf(end, end + 1);
      if (costs[end + 1] === Infinity) break;
    }
    if (end === from) costs[++from] = 0;
    else from = furthest(from, end, (to) => costOf(from, to) <= costs[to] - costs[from] + ROUNDING);
    turns.push(points[from]);
  }
  return turns;
}

/** A galloping search, so that the work for a line follows its own length. */
function furthest(from: number, end: number, isWorthIt: (to: number) => boolean): number {
  let good = from + 1;
  let bad = end + 1;
  for (let stride = 1; good < end && bad > end; stride *= 2) {
    const next = Math.min(good + stride, end);
    if (isWorthIt(next)) good = next;
    else bad = next;
  }
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (isWorthIt(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
