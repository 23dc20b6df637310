import { hash } from './seed';

/** A rectangle of samples, one unit apart. */
export interface Window {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Just under two, so that no two octaves' lattices line up. */
export const LACUNARITY = 1.93;

/** The weighted mean of the octaves at each sample, from −1 to 1. */
export function sumOctaves(
  key: number,
  window: Window,
  wavelength: number,
  octaves: number,
  persistence: number,
): Float32Array<ArrayBuffer> {
  const field = new Float32Array(window.width * window.height);
  let total = 0;
  for (let i = 0, weight = 1; i < octaves; i++, weight *= persistence) total += weight;
  for (let i = 0, weight = 1, length = wavelength; i < octaves; i++) {
    addOctave(field, hash(key, i), window, length, weight / total);
    weight *= persistence;
    length /= LACUNARITY;
  }
  return field;
}

/**
 * Value noise through a quadratic B-spline, which unlike the usual smoothstep does not go flat on
 * the lattice lines. Each lattice row is hashed and interpolated once, then blended down the field.
 */
function addOctave(
  field: Float32Array,
  key: number,
  { x, y, width, height }: Window,
  wavelength: number,
  amplitude: number,
): void {
  const left = x / wavelength + (key & 255) / 256;
  let rows = [0, 1, 2].map(() => new Float32Array(width));
  let nextRow = -Infinity;
  for (let line = 0; line < height; line++) {
    const position = (y + line) / wavelength + (key >>> 24) / 256;
    const row = Math.floor(position);
    for (nextRow = Math.max(nextRow, row); nextRow < row + 3; nextRow++) {
      rows = [rows[1], rows[2], rows[0]];
      interpolateRow(rows[2], hash(key, nextRow), left, 1 / wavelength, amplitude / 0x80000000);
    }
    blendRows(field, line * width, rows, position - row);
  }
}

function interpolateRow(
  row: Float32Array,
  key: number,
  left: number,
  step: number,
  scale: number,
): void {
  let cell = Math.floor(left) - 3;
  let a = 0;
  let b = 0;
  let c = 0;
  for (let i = 0; i < row.length; i++) {
    const position = left + i * step;
    for (; position >= cell + 1; cell++) {
      a = b;
      b = c;
      c = hash(key, cell + 3) * scale;
    }
    row[i] = spline(a, b, c, position - cell);
  }
}

function blendRows(field: Float32Array, start: number, rows: Float32Array[], t: number): void {
  const [a, b, c] = rows;
  const [forA, forB, forC] = [spline(1, 0, 0, t), spline(0, 1, 0, t), spline(0, 0, 1, t)];
  for (let i = 0; i < a.length; i++) field[start + i] += forA * a[i] + forB * b[i] + forC * c[i];
}

function spline(a: number, b: number, c: number, t: number): number {
  return (a + b) * 0.5 + t * (b - a + t * ((a + c) * 0.5 - b));
}
