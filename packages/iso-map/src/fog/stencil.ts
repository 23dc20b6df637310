import { ALL_BITS, LAST_BIT, WORD_SHIFT, wordsPerRow } from '../map/bits';
import type { MapSize } from '../map/model';
import { CHUNK_SIDE, countBands, createBlankChunk } from './chunks';
import type { FogChunk } from './model';
import { createPaddedPlane, paddedIndex, paddedStride } from './padded';

/** Where the sources of one tick stamp what they see, before it becomes a layer. */
export interface Stencil extends MapSize {
  /** A padded plane. What falls in its margins is never read. */
  readonly words: Int32Array;
  /** The same memory, addressed by the byte. */
  readonly bytes: DataView;
  readonly stride: number;
  /** For each chunk of the padded plane, a bit for each row that may have been stamped. */
  readonly markedRows: Int32Array;
  /** For each band, from the margin's on, 0 if it has no such row. */
  readonly markedBands: Uint8Array;
  /** A band with no chunks, and a chunk with no bits, to copy. */
  readonly blankBand: readonly FogChunk[];
  readonly blankChunk: readonly number[];
}

export function createStencil({ width, height }: MapSize): Stencil {
  const words = createPaddedPlane({ width, height });
  const bands = countBands({ width, height }) + 2;
  const stride = paddedStride({ width, height });
  return {
    width,
    height,
    words,
    bytes: new DataView(words.buffer),
    stride,
    markedRows: new Int32Array(bands * stride),
    markedBands: new Uint8Array(bands),
    blankBand: new Array(wordsPerRow(width)).fill(null),
    blankChunk: createBlankChunk(),
  };
}

/**
 * Announces stamps in a block of at most 32 × 32 tiles, round a tile of the map. It lies in at most
 * four chunks, and marking them all is quicker than asking which.
 */
export function markBlock(
  { stride, markedRows, markedBands }: Stencil,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  const rows = ALL_BITS >>> (LAST_BIT - (bottom - top));
  const upperRows = rows << (top & LAST_BIT);
  // Two steps, as a shift by 32 does nothing.
  const lowerRows = (rows >>> 1) >>> (LAST_BIT - (top & LAST_BIT));
  const band = top >> WORD_SHIFT;
  const first = chunkIndex(stride, band, left >> WORD_SHIFT);
  const last = chunkIndex(stride, band, right >> WORD_SHIFT);
  markedRows[first] |= upperRows;
  markedRows[last] |= upperRows;
  markedRows[(first + stride) | 0] |= lowerRows;
  markedRows[(last + stride) | 0] |= lowerRows;
  markedBands[band + 1] = 1;
  markedBands[band + 2] |= lowerRows;
}

/** Announces stamps in a rectangle of any size, which may lie off the map. */
export function markRect(
  stencil: Stencil,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  const lastX = Math.min(right, stencil.width - 1);
  const lastY = Math.min(bottom, stencil.height - 1);
  for (let y = Math.max(top, 0); y <= lastY; y += CHUNK_SIDE) {
    for (let x = Math.max(left, 0); x <= lastX; x += CHUNK_SIDE) {
      markBlock(stencil, x, y, Math.min(x + LAST_BIT, lastX), Math.min(y + LAST_BIT, lastY));
    }
  }
}

/** Where a chunk's marks are. The margin's chunks have the band or column -1. */
export const chunkIndex = (stride: number, band: number, column: number): number =>
  (Math.imul(band + 1, stride) + column + 1) | 0;

export function isStamped({ words, stride }: Stencil, x: number, y: number): boolean {
  return ((words[paddedIndex(stride, x, y)] >> (x & LAST_BIT)) & 1) === 1;
}

/** Stamps the tiles of a row from `from` to `to`, as far as they are on the map. */
export function stampSpan(stencil: Stencil, y: number, from: number, to: number): void {
  const { words, stride } = stencil;
  const left = Math.max(from, 0);
  const right = Math.min(to, stencil.width - 1);
  if (left > right || y < 0 || y >= stencil.height) return;
  const last = paddedIndex(stride, right, y);
  let mask = ALL_BITS << (left & LAST_BIT);
  for (let at = paddedIndex(stride, left, y); at < last; at++, mask = ALL_BITS) words[at] |= mask;
  words[last] |= mask & (ALL_BITS >>> (LAST_BIT - (right & LAST_BIT)));
}

/** Stamps the word that begins at this byte. */
export function stampBytes(bytes: DataView, at: number, mask: number): void {
  bytes.setInt32(at, bytes.getInt32(at, true) | mask, true);
}
