import { WORD_BITS } from '../map/bits';
import { CHUNK_SIDE, createEmptyChunks, rowOf } from './chunks';
import type { Fog, FogChunks } from './model';
import { createPaddedPlane, paddedIndex, paddedStride } from './padded';
import { fogScratch } from './scratch';

/** Planes to read only. Tile (x, y) is bit `x & 31` of word `y * stride + (x >> 5)`. */
export interface BorrowedPlanes {
  readonly explored: Int32Array;
  readonly visible: Int32Array;
  readonly stride: number;
}

/** A padded plane in scratch memory, and the chunks that it holds. */
export interface Mirror {
  chunks: FogChunks;
  readonly plane: Int32Array;
}

/**
 * The planes of a fog, for loops that read many tiles. They hold until another fog is borrowed,
 * which costs at most the chunks that the two do not share.
 */
export function borrowPlanes(fog: Fog): BorrowedPlanes {
  const memory = fogScratch();
  const last = memory.borrowed;
  if (last?.fog === fog) return last.planes;
  const mirrors =
    last?.fog.width === fog.width && last.fog.height === fog.height ? last.mirrors : [];
  const stride = paddedStride(fog);
  const [explored, visible] = [fog.exploredChunks, fog.visibleChunks].map((chunks, i) => {
    mirrors[i] ??= { chunks: createEmptyChunks(fog), plane: createPaddedPlane(fog) };
    reflect(mirrors[i], chunks, stride);
    return mirrors[i].plane.subarray(paddedIndex(stride, 0, 0));
  });
  memory.borrowed = { fog, mirrors, planes: { explored, visible, stride } };
  return memory.borrowed.planes;
}

/** Rewrites the chunks of a mirror that are not among these. */
function reflect(mirror: Mirror, next: FogChunks, stride: number): void {
  const { chunks: last, plane } = mirror;
  for (const [band, chunks] of next.entries()) {
    if (chunks === last[band]) continue;
    for (let column = 0; column < chunks.length; column++) {
      const chunk = chunks[column];
      if (chunk === last[band][column]) continue;
      let at = paddedIndex(stride, column * WORD_BITS, band * CHUNK_SIDE);
      for (let row = 0; row < CHUNK_SIDE; row++, at += stride) plane[at] = rowOf(chunk, row);
    }
  }
  mirror.chunks = next;
}
