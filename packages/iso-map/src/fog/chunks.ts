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
  return covers(other, chunk) ? other : orChunks(chunk, other, 0, CHUNK_SIDE - 1);
}

function covers(chunk: readonly number[], other: readonly number[]): boolean {
  for (let row = 0; row < CHUNK_SIDE; row++) if (other[row] & ~chunk[row]) return false;
  return true;
}

/** A copy of `chunk`, with the tiles that `other` has in these rows. */
export function orChunks(
  chunk: readonly number[],
  other: readonly number[],
  firstRow: number,
  lastRow: number,
): number[] {
  const union = chunk.slice();
  for (let row = firstRow; row <= lastRow; row++) union[row] |= other[row];
  return union;
}

export function areEqualChunks(a: FogChunks, b: FogChunks): boolean {
  return a.every((band, i) => band === b[i] || band.every((it, j) => isEqualChunk(it, b[i][j])));
}

function isEqualChunk(a: FogChunk, b: FogChunk): boolean {
  return a === null || b === null ? a === b : a.every((word, row) => word === b[row]);
}
