import type { MapSize, Tile } from '../../map/model';
import { squaredDistance } from '../../map/shapes';
import type { Regions } from '../../reach/regions';
import { Direction } from '../directions';
import type { LandmarkSet, NavGrid } from '../model';
import { search } from '../search/a-star';
import { Block, blockAt, blocksAlong, slotOf } from '../search/blocks';
import { beginSearch, gScoreOf, type SearchState, setLabel } from '../search/state';
import { costMapOf } from './cost-map';

/** From a block's lowest level to its highest. */
const UNITS_PER_BLOCK = 0xff;

/**
 * Measures every tile's cost to or from landmarks round the map's edge, by turns. The first kind
 * serves a route that runs towards the landmark, and the second one that runs away from it.
 */
export function measureLandmarks(grid: NavGrid, count: number): LandmarkSet {
  const blocks = blocksAlong(grid.width) * blocksAlong(grid.height);
  const set = {
    measured: costMapOf(grid),
    tables: Array.from({ length: count }, () => new Uint8Array(blocks * Block.Area)),
    floors: new Float64Array(blocks * count),
    units: new Float64Array(blocks * count),
    means: new Float32Array(blocks * count),
  };
  for (let table = 0; table < count; table++) {
    const sources = nearestOfEachRegion(grid.regions, pointOnEdge(grid, table / count));
    const backward = table % 2 === 0;
    const state = beginSearch(grid);
    search(state, { sources, backward });
    if (grid.zones) labelUnreached(state, grid.regions);
    for (let top = 0; top < grid.height; top += Block.Side) {
      for (let left = 0; left < grid.width; left += Block.Side) {
        storeBlock(set, table, state, backward ? 1 : -1, left, top);
      }
    }
  }
  return set;
}

/** The point that lies this share of the way round the map. */
export function pointOnEdge({ width, height }: MapSize, share: number): Tile {
  const along = ((share * 2) % 1) * (width + height);
  const x = Math.round(Math.min(along, width));
  const y = Math.round(Math.max(along - width, 0));
  return share < 0.5 ? { x, y } : { x: width - x, y: height - y };
}

/** No route joins two regions, so one table can hold a landmark for each of them. */
function nearestOfEachRegion({ width, rows, labels }: Regions, point: Tile): number[] {
  const nearest = new Map<number, { tile: number; distance: number }>();
  for (let y = 0, run = 0; y < rows.length; y++) {
    const runs = rows[y];
    for (let i = 0; i < runs.length; i += 2) {
      const region = labels[run++];
      const x = Math.min(Math.max(point.x, runs[i]), runs[i + 1] - 1);
      const distance = squaredDistance({ x, y }, point);
      if (distance >= (nearest.get(region)?.distance ?? Infinity)) continue;
      nearest.set(region, { tile: y * width + x, distance });
    }
  }
  return [...nearest.values()].map(({ tile }) => tile);
}

/**
 * Barriers may keep open tiles from a landmark. Giving them all the highest cost that was found keeps
 * the table true: no step then descends by more than it costs.
 */
function labelUnreached(state: SearchState, { width, rows }: Regions): void {
  const unreached: number[] = [];
  let peak = 0;
  for (const [y, runs] of rows.entries()) {
    for (let i = 0; i < runs.length; i += 2) {
      for (let tile = y * width + runs[i]; tile < y * width + runs[i + 1]; tile++) {
        const gScore = gScoreOf(state, tile);
        if (gScore === Infinity) unreached.push(tile);
        else if (gScore > peak) peak = gScore;
      }
    }
  }
  for (const tile of unreached) setLabel(state, tile, peak, Direction.None);
}

/** Fills one block of a table with the g-scores of a finished search, times `sign`. */
function storeBlock(
  { tables, floors, units, means }: LandmarkSet,
  table: number,
  { grid: { width, height }, gScores, marks, stamp }: SearchState,
  sign: number,
  left: number,
  top: number,
): void {
  const right = Math.min(left + Block.Side, width);
  const bottom = Math.min(top + Block.Side, height);
  let floor = Infinity;
  let peak = -Infinity;
  let sum = 0;
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let tile = y * width + left; tile < y * width + right; tile++) {
      if (marks[tile] < stamp) continue;
      const level = sign * gScores[tile];
      if (level < floor) floor = level;
      if (level > peak) peak = level;
      sum += level;
      count++;
    }
  }
  if (!count) return;

  const block = blockAt(blocksAlong(width), left, top);
  const at = block * tables.length + table;
  floors[at] = floor;
  units[at] = (peak - floor) / UNITS_PER_BLOCK;
  means[at] = sum / count;
  const levels = tables[table];
  const unitsPerCost = UNITS_PER_BLOCK / (peak - floor || 1);
  for (let y = top; y < bottom; y++) {
    let slot = slotOf(block, left, y);
    for (let tile = y * width + left; tile < y * width + right; tile++, slot++) {
      if (marks[tile] >= stamp) levels[slot] = (sign * gScores[tile] - floor) * unitsPerCost;
    }
  }
}
