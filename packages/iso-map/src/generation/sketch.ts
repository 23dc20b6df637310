import { LACUNARITY, sumOctaves } from '../random/octaves';
import { hash } from '../random/seed';
import type { Plan } from './plan';

/** The land is sketched at nodes this many tiles apart, and interpolated between them. */
export const CELL = 4;

/** The nodes that cover a map. A field holds a number for each, at `row * columns + column`. */
export interface Sketch {
  readonly columns: number;
  readonly rows: number;
  /** A new field of noise, from this wavelength in tiles down to `finest`. */
  readonly noise: (wavelength: number, finest: number, persistence?: number) => Float32Array;
  /** A field that is 1 at the castle and fades to 0 some way outside the town. */
  readonly home: Float32Array;
}

export function createSketch({ key, width, height, castle, townRadius }: Plan): Sketch {
  const columns = Math.ceil(width / CELL) + 1;
  const rows = Math.ceil(height / CELL) + 1;
  const window = { x: 0, y: 0, width: columns, height: rows };
  let fields = 0;
  const noise = (wavelength: number, finest: number, persistence = 0.5): Float32Array => {
    let octaves = 1;
    for (let next = wavelength / LACUNARITY; next >= finest; next /= LACUNARITY) octaves++;
    return sumOctaves(hash(key, ++fields), window, wavelength / CELL, octaves, persistence);
  };
  const home = new Float32Array(columns * rows);
  const reach = 30 + 2 * townRadius;
  for (let row = 0; row < rows; row++) {
    const dy = (row * CELL - castle.y) / reach;
    for (let column = 0; column < columns && dy * dy < 1; column++) {
      const dx = (column * CELL - castle.x) / reach;
      home[row * columns + column] = ease(1 - dx * dx - dy * dy);
    }
  }
  return { columns, rows, noise, home };
}

/** The field's value `across` and `down` the cell whose first corner is `node`, each from 0 to 1. */
export function sample(
  field: Float32Array,
  columns: number,
  node: number,
  across: number,
  down: number,
): number {
  const left = mix(field[node], field[node + columns], down);
  return mix(left, mix(field[node + 1], field[node + columns + 1], down), across);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rises smoothly from 0 to 1 as `t` does, and stays level outside that range. */
export function ease(t: number): number {
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}
