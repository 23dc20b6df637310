import { WORD_BITS } from '../../../map/bits';
import { type Disc, WINDOW_REACH } from '../../discs';
import { type Hides, pinchHides, wallHides } from '../shadows';

/** The viewer's column in a row of its window: bit `WINDOW_REACH`. */
export const CENTER = 0x8000;

/** The shadows that one kind of obstacle casts within a disc. */
interface Shadows {
  /** By the row and bit of the obstacle's tile, and then by row: the tiles that it hides. */
  readonly masks: Int32Array;
  /** By row, the tiles at which it hides any. */
  readonly casters: Int32Array;
}

export interface ShadowMasks {
  /** The disc's rows in the window. */
  readonly disc: Int32Array;
  readonly ofWall: Shadows;
  readonly ofPinch: Shadows;
  /** By row, what is hidden so far from the source at hand. It is left blank. */
  readonly hidden: Int32Array;
}

export function createShadowMasks({ window }: Disc): ShadowMasks {
  return {
    disc: window,
    ofWall: tabulate(window, wallHides),
    ofPinch: tabulate(window, pinchHides),
    hidden: new Int32Array(window.length),
  };
}

function tabulate(disc: Int32Array, hides: Hides): Shadows {
  const rows = disc.length;
  const masks = new Int32Array(rows * WORD_BITS * rows);
  const casters = new Int32Array(rows);
  for (let b = 0; b < rows; b++) {
    for (let a = 1 - rows; a < rows; a++) {
      for (let dy = b; dy < rows; dy++) {
        for (let dx = Math.abs(a); disc[dy] & (CENTER << dx); dx++) {
          if (!hides(Math.abs(a), b, dx, dy)) continue;
          const targets = (a >= 0 ? CENTER << dx : 0) | (a <= 0 ? CENTER >> dx : 0);
          masks[(b * WORD_BITS + WINDOW_REACH + a) * rows + dy] |= targets;
          casters[b] |= 1 << (WINDOW_REACH + a);
        }
      }
    }
  }
  return { masks, casters };
}
