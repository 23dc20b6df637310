import { checkNumber, readOptions, refuseArgument } from '@x/core/internal';
import type { MapSize, Tile } from '../map/model';
import { tileUnder } from '../map/tiles';
import type { NavGrid, Pathfinder, PathOptions } from './model';

export const defaultPathOptions: Required<PathOptions> = { range: 0, avoid: [], maxCost: Infinity };

/** A pathfinder's innards, or a `TypeError` if the argument is something else. */
export function gridOf(pathfinder: Pathfinder): NavGrid {
  const grid = pathfinder as NavGrid;
  if (!grid?.links?.subarray) {
    refuseArgument('pathfinder', 'a pathfinder from createPathfinder', pathfinder);
  }
  return grid;
}

/** The options of a query, checked, with whole tiles of its own to avoid. */
export function readPathOptions(map: MapSize, options?: PathOptions): Required<PathOptions> {
  const { range, avoid, maxCost } = readOptions(options, defaultPathOptions);
  checkLimit('range', range);
  checkLimit('maxCost', maxCost);
  return { range, avoid: tilesUnder(map, 'avoid', avoid), maxCost };
}

/** A distance or a cost, for which `Infinity` means no limit. */
export function checkLimit(name: string, limit: number): void {
  if (limit !== Infinity) checkNumber(name, limit, 0);
}

/** The tiles under a list of positions, checked. */
export function tilesUnder(map: MapSize, name: string, positions: readonly Tile[]): Tile[] {
  if (!Array.isArray(positions)) refuseArgument(name, 'an array of tiles', positions);
  const tiles: Tile[] = [];
  for (const position of positions) tiles.push(tileUnder(map, position, `each of ${name}`));
  return tiles;
}
