import type { Tile } from '../../map/model';
import { inBothBytes, Steps } from '../directions';
import type { NavGrid, SearchGrid } from '../model';
import { costOfTile } from '../pathfinder/changes';
import { currentLinks } from '../pathfinder/patches';
import { columnOf, rowOf } from '../places';
import { search } from '../search/a-star';
import { beginSearch, gScoreOf, Mark } from '../search/state';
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
  const count = cells.length;
  const fields = new Uint8Array(Math.ceil((count * ClusterSize.Area) / 2));
  const costs: number[][] = [];
  for (let i = 0; i < count; i++) {
    const state = beginSearch(window);
    search(state, { sources: [cells[i]], backward: true });
    const { marks, stamp } = state;
    for (let cell = 0, at = i * ClusterSize.Area; cell < ClusterSize.Area; cell++, at++) {
      const arrival = marks[cell] < stamp ? Arrival.Never : marks[cell] & Mark.Arrival;
      fields[at >> 1] |= arrival << arrivalShift(at);
    }
    costs.push(cells.map((cell) => gScoreOf(state, cell)));
  }
  // The two directions differ by little but their ends' costs, which cancel along a route. Their
  // mean makes the graph undirected, so that each landmark serves routes both to it and from it.
  const weights = new Float32Array(count * count);
  for (let i = 0; i < count; i++) {
    for (let j = 0; j < count; j++)
      weights[i * count + j] = toWeight((costs[i][j] + costs[j][i]) / 2);
  }
  return { x: corner.x, y: corner.y, portals, weights, fields };
}

/**
 * A cluster as a map of its own. Nothing outside affects it, so an update builds what a fresh start
 * would.
 */
function cutOut(grid: NavGrid, { x, y }: Tile): SearchGrid {
  const { costs, options } = grid;
  const { Side, Area } = ClusterSize;
  const terrain = new Uint8Array(Area);
  const links = new Uint16Array(Area);
  const mapLinks = currentLinks(grid);
  let cheapest = grid.dearest;
  for (let row = 0; row < Side && y + row < grid.height; row++) {
    for (let column = 0; column < Side && x + column < grid.width; column++) {
      const tile = (y + row) * grid.width + x + column;
      terrain[row * Side + column] = grid.terrain[tile];
      links[row * Side + column] = mapLinks[tile];
      cheapest = Math.min(cheapest, costOfTile(grid, tile));
    }
  }
  for (let i = 0; i < Side; i++) {
    links[i] &= ~inBothBytes(Steps.TowardsLesserY);
    links[Area - 1 - i] &= ~inBothBytes(Steps.TowardsGreaterY);
    links[i * Side] &= ~inBothBytes(Steps.TowardsLesserX);
    links[Area - 1 - i * Side] &= ~inBothBytes(Steps.TowardsGreaterX);
  }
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
