import { bitRange, highestBit, lowestBit, WORD_BITS } from '../map/bits';
import { halfWidth } from '../map/shapes';
import { PADDING, paddedByte, paddedIndex, rowBytesOf, shiftInByte } from './padded';
import { markBlock, markRect, type Stencil, stampBytes, stampSpan } from './stencil';

/** The masks of a small disc. Each list goes from the disc's middle row outwards. */
export interface Disc {
  /** Its radius², rounded down. */
  readonly square: number;
  /** How many tiles it extends from its center. */
  readonly reach: number;
  /** How many it extends to either side in each row. */
  readonly halfWidths: Int32Array;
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

/** The disc with this squared radius, which is made once and kept in `discs`. */
export function discOf(discs: (Disc | undefined)[], square: number): Disc {
  discs[square] ??= createDisc(square);
  return discs[square];
}

function createDisc(square: number): Disc {
  const reach = halfWidth(square, 0);
  const halfWidths = Int32Array.from({ length: reach + 1 }, (_, dy) => halfWidth(square, dy));
  const masks = (center: number, lastBit: number): Int32Array =>
    halfWidths.map((half) => bitRange(center - half, Math.min(center + half, lastBit)));
  const strips = Array.from({ length: Math.ceil((2 * reach + 1) / STRIP_WIDTH) }, (_, strip) =>
    masks(reach - strip * STRIP_WIDTH, STRIP_WIDTH - 1),
  );
  return { square, reach, halfWidths, strips, window: masks(WINDOW_REACH, 2 * WINDOW_REACH) };
}

/** Stamps a small disc round each tile of the word at (`left`, `y`) whose bit is in `centers`. */
export function stampDiscs(
  stencil: Stencil,
  left: number,
  y: number,
  centers: number,
  disc: Disc,
): void {
  if (centers & (centers - 1)) dilate(stencil, left, y, centers, disc);
  else stampDisc(stencil, left + highestBit(centers), y, disc);
}

/** Morphological dilation: from the discs' tips to their middle row, the centers spread ever wider. */
function dilate(stencil: Stencil, left: number, y: number, centers: number, disc: Disc): void {
  const { words, stride } = stencil;
  const { reach, halfWidths } = disc;
  markRect(
    stencil,
    left + lowestBit(centers) - reach,
    y - reach,
    left + highestBit(centers) + reach,
    y + reach,
  );
  const middle = paddedIndex(stride, left, y);
  // What they cover of the word before their own, of their own, and of the one after.
  let [before, own, after] = [0, centers, 0];
  for (let dy = reach, spread = 0; dy >= 0; dy--) {
    while (spread < halfWidths[dy]) {
      spread++;
      before |= centers << (WORD_BITS - spread);
      own |= (centers << spread) | (centers >>> spread);
      after |= centers >>> (WORD_BITS - spread);
    }
    stampWords(words, middle - dy * stride, before, own, after);
    stampWords(words, middle + dy * stride, before, own, after);
  }
}

function stampWords(
  words: Int32Array,
  at: number,
  before: number,
  own: number,
  after: number,
): void {
  words[at - 1] |= before;
  words[at] |= own;
  words[at + 1] |= after;
}

/** Stamps a small disc round a tile of the map. */
export function stampDisc(stencil: Stencil, x: number, y: number, { reach, strips }: Disc): void {
  if (reach <= WINDOW_REACH) markBlock(stencil, x - reach, y - reach, x + reach, y + reach);
  else markRect(stencil, x - reach, y - reach, x + reach, y + reach);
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
