import { checkNumber } from '@x/core';
import type { Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import type { Box, Pathfinder, PathOptions } from '../model';
import { boxAround } from '../search/estimate';
import { search } from '../search/search';
import { beginSearch, costOf, type Sheet, TOLERANCE } from '../search/sheet';
import { canStart, readOptions, widen } from './query';

export interface ReachableTile extends Tile {
  /** What the cheapest route to it costs. */
  readonly cost: number;
}

export type ReachableOptions = Pick<PathOptions, 'avoid'>;

/** Every tile that a route costing at most `budget` can reach, row by row, the start included. */
export function findReachable(
  pathfinder: Pathfinder,
  from: Tile,
  budget: number,
  options: ReachableOptions = {},
): ReachableTile[] {
  const start = tileIndex(pathfinder, from, 'from');
  if (budget !== Infinity) checkNumber('budget', budget, 0);
  const sheet = beginSearch(pathfinder, readOptions(options).avoid);
  if (!canStart(pathfinder, from.x, from.y)) return [];
  const { left, top, right, bottom } = flood(sheet, [start], budget, false);
  const tiles: ReachableTile[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const cost = costOf(sheet, y * pathfinder.width + x);
      if (cost < Infinity && cost <= budget + TOLERANCE) tiles.push({ x, y, cost });
    }
  }
  return tiles;
}

/** Searches in every direction. Returns a box round the tiles reached and their neighbours. */
export function flood(
  sheet: Sheet,
  sources: readonly number[],
  maxCost: number,
  backward: boolean,
): Box {
  const { pathfinder } = sheet;
  const costBound = search(sheet, { sources, backward, maxCost });
  const steps = costBound / pathfinder.cheapest;
  return widen(pathfinder, boxAround(pathfinder.width, sources), steps + 1);
}
