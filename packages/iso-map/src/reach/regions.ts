import type { IsoMap } from '../map/model';

/**
 * The open tiles of a map, as runs along its rows in the order of their indices. Runs that touch
 * above or below form a region, which is named by its first run. As no step may cut a corner,
 * a region of passable tiles is exactly what a unit can walk to.
 */
export interface Regions {
  /** The index of each run's first tile. */
  readonly starts: number[];
  /** The index after each run's last tile. */
  readonly ends: number[];
  /** The region of each run. */
  readonly regions: number[];
}

/** The regions of passable, unblocked tiles. */
export function findWalkable(map: IsoMap): Regions {
  const open = map.terrainTypes.map(({ cost }) => cost !== null);
  return findRegions(map, open, 1);
}

/** The regions of the terrains that are `open`. `blocking` is 1 if blocked tiles are closed. */
export function findRegions(map: IsoMap, open: readonly boolean[], blocking: 0 | 1): Regions {
  const found: Regions = { starts: [], ends: [], regions: [] };
  const table = Uint8Array.from(open, Number);
  for (let y = 0; y < map.height; y++) addRuns(found, map, y, table, blocking);
  joinRuns(found, map.width);
  return found;
}

/** The region of the tile at this index, or −1 if the tile is closed. */
export function regionAt({ starts, ends, regions }: Regions, index: number): number {
  const run = countUpTo(starts, index) - 1;
  return index < ends[run] ? regions[run] : -1;
}

/** The number of tiles in each region, by its name. Other elements are 0. */
export function measureRegions({ starts, ends, regions }: Regions): Int32Array {
  const sizes = new Int32Array(regions.length);
  for (let run = 0; run < regions.length; run++) sizes[regions[run]] += ends[run] - starts[run];
  return sizes;
}

/** How many of the ascending values are at most `limit`. */
export function countUpTo(values: readonly number[], limit: number): number {
  let low = 0;
  for (let high = values.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function addRuns(
  { starts, ends, regions }: Regions,
  { width, terrain, blocked }: IsoMap,
  y: number,
  open: Uint8Array,
  blocking: number,
): void {
  for (let i = y * width, end = i + width; i < end; i++) {
    const start = i;
    while (i < end && open[terrain[i]] > (blocked[i] & blocking)) i++;
    if (i === start) continue;
    regions.push(starts.length);
    starts.push(start);
    ends.push(i);
  }
}

/** Union-find, in which a run always points to an earlier one. */
function joinRuns({ starts, ends, regions }: Regions, width: number): void {
  const find = (run: number): number => {
    let root = run;
    for (; regions[root] !== root; root = regions[root]) regions[root] = regions[regions[root]];
    return root;
  };
  for (let above = 0, run = 0; run < starts.length; ) {
    if (starts[above] + width < ends[run] && starts[run] < ends[above] + width) {
      const [a, b] = [find(above), find(run)];
      regions[Math.max(a, b)] = Math.min(a, b);
    }
    if (ends[above] + width < ends[run]) above++;
    else run++;
  }
  for (let run = 0; run < regions.length; run++) regions[run] = regions[regions[run]];
}
