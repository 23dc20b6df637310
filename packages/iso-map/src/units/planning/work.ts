import { gridOf, type Path, type Pathfinder } from '../../paths/internal';

// Work is reckoned from what a search found, never from a clock or from how the search went, so
// that every machine, and a game that was saved and loaded, spreads its searches alike. One unit of
// it is about the time of looking at a tile.

/** For setting up any search, and again for any route, however short. */
export const CALL_WORK = 250;
/** For each tile of a route, to trace it and to straighten it. */
const TILE_WORK = 20;
/** For each tile of the area that A* has to rule out. */
const AREA_WORK = 0.4;

export interface Budget {
  readonly limit: number;
  spent: number;
  /** The work of the step's longest search. */
  largest: number;
}

export function spend(budget: Budget, work: number): void {
  budget.spent += work;
  budget.largest = Math.max(budget.largest, work);
}

export function canSearch({ spent, limit }: Budget): boolean {
  return spent < limit;
}

/** A step takes its budget and one search, so others may use a long search even if it overdrew. */
export function canShare({ spent, largest, limit }: Budget): boolean {
  return spent - largest < limit;
}

export function cheapestCost(pathfinder: Pathfinder): number {
  return Math.min(...gridOf(pathfinder).costs);
}

/** The work of a search that spreads every way, as far as a cost or over the whole map. */
export function spreadingWork(pathfinder: Pathfinder, maxCost: number): number {
  const radius = maxCost / cheapestCost(pathfinder);
  return CALL_WORK + Math.min(3 * radius * radius, pathfinder.width * pathfinder.height);
}

/** The work of a route that took no search of its own. */
export function tracingWork(path: Path | null): number {
  return CALL_WORK + TILE_WORK * (path?.tiles.length ?? 0);
}

/** An exact search covers the ellipse in which the cheapest ground could give a route as cheap. */
export function searchWork(pathfinder: Pathfinder, path: Path | null): number {
  if (!path || gridOf(pathfinder).hierarchy) return CALL_WORK + tracingWork(path);
  const [start, end] = [path.tiles[0], path.tiles[path.tiles.length - 1]];
  const [dx, dy] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  const octile = Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  const long = path.cost / cheapestCost(pathfinder);
  const area = long * Math.sqrt(Math.max(long * long - octile * octile, 0));
  const searched = Math.min(area, pathfinder.width * pathfinder.height);
  return CALL_WORK + AREA_WORK * searched + tracingWork(path);
}
