import type { Tile } from '../../map/model';
import { tileAtIndex, tileUnder } from '../../map/tiles';
import { gridOf, readPathOptions, tilesUnder } from '../arguments';
import { listDiscTiles, unionOfDiscs } from '../discs';
import type { NavGrid, Pathfinder, PathOptions } from '../model';
import { costMapOf } from '../pathfinder/cost-map';
import { columnOf, isOpenAt, placesCovering, rowOf } from '../places';
import { search } from '../search/a-star';
import { beginSearch, isAvoided } from '../search/state';
import type { FlowField, PagedField } from './model';
import { blankPages } from './pages';
import { storeSearch } from './store';

/**
 * One search that any number of units can follow, towards one goal or the nearest of many. Its
 * costs are always the least, however the pathfinder is prepared.
 *
 * @example
 * ```ts
 * import { createFlowField, nextStep } from '@x/iso-map';
 *
 * const toChests = createFlowField(pathfinder, map.chests);
 * const step = nextStep(toChests, { x: 500, y: 500 });
 * ```
 */
export function createFlowField(
  pathfinder: Pathfinder,
  goals: Tile | readonly Tile[],
  options?: PathOptions,
): FlowField {
  const grid = gridOf(pathfinder);
  const tiles = Array.isArray(goals)
    ? tilesUnder(grid, 'goals', goals)
    : [tileUnder(grid, goals as Tile, 'goals')];
  return floodField(grid, tiles, readPathOptions(grid, options));
}

function floodField(
  grid: NavGrid,
  goals: readonly Tile[],
  options: FlowField['options'],
): PagedField {
  const { width, height } = grid;
  const { range, avoid, maxCost } = options;
  const places = placesCovering(grid, avoid);
  const state = beginSearch(grid, places);
  const inRange = unionOfDiscs(grid, goals, range);
  const sources = listDiscTiles(width, inRange).filter(
    (tile) => isOpenAt(grid, columnOf(tile, width), rowOf(tile, width)) && !isAvoided(state, tile),
  );
  search(state, { sources, backward: true, maxCost });

  const blank = blankPages(width, height);
  const pages = storeSearch(blank, state, sources, maxCost);
  const avoided = unionOfDiscs(
    grid,
    places.map((place) => tileAtIndex(grid, place)),
    0,
  );
  return {
    width,
    height,
    goals,
    options,
    inRange,
    avoided,
    map: costMapOf(grid),
    pageColumns: blank.pageColumns,
    pages,
  };
}
