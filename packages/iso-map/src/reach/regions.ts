import type { IsoMap } from '../map/model';
import { findRowRuns, NO_RUN, type Runs, runAt } from './runs';

/**
 * Runs that touch above or below form a region. As no step may cut a corner, a region of open
 * tiles is exactly what a unit can walk to, where there are no barriers.
 */
export interface Regions {
  readonly width: number;
  readonly rows: readonly Runs[];
  /** The number of each row's first run. */
  readonly firstRuns: Int32Array;
  /** Each run's region. */
  readonly labels: Int32Array;
}

export const NO_REGION = -1;

/** The regions of passable, unblocked tiles. */
export function findWalkable(map: IsoMap): Regions {
  const passable = map.terrainTypes.map(({ cost }) => cost !== null);
  const rows = findRowRuns(map, (terrain, blocked) => passable[terrain] && !blocked);
  return labelRegions(rows, map.width);
}

/** Run-based connected-component labelling, by union-find. A label is its region's first run. */
export function labelRegions(rows: readonly Runs[], width: number): Regions {
  const { firstRuns, parents } = numberRuns(rows);
  for (let y = 1; y < rows.length; y++) {
    joinRows(parents, rows[y - 1], firstRuns[y - 1], rows[y], firstRuns[y]);
  }
  // A run's parent always comes before it, so one pass leads each to its root.
  for (let run = 0; run < parents.length; run++) parents[run] = parents[parents[run]];
  return { width, rows, firstRuns, labels: parents };
}

/** Numbers the runs, and makes each its own parent. */
export function numberRuns(rows: readonly Runs[]): { firstRuns: Int32Array; parents: Int32Array } {
  const firstRuns = new Int32Array(rows.length + 1);
  for (let y = 0; y < rows.length; y++) firstRuns[y + 1] = firstRuns[y] + (rows[y].length >> 1);
  const parents = new Int32Array(firstRuns[rows.length]);
  for (let run = 0; run < parents.length; run++) parents[run] = run;
  return { firstRuns, parents };
}

export function joinRuns(parents: Int32Array, one: number, other: number): void {
  const a = rootOf(parents, one);
  const b = rootOf(parents, other);
  parents[Math.max(a, b)] = Math.min(a, b);
}

function joinRows(
  parents: Int32Array,
  upper: Runs,
  firstUpper: number,
  lower: Runs,
  firstLower: number,
): void {
  for (let i = 0, j = 0; i < upper.length && j < lower.length; ) {
    if (upper[i] < lower[j + 1] && lower[j] < upper[i + 1]) {
      joinRuns(parents, firstUpper + (i >> 1), firstLower + (j >> 1));
    }
    if (upper[i + 1] < lower[j + 1]) i += 2;
    else j += 2;
  }
}

function rootOf(parents: Int32Array, run: number): number {
  while (parents[run] !== run) run = parents[run] = parents[parents[run]];
  return run;
}

/** The region of the tile at this index, or `NO_REGION` if no run holds it. */
export function regionAt({ width, rows, firstRuns, labels }: Regions, index: number): number {
  const y = (index / width) | 0;
  const run = runAt(rows[y], index - y * width);
  return run === NO_RUN ? NO_REGION : labels[firstRuns[y] + run];
}

/** The part of all the runs' tiles that lies in the regions that are `wanted`. */
export function shareOf({ rows, labels }: Regions, wanted: (region: number) => boolean): number {
  let inside = 0;
  let all = 0;
  let run = 0;
  for (const runs of rows) {
    for (let i = 0; i < runs.length; i += 2) {
      all += runs[i + 1] - runs[i];
      if (wanted(labels[run++])) inside += runs[i + 1] - runs[i];
    }
  }
  return inside / (all || 1);
}
