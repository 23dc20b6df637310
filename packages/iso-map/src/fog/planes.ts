import { checkObject } from '@x/core/internal';
import { WORD_BITS, wordsPerRow } from '../map/bits';
import type { MapSize } from '../map/model';
import { expectFog } from './arguments';
import { checkPlanes } from './check-planes';
import { CHUNK_SIDE, countBands, createBlankChunk, wordAt } from './chunks';
import type { Fog, FogChunk, FogChunks, FogPlanes } from './model';

/** The fog as two new flat planes of bits, for your own loops or files. */
export function fogToPlanes(fog: Fog): FogPlanes {
  expectFog(fog);
  const { width, height, exploredChunks, visibleChunks } = fog;
  return {
    width,
    height,
    explored: toPlane(fog, exploredChunks),
    visible: toPlane(fog, visibleChunks),
  };
}

/** The fog that two planes describe, or a `FormatError` if they break the rules of a fog. */
export function fogFromPlanes(planes: FogPlanes): Fog {
  checkObject('planes', planes);
  checkPlanes(planes);
  const { width, height, explored, visible } = planes;
  return {
    width,
    height,
    exploredChunks: toChunks(planes, explored),
    visibleChunks: toChunks(planes, visible),
  };
}

function toPlane({ width, height }: MapSize, chunks: FogChunks): Int32Array {
  const plane = new Int32Array(wordsPerRow(width) * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x += WORD_BITS) plane[at++] = wordAt(chunks, x, y);
  }
  return plane;
}

function toChunks(size: MapSize, plane: Int32Array): FogChunks {
  const columns = wordsPerRow(size.width);
  const blank = createBlankChunk();
  const cut = (band: number, column: number): FogChunk => {
    const chunk = blank.slice();
    const rows = Math.min(CHUNK_SIDE, size.height - band * CHUNK_SIDE);
    let seen = 0;
    for (let row = 0; row < rows; row++) {
      chunk[row] = plane[(band * CHUNK_SIDE + row) * columns + column];
      seen |= chunk[row];
    }
    return seen === 0 ? null : chunk;
  };
  return Array.from({ length: countBands(size) }, (_, band) =>
    Array.from({ length: columns }, (_, column) => cut(band, column)),
  );
}
