import { hash } from './seed';

/** A rectangle of samples, one unit apart. */
export interface Window {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Just under two, so that no two octaves' lattices line up. */
const LACUNARITY = 1.93;

/** The weighted mean, from −1 to 1, of up to `octaves` with wavelengths down to `finest`. */
export function sumOctaves(
  key: number,
  window: Window,
  wavelength: number,
  finest: number,
  persistence: number,
  octaves = Infinity,
): Float32Array<ArrayBuffer> {
  let spacing = wavelength;
  let octave = 0;
  let weight = 1;
  let total = 1;
  for (; octave + 1 < octaves && spacing >= finest * LACUNARITY; octave++) {
    spacing /= LACUNARITY;
    weight *= persistence;
    total += weight;
  }
  return sampleOctave(key, window, spacing, octave, weight / total, persistence);
}

/**
 * Samples an octave's lattice, each point of which also carries the coarser octaves. So only the
 * finest octave is interpolated at full size, however many there are.
 */
function sampleOctave(
  key: number,
  { x, y, width, height }: Window,
  spacing: number,
  octave: number,
  amplitude: number,
  persistence: number,
): Float32Array<ArrayBuffer> {
  const columns = Math.ceil(width / spacing) + 4;
  const rows = Math.ceil(height / spacing) + 4;
  const left = Math.floor(x / spacing);
  const top = Math.floor(y / spacing);
  const around = { x: left, y: top, width: columns, height: rows };
  const lattice = octave
    ? sampleOctave(key, around, LACUNARITY, octave - 1, amplitude / persistence, persistence)
    : new Float32Array(columns * rows);

  const field = new Float32Array(width * height);
  let lines = [0, 1, 2].map(() => new Float32Array(width));
  for (let line = 0, next = 0; line < height; line++) {
    const position = (y + line) / spacing - top;
    for (; next <= position + 2; next++) {
      addValues(lattice, next * columns, columns, hash(key + octave, top + next), left, amplitude);
      lines = [lines[1], lines[2], lines[0]];
      stretchRow(lines[2], lattice, next * columns + x / spacing - left, 1 / spacing);
    }
    blendLines(field, line * width, lines, position + 3 - next);
  }
  return field;
}

function addValues(
  lattice: Float32Array,
  start: number,
  count: number,
  key: number,
  left: number,
  amplitude: number,
): void {
  const scale = amplitude / 0x80000000;
  for (let i = 0; i < count; i++) lattice[start + i] += hash(key, left + i) * scale;
}

function stretchRow(line: Float32Array, lattice: Float32Array, start: number, step: number): void {
  for (let i = 0; i < line.length; i++) {
    const position = start + i * step;
    const at = position | 0;
    line[i] = spline(lattice[at], lattice[at + 1], lattice[at + 2], position - at);
  }
}

function blendLines(field: Float32Array, start: number, lines: Float32Array[], t: number): void {
  const a = lines[0];
  const b = lines[1];
  const c = lines[2];
  const forA = spline(1, 0, 0, t);
  const forC = spline(0, 0, 1, t);
  const forB = 1 - forA - forC;
  for (let i = 0; i < a.length; i++) field[start + i] = forA * a[i] + forB * b[i] + forC * c[i];
}

/** A quadratic B-spline. Unlike the usual smoothstep, it does not go flat on the lattice lines. */
function spline(a: number, b: number, c: number, t: number): number {
  return (a + b) * 0.5 + t * (b - a + t * ((a + c) * 0.5 - b));
}
