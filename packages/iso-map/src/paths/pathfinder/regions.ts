import { join } from '../../reach/union-find';
import type { Pathfinder, Regions, Row } from '../model';
import { tileAt } from '../places';

/**
 * Joins the runs that overlap from one row to the next. Diagonal steps cut no corners, so they
 * join nothing more.
 */
export function findRegions(rows: readonly Row[]): Regions {
  const firstRuns = new Int32Array(rows.length + 1);
  for (let y = 0; y < rows.length; y++) firstRuns[y + 1] = firstRuns[y] + rows[y].runs.length / 2;
  const labels = new Int32Array(firstRuns[rows.length]);
  for (let run = 0; run < labels.length; run++) labels[run] = run;
  for (let y = 1; y < rows.length; y++) {
    joinRows(labels, rows[y - 1].runs, firstRuns[y - 1], rows[y].runs, firstRuns[y]);
  }
  // A run's parent always comes before it, so one pass leads each to its root.
  for (let run = 0; run < labels.length; run++) labels[run] = labels[labels[run]];
  return { firstRuns, labels };
}

function joinRows(
  parents: Int32Array,
  upper: readonly number[],
  firstUpper: number,
  lower: readonly number[],
  firstLower: number,
): void {
  for (let i = 0, j = 0; i < upper.length && j < lower.length; ) {
    if (upper[i] < lower[j + 1] && lower[j] < upper[i + 1]) {
      join(parents, firstUpper + (i >> 1), firstLower + (j >> 1));
    }
    if (upper[i + 1] < lower[j + 1]) i += 2;
    else j += 2;
  }
}

export const NO_REGION = -1;

/** The region of a tile, or `NO_REGION` where the unit does not fit. */
export function regionAt({ width, rows, regions }: Pathfinder, tile: number): number {
  const { x, y } = tileAt(tile, width);
  const { runs } = rows[y];
  let passed = 0;
  for (let end = runs.length; passed < end; ) {
    const middle = (passed + end) >> 1;
    if (runs[middle] <= x) passed = middle + 1;
    else end = middle;
  }
  return passed & 1 ? regions.labels[regions.firstRuns[y] + (passed >> 1)] : NO_REGION;
}
