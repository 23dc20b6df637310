import type { MapSize, Tile } from '../../map/model';
import { inBothBytes, Steps } from '../directions';
import type { NavGrid, SearchGrid } from '../model';
import { costOfTile } from '../pathfinder/changes';
import { backwardHalf, currentLinks } from '../pathfinder/patches';
import { columnOf, rowOf } from '../places';
import { search } from '../search/a-star';
import { Mark } from '../search/marks';
import { beginSearch, gScoreOf } from '../search/state';
import { Arrival, arrivalShift, type Cluster, ClusterSize, toWeight } from './model';

/** Searches a cluster from each of its portals, whose tiles are given in the same order. */
export function buildCluster(
  grid: NavGrid,
  corner: Tile,
  portals: readonly number[],
  tiles: readonly number[],
): Cluster {
  const window = cutOut(grid, corner);
  const cells = tiles.map(
    (tile) =>
      (rowOf(tile, grid.width) - corner.y) * ClusterSize.Side +
      columnOf(tile, grid.width) -
      corner.x,
  );
  const { fields, costs } = searchFromEach(window, cells, true);
  const isTwoWay = !grid.zones || areAllTwoWay(window.links);
  const outwardFields = isTwoWay ? fields : searchFromEach(window, cells, false).fields;

  // An edge pays for half of each end. Where all steps are two-way, its two directions then differ
  // by little, and their mean serves for both.
  const prices = cells.map((cell) => window.costs[window.terrain[cell]]);
  const weights = new Float32Array(cells.length ** 2);
  for (let from = 0, edge = 0; from < cells.length; from++) {
    for (let to = 0; to < cells.length; to++, edge++) {
      const cost = costs[to][from];
      weights[edge] = toWeight(
        isTwoWay ? (cost + costs[from][to]) / 2 : cost + (prices[from] - prices[to]) / 2,
      );
    }
  }
  return { x: corner.x, y: corner.y, portals, weights, fields, outwardFields };
}

/** For each cell, a field of arrivals over the window, and its costs to or from the other cells. */
function searchFromEach(
  window: SearchGrid,
  cells: readonly number[],
  backward: boolean,
): { fields: Uint8Array; costs: number[][] } {
  const fields = new Uint8Array(Math.ceil((cells.length * ClusterSize.Area) / 2));
  const costs = cells.map((source, i) => {
    const state = beginSearch(window);
    search(state, { sources: [source], backward });
    const { marks, stamp } = state;
    for (let cell = 0, at = i * ClusterSize.Area; cell < ClusterSize.Area; cell++, at++) {
      const arrival = marks[cell] < stamp ? Arrival.Never : marks[cell] & Mark.Arrival;
      fields[at >> 1] |= arrival << arrivalShift(at);
    }
    return cells.map((cell) => gScoreOf(state, cell));
  });
  return { fields, costs };
}

const areAllTwoWay = (links: Uint16Array): boolean =>
  links.subarray(ClusterSize.Area).every((back, cell) => back === links[cell]);

/**
 * A cluster as a map of its own. Nothing outside affects it, so an update builds what a fresh start
 * would.
 */
function cutOut(grid: NavGrid, { x, y }: Tile): SearchGrid {
  const { costs, options } = grid;
  const { Side, Area } = ClusterSize;
  const terrain = new Uint8Array(Area);
  let cheapest = grid.dearest;
  for (let row = 0; row < Side && y + row < grid.height; row++) {
    for (let column = 0; column < Side && x + column < grid.width; column++) {
      const tile = (y + row) * grid.width + x + column;
      terrain[row * Side + column] = grid.terrain[tile];
      cheapest = Math.min(cheapest, costOfTile(grid, tile));
    }
  }
  const mapLinks = currentLinks(grid);
  const links = new Uint16Array(grid.zones ? 2 * Area : Area);
  copyLinks(grid, mapLinks, { x, y }, links);
  if (grid.zones) copyLinks(grid, backwardHalf(grid, mapLinks), { x, y }, links.subarray(Area));
  return {
    width: Side,
    height: Side,
    terrain,
    costs,
    options,
    links,
    patches: [],
    cheapest,
    dearest: grid.dearest,
  };
}

/** Copies a cluster's links from the map's, less the steps that would leave it. */
function copyLinks(map: MapSize, from: Uint16Array, { x, y }: Tile, links: Uint16Array): void {
  const { Side, Area } = ClusterSize;
  for (let row = 0; row < Side && y + row < map.height; row++) {
    for (let column = 0; column < Side && x + column < map.width; column++) {
      links[row * Side + column] = from[(y + row) * map.width + x + column];
    }
  }
  for (let i = 0; i < Side; i++) {
    links[i] &= ~inBothBytes(Steps.TowardsLesserY);
    links[Area - 1 - i] &= ~inBothBytes(Steps.TowardsGreaterY);
    links[i * Side] &= ~inBothBytes(Steps.TowardsLesserX);
    links[Area - 1 - i * Side] &= ~inBothBytes(Steps.TowardsGreaterX);
  }
}
