import { sumOctaves } from '../random/octaves';
import type { Plan } from './plan';

/**
 * The land is sketched at nodes this many tiles apart, and interpolated between them. Loops over
 * tiles rely on its being four: `x >> 2` is a tile's cell, and a cell's row is one 32-bit word.
 */
export const CELL = 4;

/** The nodes that cover a map. A field holds a number for each, at `row * columns + column`. */
export interface Sketch {
  readonly columns: number;
  readonly rows: number;
  /** A new field of noise, with wavelengths from `longest` down to `finest`, in tiles. */
  readonly noise: (longest: number, finest: number, persistence: number) => Float32Array;
  /** 1 at the castle, fading to 0 some way outside the town. */
  readonly home: Float32Array;
  /** Fine noise. The rock is soft where it is near 0, and valleys cut into the ranges there. */
  readonly rock: Float32Array;
}

export function createSketch({ draw, width, height, castle, townRadius }: Plan): Sketch {
  const columns = Math.ceil(width / CELL) + 1;
  const rows = Math.ceil(height / CELL) + 1;
  const window = { x: 0, y: 0, width: columns, height: rows };
  const noise: Sketch['noise'] = (longest, finest, persistence) =>
    sumOctaves(draw(), window, longest / CELL, finest / CELL, persistence);
  const home = new Float32Array(columns * rows);
  raiseMound(home, columns, castle.x / CELL, castle.y / CELL, (35 + 3 * townRadius) / CELL);
  return { columns, rows, noise, home, rock: noise(11, 5, 0.5) };
}

/** Its long skirt leaves the noise, and not a circle, to decide the borders round the town. */
function raiseMound(
  field: Float32Array,
  columns: number,
  x: number,
  y: number,
  reach: number,
): void {
  for (let row = 0; row * columns < field.length; row++) {
    const dy = (row - y) / reach;
    for (let column = 0; column < columns && dy * dy < 1; column++) {
      const dx = (column - x) / reach;
      const near = Math.max(1 - dx * dx - dy * dy, 0);
      field[row * columns + column] = near * near * near * near;
    }
  }
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rises smoothly from 0 to 1 as `t` does, and stays level outside that range. */
export function ease(t: number): number {
  // Clamps without a branch to mispredict.
  const share = (Math.abs(t) - Math.abs(t - 1) + 1) * 0.5;
  return share * share * (3 - 2 * share);
}
