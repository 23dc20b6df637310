import { WORD_SHIFT, wordsPerRow } from '../map/bits';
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
