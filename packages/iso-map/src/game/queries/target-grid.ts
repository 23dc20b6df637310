import { gameScratch } from '../scratch';

/** Rectangles by their middles and half their sides. A unit's has no size. */
export interface Boxes {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Empty if all are points. */
  readonly halfWidths: Float64Array;
  readonly halfHeights: Float64Array;
}

/**
 * Some boxes, sorted by counting into the square cells of their bounds, row after row. So the cells
 * of a row that a disc touches are one stretch of the arrays.
 */
export interface TargetGrid {
  left: number;
  top: number;
  cellsPerTile: number;
  columns: number;
  rows: number;
  /** No box reaches further than this from its middle. */
  overhang: number;
  /** By cell, where its boxes begin; and one more for the end. */
  readonly starts: Int32Array;
  /** Each box's place among all boxes, and its middle. */
  readonly indices: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

enum Cells {
  /** In tiles. A few bodies fit. */
  MinSide = 2,
  /** Where boxes lie far apart, cells grow so that there are about so many for each. */
  PerBox = 16,
  /** Thin bounds need a row and a column more than their area does. */
  Spare = 8200,
}

/** The grid of the boxes at these places. It holds until the next call. */
export function sortIntoGrid(
  { x, y, halfWidths, halfHeights }: Boxes,
  chosen: Int32Array,
): TargetGrid {
  const count = chosen.length;
  let [left, top, right, bottom, overhang] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (let i = 0; i < count; i++) {
    const index = chosen[i];
    if (x[index] < left) left = x[index];
    if (x[index] > right) right = x[index];
    if (y[index] < top) top = y[index];
    if (y[index] > bottom) bottom = y[index];
    if (halfWidths.length) overhang = Math.max(overhang, halfWidths[index] + halfHeights[index]);
  }
  const cellsPerTile =
    1 /
    Math.max(Math.sqrt(((right - left) * (bottom - top)) / (Cells.PerBox * count)), Cells.MinSide);
  const columns = (((right - left) * cellsPerTile) | 0) + 1;
  const rows = (((bottom - top) * cellsPerTile) | 0) + 1;
  const grid = Object.assign(gridFor(count), { left, top, cellsPerTile, columns, rows, overhang });
  const cellOf = (index: number): number =>
    (((y[index] - top) * cellsPerTile) | 0) * columns + (((x[index] - left) * cellsPerTile) | 0);

  // Count each cell's boxes, sum the counts into ends, and fill each cell from its end.
  const { starts } = grid;
  starts.fill(0, 0, columns * rows + 1);
  for (let i = 0; i < count; i++) starts[cellOf(chosen[i])]++;
  for (let cell = 1; cell <= columns * rows; cell++) starts[cell] += starts[cell - 1];
  for (let i = 0; i < count; i++) {
    const index = chosen[i];
    const at = --starts[cellOf(index)];
    grid.indices[at] = index;
    grid.x[at] = x[index];
    grid.y[at] = y[index];
  }
  return grid;
}

function gridFor(count: number): TargetGrid {
  const memory = gameScratch();
  if (memory.targets && memory.targets.x.length >= count) return memory.targets;
  const size = 2 * count;
  memory.targets = {
    ...{ left: 0.5, top: 0.5, cellsPerTile: 0.5, columns: 0, rows: 0, overhang: 0.5 },
    starts: new Int32Array(size * Cells.PerBox + Cells.Spare),
    indices: new Int32Array(size),
    x: new Float64Array(size),
    y: new Float64Array(size),
  };
  return memory.targets;
}

export interface Seeker {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  radius: number;
  /** Whether a box that is near enough will do. */
  accepts: ((index: number) => boolean) | null;
}

/**
 * The place of the nearest box within the seeker's radius, edge to edge, or −1. Of equally near ones
 * it is the first. It takes the rows from the seeker's outwards, as far as the best so far leaves.
 */
export function findNearestBox(
  grid: TargetGrid,
  { halfWidths, halfHeights }: Boxes,
  seeker: Seeker,
): number {
  const { starts, indices, cellsPerTile, columns, rows } = grid;
  const { x, y, halfWidth, halfHeight, accepts } = seeker;
  const slack = grid.overhang + halfWidth + halfHeight + ROUNDING;
  const column = (x - grid.left) * cellsPerTile;
  const row = (y - grid.top) * cellsPerTile;
  const home = cellWithin(row, rows);
  let least = seeker.radius * seeker.radius;
  let reach = (seeker.radius + slack) * cellsPerTile;
  let best = -1;
  if (column + reach < 0 || column - reach >= columns || row + reach < 0 || row - reach >= rows)
    return best;
  let left = cellWithin(column - reach, columns);
  let right = cellWithin(column + reach, columns);
  let top = cellWithin(row - reach, rows);
  let bottom = cellWithin(row + reach, rows);
  for (let offset = 0; home - offset >= top || home + offset <= bottom; offset++) {
    for (let at = home - offset; at <= home + offset; at += 2 * offset || 1) {
      if (at < top || at > bottom) continue;
      const before = best;
      for (
        let i = starts[at * columns + left], end = starts[at * columns + right + 1];
        i < end;
        i++
      ) {
        let dx = grid.x[i] - x;
        let dy = grid.y[i] - y;
        if (slack > ROUNDING) {
          dx = Math.max(Math.abs(dx) - halfWidth - (halfWidths[indices[i]] ?? 0), 0);
          dy = Math.max(Math.abs(dy) - halfHeight - (halfHeights[indices[i]] ?? 0), 0);
        }
        const squared = dx * dx + dy * dy;
        if (squared > least || (squared === least && best >= 0 && indices[i] > best)) continue;
        if (accepts && !accepts(indices[i])) continue;
        least = squared;
        best = indices[i];
      }
      if (best === before) continue;
      reach = (Math.sqrt(least) + slack) * cellsPerTile;
      left = cellWithin(column - reach, columns);
      right = cellWithin(column + reach, columns);
      top = cellWithin(row - reach, rows);
      bottom = cellWithin(row + reach, rows);
    }
  }
  return best;
}

function cellWithin(place: number, count: number): number {
  return place < 0 ? 0 : place >= count ? count - 1 : place | 0;
}

const ROUNDING = 1e-6;
