import { pathScratch } from '../scratch';
import { Mark } from './marks';

/** What a search knows of each tile. */
export interface TileLabels {
  /** The least cost yet found from a source. */
  readonly gScores: Float64Array;
  /** Laid out as `Mark` says. */
  readonly marks: Int32Array;
  /** A tile with a lower mark was left by an earlier search, so nothing needs clearing. */
  stamp: number;
}

/** The arrays are this share longer than the map, which leaves room to move it along them. */
const SPARE_SHARE = 1 / 4;

/**
 * Blank labels for a search that begins at the tile `start`.
 *
 * A short search touches only the labels round its start. If each tile always had the same slot,
 * every search would touch other memory, and wait for it. So the map is moved along the arrays until
 * the start falls on a multiple of the spare room. There are four of those, which stay in the cache.
 */
export function claimLabels(tileCount: number, start: number): TileLabels {
  const spare = Math.floor(tileCount * SPARE_SHARE) + 1;
  const { gScores, marks, stamp } = restamp(tileCount + spare);
  const firstSlot = spare - (start % spare);
  return { gScores: gScores.subarray(firstSlot), marks: marks.subarray(firstSlot), stamp };
}

/** The shared arrays, with a stamp that outdates all that they hold. */
function restamp(length: number): TileLabels {
  const memory = pathScratch();
  let labels = memory.tileLabels;
  // New arrays are also the way to start the stamps again.
  if (!labels || labels.marks.length < length || labels.stamp === Mark.LastStamp) {
    labels = { gScores: new Float64Array(length), marks: new Int32Array(length), stamp: 0 };
    memory.tileLabels = labels;
  }
  labels.stamp += Mark.StampStep;
  return labels;
}
