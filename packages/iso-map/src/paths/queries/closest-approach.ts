import type { Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import type { Path, Pathfinder, PathOptions } from '../model';
import { beginSearch, costOf, isAvoided, type Sheet, TOLERANCE } from '../search/sheet';
import { canStart, readOptions, squaredDistance } from './query';
import { flood } from './reachable';
import { regionsFrom, routeToAny } from './route';

export type ApproachOptions = Pick<PathOptions, 'avoid' | 'maxCost'>;

/**
 * A cheapest route to the goal or, if that is blocked, cut off or beyond `maxCost`, to the
 * reachable tile nearest to it in a straight line. It is `null` only from impassable terrain.
 */
export function findClosestApproach(
  pathfinder: Pathfinder,
  from: Tile,
  to: Tile,
  options: ApproachOptions = {},
): Path | null {
  const start = tileIndex(pathfinder, from, 'from');
  tileIndex(pathfinder, to, 'to');
  const { avoid, maxCost } = readOptions(options);
  const blank = (): Sheet => beginSearch(pathfinder, avoid);
  const sheet = blank();
  if (!canStart(pathfinder, from.x, from.y)) return null;

  const approach = (offerTiles: (offer: Offer) => void): Path | null => {
    const tiles = nearestOffered(pathfinder.width, from, to, offerTiles);
    if (tiles.includes(start)) return { tiles: [{ x: from.x, y: from.y }], cost: 0 };
    return routeToAny(blank(), from, tiles, maxCost);
  };
  // The regions know nothing of a cap or of a wall of avoided tiles, so a search may overrule them.
  return (
    approach((offer) => offerRegions(sheet, start, to, offer)) ??
    approach((offer) => offerReachable(blank(), start, maxCost, offer))
  );
}

/** Takes a tile, and returns the least squared distance to the goal so far. */
type Offer = (x: number, y: number) => number;

function nearestOffered(
  width: number,
  from: Tile,
  to: Tile,
  offerTiles: (offer: Offer) => void,
): number[] {
  let least = squaredDistance(from, to);
  let tiles = [from.y * width + from.x];
  offerTiles((x, y) => {
    const distance = squaredDistance({ x, y }, to);
    if (distance < least) [least, tiles] = [distance, []];
    if (distance === least) tiles.push(y * width + x);
    return least;
  });
  return tiles;
}

/** Offers the nearest free tiles of each run in the start's regions, from the goal's row outwards. */
function offerRegions(sheet: Sheet, start: number, to: Tile, offer: Offer): void {
  const { width, height, rows, regions } = sheet.pathfinder;
  const entered = regionsFrom(sheet, start);
  let least = Infinity;
  for (let dy = 0; dy < height && dy * dy <= least; dy = dy > 0 ? -dy : 1 - dy) {
    const y = to.y + dy;
    const runs = rows[y]?.runs ?? [];
    for (let i = 0; i < runs.length; i += 2) {
      if (!entered.includes(regions.labels[regions.firstRuns[y] + i / 2])) continue;
      for (const side of [-1, 1]) {
        let x = Math.min(Math.max(to.x, runs[i]), runs[i + 1] - 1);
        const isInRun = (): boolean => x >= runs[i] && x < runs[i + 1];
        while (isInRun() && isAvoided(sheet, y * width + x)) x += side;
        if (isInRun()) least = offer(x, y);
      }
    }
  }
}

function offerReachable(sheet: Sheet, start: number, maxCost: number, offer: Offer): void {
  const { left, top, right, bottom } = flood(sheet, [start], maxCost, false);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const cost = costOf(sheet, y * sheet.pathfinder.width + x);
      if (cost < Infinity && cost <= maxCost + TOLERANCE) offer(x, y);
    }
  }
}
