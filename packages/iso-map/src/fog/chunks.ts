import { LAST_BIT, WORD_BITS, WORD_SHIFT, wordsPerRow } from '../map/bits';
import type { MapSize } from '../map/model';
import type { FogChunk, FogChunks } from './model';

// Chunks are plain arrays because a tick makes hundreds of them. In a browser, a typed array
// takes fresh pages from outside the engine's heap, which costs more than all the rest of a tick,
// even if it is one for the whole map. A row of chunks is a band.

/** A chunk is a word wide, and as high. */
export const CHUNK_SIDE = WORD_BITS;

export function countBands({ height }: MapSize): number {
  return Math.ceil(height / CHUNK_SIDE);
}

const LARGEST_WORD = 0x7fffffff;

/**
 * An array that has held the largest word, and no hole, is stored so that it and its copies take
 * any word as it is. The engine's loops are fastest when all chunks are stored alike.
 */
export function createBlankChunk(): number[] {
  return [...new Array(CHUNK_SIDE).fill(LARGEST_WORD)].fill(0);
}

export function createEmptyChunks(size: MapSize): FogChunks {
  return new Array(countBands(size)).fill(new Array(wordsPerRow(size.width)).fill(null));
}

export function rowOf(chunk: FogChunk, row: number): number {
  return chunk === null ? 0 : chunk[row] | 0;
}

/** The word that holds this tile. */
export function wordAt(chunks: FogChunks, x: number, y: number): number {
  return rowOf(chunks[y >> WORD_SHIFT][x >> WORD_SHIFT], y & LAST_BIT);
}

/** The tiles of either: one of the two itself, if the other adds none. */
export function uniteChunks(chunk: FogChunk, other: FogChunk): FogChunk {
  if (chunk === null || other === null || chunk === other) return chunk ?? other;
  if (covers(chunk, other)) return chunk;
  return covers(other, chunk) ? other : orChunks(chunk, other);
}

function covers(chunk: readonly number[], other: readonly number[]): boolean {
  for (let row = 0; row < CHUNK_SIDE; row++) if (other[row] & ~chunk[row]) return false;
  return true;
}

/** The tiles of either, in a new chunk. An engine fills a literal faster than it loops over a copy. */
export function orChunks(a: readonly number[], b: readonly number[]): number[] {
  // biome-ignore format: four rows to a line show the pattern
  return [
    a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3],
    a[4] | b[4], a[5] | b[5], a[6] | b[6], a[7] | b[7],
    a[8] | b[8], a[9] | b[9], a[10] | b[10], a[11] | b[11],
    a[12] | b[12], a[13] | b[13], a[14] | b[14], a[15] | b[15],
    a[16] | b[16], a[17] | b[17], a[18] | b[18], a[19] | b[19],
    a[20] | b[20], a[21] | b[21], a[22] | b[22], a[23] | b[23],
    a[24] | b[24], a[25] | b[25], a[26] | b[26], a[27] | b[27],
    a[28] | b[28], a[29] | b[29], a[30] | b[30], a[31] | b[31],
  ];
}

export function areEqualChunks(a: FogChunks, b: FogChunks): boolean {
  return a.every((band, i) => band === b[i] || band.every((it, j) => isEqualChunk(it, b[i][j])));
}

function isEqualChunk(a: FogChunk, b: FogChunk): boolean {
  return a === null || b === null ? a === b : a.every((word, row) => word === b[row]);
}
