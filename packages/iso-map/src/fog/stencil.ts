import { ALL_BITS, bitRange, LAST_BIT, WORD_SHIFT, wordsPerRow } from '../map/bits';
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
  /** For each chunk, a bit for each row that may have been stamped. */
  readonly markedRows: Int32Array;
  /** 1 for each band with such a row. */
  readonly markedBands: Uint8Array;
  /** A band with no chunks, and a chunk with no bits, to copy. */
  readonly blankBand: readonly FogChunk[];
  readonly blankChunk: readonly number[];
}

export function createStencil({ width, height }: MapSize): Stencil {
  const words = createPaddedPlane({ width, height });
  const bands = countBands({ width, height });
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

/** Announces stamps within `reach` columns of `x`, in the rows from `top` to `bottom`. */
export function markRows(
  stencil: Stencil,
  x: number,
  reach: number,
  top: number,
  bottom: number,
): void {
  const { width, height, stride, markedRows, markedBands } = stencil;
  const firstColumn = Math.max(x - reach, 0) >> WORD_SHIFT;
  const lastColumn = Math.min(x + reach, width - 1) >> WORD_SHIFT;
  const lastBand = Math.min(bottom, height - 1) >> WORD_SHIFT;
  for (let band = Math.max(top, 0) >> WORD_SHIFT; band <= lastBand; band++) {
    markedBands[band] = 1;
    const rows = bitRange(top - band * CHUNK_SIDE, bottom - band * CHUNK_SIDE);
    for (let column = firstColumn; column <= lastColumn; column++) {
      markedRows[band * stride + column] |= rows;
    }
  }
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
