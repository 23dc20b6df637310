import { bitRange, LAST_BIT, WORD_SHIFT, wordsPerRow } from '../map/bits';
import type { MapSize } from '../map/model';
import { CHUNK_SIDE, countBands } from './chunks';

// A padded plane has one bit a tile, row by row, and a margin of one chunk on every side. So all
// that lies within a small disc of a tile on the map can be read and written with no clipping.

export const PADDING = CHUNK_SIDE;

/** The words of one row. */
export function paddedStride({ width }: MapSize): number {
  return wordsPerRow(width + 2 * PADDING);
}

export function createPaddedPlane(size: MapSize): Int32Array {
  return new Int32Array(paddedStride(size) * (countBands(size) * CHUNK_SIDE + 2 * PADDING));
}

/** The index of the word that holds a tile. The tile is its bit `x & LAST_BIT`. */
export function paddedIndex(stride: number, x: number, y: number): number {
  return Math.imul(y + PADDING, stride) + ((x + PADDING) >> WORD_SHIFT);
}

// A plane can also be read and written at any byte, as a little-endian word.

const BYTE_SHIFT = 3;
const LAST_BIT_OF_BYTE = 7;

export const rowBytesOf = (stride: number): number => stride << 2;

/** The offset of the byte that holds a tile. The tile is its bit `shiftInByte(x)`. */
export const paddedByte = (stride: number, x: number, y: number): number =>
  (Math.imul((y + PADDING) | 0, rowBytesOf(stride)) + ((x + PADDING) >> BYTE_SHIFT)) | 0;

export const shiftInByte = (x: number): number => x & LAST_BIT_OF_BYTE;

/** Blanks all that is off the map. */
export function eraseMargins(size: MapSize, plane: Int32Array): void {
  const stride = paddedStride(size);
  const onMap = bitRange(0, (size.width - 1) & LAST_BIT);
  const [start, end] = [PADDING * stride, (PADDING + size.height) * stride];
  plane.fill(0, 0, start).fill(0, end);
  for (let at = start; at < end; at += stride) {
    plane[at] = 0;
    plane[at + stride - 2] &= onMap;
    plane[at + stride - 1] = 0;
  }
}

/** The tiles of either: `plane` itself, if `other` adds none. */
export function unitePlanes(plane: Int32Array, other: Int32Array): Int32Array {
  let first = 0;
  while (first < plane.length && (other[first] & ~plane[first]) === 0) first++;
  if (first === plane.length) return plane;
  const union = new Int32Array(plane);
  // Four words a turn, which share the loop's own work. A plane's rows come in whole chunks.
  for (let at = first & ~3; at < union.length; at = (at + 4) | 0) {
    union[at] |= other[at];
    union[(at + 1) | 0] |= other[(at + 1) | 0];
    union[(at + 2) | 0] |= other[(at + 2) | 0];
    union[(at + 3) | 0] |= other[(at + 3) | 0];
  }
  return union;
}

export function areEqualPlanes(a: Int32Array, b: Int32Array): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length;
}
