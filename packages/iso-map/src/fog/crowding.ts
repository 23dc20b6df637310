import { WORD_BITS, wordsPerRow } from '../map/bits';
import type { MapSize } from '../map/model';
import { CHUNK_SIDE, countBands } from './chunks';
import { toChunks, toPlane, wordAt } from './layers';
import type { Fog, FogLayer } from './model';

// While little is in sight, a tick copies a few chunks and shares the rest. Once sight is spread
// over the map, two new planes cost less than a thousand small arrays, and far less to collect.
// The form follows from the visible tiles alone, so that equal fogs are deeply equal.

/** The row of each chunk that is sampled. */
export const MIDDLE_ROW = 16;
/**
 * The share of chunks whose middle row is lit, from which a fog is crowded: about 700 units spread
 * over 1000 × 1000 tiles. With fewer, a browser takes too long to find memory for the planes.
 */
const CROWDED_SHARE = 0.4;
/** On a map of any size, fewer chunks than this cost a browser less than two planes do. */
const SMALLEST_CROWD = 256;

/** How many such chunks make a crowd. */
export function crowdSize(size: MapSize): number {
  return Math.max(
    Math.ceil(CROWDED_SHARE * wordsPerRow(size.width) * countBands(size)),
    SMALLEST_CROWD,
  );
}

export function isCrowded(size: MapSize, visible: FogLayer): boolean {
  const columns = wordsPerRow(size.width);
  const bands = countBands(size);
  let lacking = crowdSize(size);
  for (let band = 0; band < bands && lacking > 0; band++) {
    for (let column = 0; column < columns; column++) {
      // Without a branch, which would often be mispredicted.
      lacking -= +(wordAt(size, visible, column * WORD_BITS, band * CHUNK_SIDE + MIDDLE_ROW) !== 0);
    }
  }
  return lacking <= 0;
}

/** The fog with these layers, in the form that it should have. */
export function assembleFog(size: MapSize, explored: FogLayer, visible: FogLayer): Fog {
  const toForm = isCrowded(size, visible) ? toPlane : toChunks;
  const { width, height } = size;
  return {
    width,
    height,
    exploredChunks: toForm(size, explored),
    visibleChunks: toForm(size, visible),
  };
}
