import type { TileRect } from '../map/model';
import { hash } from './seed';

/** The ratio of one octave's wavelength to the next. Just under two, so that no lattices line up. */
const LACUNARITY = 1.93;
/** The lattice points that a spline reads beyond its samples: one lost to rounding, and its three. */
const SPLINE_MARGIN = 4;
/** A hash lies from minus this up to this. */
const HASH_RANGE = 0x80000000;

export interface Octaves {
  readonly key: number;
  /** Of the first lattice. Each further one is finer, down to `finest`. */
  readonly wavelength: number;
  readonly finest: number;
  /** How strong each is beside the one before. */
  readonly persistence: number;
  /** The most that there may be. */
  readonly octaves?: number;
}

/** Fractal value noise. Fills the field with the weighted mean, from −1 to 1, of random lattices. */
export function sumOctaves(
  field: Float32Array,
  rect: TileRect,
  { key, wavelength, finest, persistence, octaves = Infinity }: Octaves,
): void {
  let spacing = wavelength;
  let octave = 0;
  let weight = 1;
  let total = 1;
  for (; octave + 1 < octaves && spacing >= finest * LACUNARITY; octave++) {
    spacing /= LACUNARITY;
    weight *= persistence;
    total += weight;
  }
  sampleOctave(field, rect, key, persistence, octave, spacing, weight / total);
}

/**
 * Samples an octave's lattice, each point of which also carries the coarser octaves. So only the
 * finest octave is interpolated at full size, however many there are.
 */
function sampleOctave(
  field: Float32Array,
  { x, y, width, height }: TileRect,
  key: number,
  persistence: number,
  octave: number,
  spacing: number,
  amplitude: number,
): void {
  const columns = Math.ceil(width / spacing) + SPLINE_MARGIN;
  const rows = Math.ceil(height / spacing) + SPLINE_MARGIN;
  const left = Math.floor(x / spacing);
  const top = Math.floor(y / spacing);
  const lattice = new Float32Array(columns * rows);
  if (octave > 0) {
    const around = { x: left, y: top, width: columns, height: rows };
    sampleOctave(
      lattice,
      around,
      key,
      persistence,
      octave - 1,
      LACUNARITY,
      amplitude / persistence,
    );
  }

  // The spline is separable: rows of the lattice are stretched, and then blended in threes.
  let above = new Float32Array(width);
  let middle = new Float32Array(width);
  let below = new Float32Array(width);
  for (let line = 0, next = 0; line < height; line++) {
    const position = (y + line) / spacing - top;
    for (; next <= position + 2; next++) {
      const rowKey = hash(key + octave, top + next);
      addValues(lattice, next * columns, columns, rowKey, left, amplitude / HASH_RANGE);
      const spare = above;
      above = middle;
      middle = below;
      below = spare;
      stretchRow(below, lattice, next * columns + x / spacing - left, 1 / spacing);
    }
    const t = position + 3 - next;
    blendLines(field, line * width, above, middle, below, spline(1, 0, 0, t), spline(0, 0, 1, t));
  }
}

function addValues(
  lattice: Float32Array,
  start: number,
  count: number,
  key: number,
  left: number,
  scale: number,
): void {
  for (let i = 0; i < count; i++) lattice[start + i] += hash(key, left + i) * scale;
}

function stretchRow(line: Float32Array, lattice: Float32Array, start: number, step: number): void {
  for (let i = 0; i < line.length; i++) {
    const position = start + i * step;
    const at = position | 0;
    line[i] = spline(lattice[at], lattice[at + 1], lattice[at + 2], position - at);
  }
}

function blendLines(
  field: Float32Array,
  start: number,
  a: Float32Array,
  b: Float32Array,
  c: Float32Array,
  forA: number,
  forC: number,
): void {
  const forB = 1 - forA - forC;
  for (let i = 0; i < a.length; i++) field[start + i] = forA * a[i] + forB * b[i] + forC * c[i];
}

/** A quadratic B-spline. Unlike the usual smoothstep, it does not go flat on the lattice lines. */
function spline(a: number, b: number, c: number, t: number): number {
  return (a + b) * 0.5 + t * (b - a + t * ((a + c) * 0.5 - b));
}
