import { bitRange } from '../map/bits';
import { halfWidth } from '../map/shapes';
import { PADDING, paddedByte, rowBytesOf, shiftInByte } from './padded';
import { markRows, type Stencil, stampBytes, stampSpan } from './stencil';

/** The masks of a small disc. Each list goes from the disc's middle row outwards. */
export interface Disc {
  /** Its radius², rounded down. */
  readonly square: number;
  /** How many tiles it extends from its center. */
  readonly reach: number;
  /** The disc in upright strips, from left to right. */
  readonly strips: readonly Int32Array[];
  /** Its rows with the center at bit `WINDOW_REACH`, which hold it whole up to that reach. */
  readonly window: Int32Array;
}

/** Discs with a radius below this stay within the padding, and keep their masks. */
export const SMALL_RADIUS = PADDING;
/** One word holds a tile and this many to either side. */
export const WINDOW_REACH = 15;

/** Whole bytes, which fit a word that is read from any byte, however they are shifted in it. */
const STRIP_WIDTH = 24;

export function createDisc(square: number): Disc {
  const reach = halfWidth(square, 0);
  const masks = (center: number, lastBit: number): Int32Array =>
    Int32Array.from({ length: reach + 1 }, (_, dy) => {
      const half = halfWidth(square, dy);
      return bitRange(center - half, Math.min(center + half, lastBit));
    });
  const strips = Array.from({ length: Math.ceil((2 * reach + 1) / STRIP_WIDTH) }, (_, strip) =>
    masks(reach - strip * STRIP_WIDTH, STRIP_WIDTH - 1),
  );
  return { square, reach, strips, window: masks(WINDOW_REACH, 2 * WINDOW_REACH) };
}

/** Stamps a small disc round a tile of the map. */
export function stampDisc(stencil: Stencil, x: number, y: number, { reach, strips }: Disc): void {
  markRows(stencil, x, reach, y - reach, y + reach);
  for (let i = 0; i < strips.length; i++) {
    stampStrip(stencil, x - reach + i * STRIP_WIDTH, y, strips[i]);
  }
}

/** Stamps a disc of any size, round a tile that may be off the map. */
export function stampAnyDisc(stencil: Stencil, x: number, y: number, square: number): void {
  const reach = halfWidth(square, 0) | 0;
  const bottom = Math.min(y + reach, stencil.height - 1);
  for (let row = Math.max(y - reach, 0); row <= bottom; row++) {
    const half = halfWidth(square, row - y) | 0;
    stampSpan(stencil, row, x - half, x + half);
  }
}

/** Each row of a strip is one read and one write, of a little-endian word at any byte. */
function stampStrip({ bytes, stride }: Stencil, left: number, y: number, masks: Int32Array): void {
  const rowBytes = rowBytesOf(stride);
  const shift = shiftInByte(left);
  let above = paddedByte(stride, left, y);
  let below = above;
  stampBytes(bytes, above, masks[0] << shift);
  for (let dy = 1; dy < masks.length; dy++) {
    const mask = masks[dy] << shift;
    above = (above - rowBytes) | 0;
    below = (below + rowBytes) | 0;
    stampBytes(bytes, above, mask);
    stampBytes(bytes, below, mask);
  }
}
