import { WORD_BITS } from '../map/bits';
import { CHUNK_SIDE, rowOf } from './chunks';
import { createFog } from './create';
import type { Fog, FogChunks } from './model';
import { createPaddedPlane, paddedIndex, paddedStride } from './padded';
import { fogScratch } from './scratch';

/** Planes to read only. Tile (x, y) is bit `x & 31` of word `y * stride + (x >> 5)`. */
export interface BorrowedPlanes {
  readonly explored: Int32Array;
  readonly visible: Int32Array;
  readonly stride: number;
}

/** The fog that was last borrowed, and the two padded planes that hold it. */
export interface Loan {
  readonly fog: Fog;
  readonly padded: readonly Int32Array[];
  readonly planes: BorrowedPlanes;
}

/**
 * The planes of a fog, for loops that read many tiles. They hold until another fog is borrowed,
 * which costs at most the chunks that the two do not share.
 */
export function borrowPlanes(fog: Fog): BorrowedPlanes {
  const memory = fogScratch();
  const last = memory.borrowed;
  if (last?.fog === fog) return last.planes;
  const isSameSize = last?.fog.width === fog.width && last.fog.height === fog.height;
  const held = isSameSize ? last.fog : createFog(fog);
  const padded = isSameSize ? last.padded : [createPaddedPlane(fog), createPaddedPlane(fog)];
  const stride = paddedStride(fog);
  // Absent while it is rewritten, so that a fog that cannot be read leaves no trace.
  memory.borrowed = undefined;
  rewrite(padded[0], stride, held.exploredChunks, fog.exploredChunks);
  rewrite(padded[1], stride, held.visibleChunks, fog.visibleChunks);
  const [explored, visible] = padded.map((plane) => plane.subarray(paddedIndex(stride, 0, 0)));
  memory.borrowed = { fog, padded, planes: { explored, visible, stride } };
  return memory.borrowed.planes;
}

/** Turns a padded plane that holds `last` into one that holds `next`. */
function rewrite(plane: Int32Array, stride: number, last: FogChunks, next: FogChunks): void {
  for (const [band, chunks] of next.entries()) {
    if (chunks === last[band]) continue;
    for (let column = 0; column < chunks.length; column++) {
      const chunk = chunks[column];
      if (chunk === last[band][column]) continue;
      let at = paddedIndex(stride, column * WORD_BITS, band * CHUNK_SIDE);
      for (let row = 0; row < CHUNK_SIDE; row++, at += stride) plane[at] = rowOf(chunk, row);
    }
  }
}
