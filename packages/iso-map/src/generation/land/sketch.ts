import type { MapSize, Tile } from '../../map/model';
import { sumOctaves } from '../../random/octaves';
import type { Draw } from '../../random/seed';
import { type Borrow, startBorrowing } from '../scratch';
import { lerp } from './curves';

/**
 * The land is sketched at nodes this many tiles apart, and interpolated over the cells between
 * them. Loops over tiles rely on its being four: a line of a cell is one 32-bit word of a grid.
 */
export const CELL = 4;
export const BYTES_A_WORD = 4;

/**
 * The nodes that cover a map, of which the last column and the last row lie just off it. A field
 * holds a number for each, at `row * columns + column`.
 */
export interface Sketch {
  readonly columns: number;
  readonly rows: number;
  readonly borrow: Borrow;
  /** A field of zeros. */
  readonly blank: () => Float32Array;
  /** A field of new noise, with wavelengths from `longest` down to `finest`, in tiles. */
  readonly noise: (longest: number, finest: number, persistence: number) => Float32Array;
}

export function createSketch({ width, height }: MapSize, draw: Draw): Sketch {
  const columns = Math.ceil(width / CELL) + 1;
  const rows = Math.ceil(height / CELL) + 1;
  const borrow = startBorrowing();
  const blank = (): Float32Array => new Float32Array(borrow(columns * rows * BYTES_A_WORD)).fill(0);
  const noise: Sketch['noise'] = (longest, finest, persistence) => {
    const field = blank();
    const nodes = { x: 0, y: 0, width: columns, height: rows };
    sumOctaves(field, nodes, {
      key: draw(),
      wavelength: longest / CELL,
      finest: finest / CELL,
      persistence,
    });
    return field;
  };
  return { columns, rows, borrow, blank, noise };
}

export function tileOfNode({ columns }: Sketch, node: number): Tile {
  return { x: (node % columns) * CELL, y: Math.floor(node / columns) * CELL };
}

/** The node at the least corner of the tile's cell. */
export function nodeOfTile({ columns }: Sketch, { x, y }: Tile): number {
  return Math.floor(y / CELL) * columns + Math.floor(x / CELL);
}

/** Visits the nodes within `reach` tiles. `near` is 1 − (distance / reach)², so 1 at the center. */
export function forNodesNear(
  { columns, rows }: Sketch,
  { x, y }: Tile,
  reach: number,
  visit: (node: number, near: number) => void,
): void {
  const left = Math.max(Math.ceil((x - reach) / CELL), 0);
  const right = Math.min((x + reach) / CELL + 1, columns);
  const bottom = Math.min((y + reach) / CELL + 1, rows);
  for (let row = Math.max(Math.ceil((y - reach) / CELL), 0); row < bottom; row++) {
    const dy = (row * CELL - y) / reach;
    for (let column = left; column < right; column++) {
      const dx = (column * CELL - x) / reach;
      const near = 1 - dx * dx - dy * dy;
      if (near > 0) visit(row * columns + column, near);
    }
  }
}

/** Sets `line`, which has an element a column, to the field along the tiles' row `y`, times `scale`. */
export function sampleLine(line: Int32Array, field: Float32Array, y: number, scale: number): void {
  const columns = line.length;
  const above = (y >> 2) * columns;
  const down = (y & 3) / 4;
  for (let column = 0; column < columns; column++) {
    line[column] = lerp(field[above + column], field[above + columns + column], down) * scale;
  }
}

/** The value at the tiles' column `x` of a line that `sampleLine` set. */
export function valueAlong(line: Int32Array, x: number): number {
  const left = line[x >> 2];
  return left + (Math.imul(line[(x >> 2) + 1] - left, x & 3) >> 2);
}

/** Sets each node of a field. `dx` and `dy` run from −1 to 1 across the map. */
export function fillField(
  { columns, rows }: Sketch,
  field: Float32Array,
  valueAt: (node: number, dx: number, dy: number) => number,
): void {
  for (let row = 0, node = 0; row < rows; row++) {
    const dy = (2 * row) / rows - 1;
    for (let column = 0, dx = -1; column < columns; column++, node++, dx += 2 / columns) {
      field[node] = valueAt(node, dx, dy);
    }
  }
}
