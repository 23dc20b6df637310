import type { MapSize } from '../map/model';
import { halfWidth } from '../map/shapes';

/**
 * The planes of a fog that is being updated. They are addressed by the byte, as little-endian
 * words, so that any 25 neighbouring tiles of a row are one read and one write.
 */
export interface Canvas extends MapSize {
  /** The bytes of a row. */
  readonly stride: number;
  readonly explored: DataView;
  readonly visible: DataView;
}

/** Discs with a radius below this keep their masks. */
const SMALL = 32;
/** The columns of a strip of masks: whole bytes, which fit a word however they are shifted. */
const STRIP = 24;

/** By squared radius, and made on first use: the strips of a disc, from its middle row outwards. */
let stripsBySquare: number[][][] | undefined;

/**
 * Shows each tile within the radius of a whole `x` and `y`.
 * Like each function here, it returns 0 unless it explored a new tile.
 */
export function stampDisc(canvas: Canvas, x: number, y: number, radius: number): number {
  const reach = radius | 0;
  // A word may overhang the end of its row, so there must be a row below.
  const isInside =
    x >= reach && y >= reach && x + reach < canvas.width && y + reach + 1 < canvas.height;
  if (!(radius < SMALL && isInside)) return stampClipped(canvas, x, y, Math.floor(radius * radius));
  const square = (radius * radius) | 0;
  stripsBySquare ??= new Array(SMALL * SMALL);
  stripsBySquare[square] ??= createStrips(square, reach);
  const strips = stripsBySquare[square];
  let fresh = 0;
  for (let i = 0; i < strips.length; i++) {
    fresh |= stampStrip(canvas, x - reach + i * STRIP, y, strips[i]);
  }
  return fresh;
}

function createStrips(square: number, reach: number): number[][] {
  return Array.from({ length: Math.ceil((2 * reach + 1) / STRIP) }, (_, strip) =>
    Array.from({ length: reach + 1 }, (_, dy) => {
      const middle = reach - strip * STRIP;
      const half = halfWidth(square, dy);
      const left = Math.max(middle - half, 0);
      const right = Math.min(middle + half, STRIP - 1);
      return left > right ? 0 : (2 << right) - (1 << left);
    }),
  );
}

function stampStrip(
  { stride, explored, visible }: Canvas,
  left: number,
  y: number,
  masks: readonly number[],
): number {
  const shift = left & 7;
  let above = y * stride + (left >> 3);
  let below = above;
  let fresh = show(explored, visible, above, masks[0] << shift);
  for (let dy = 1; dy < masks.length; dy++) {
    const mask = masks[dy] << shift;
    above = (above - stride) | 0;
    below = (below + stride) | 0;
    fresh |= show(explored, visible, above, mask) | show(explored, visible, below, mask);
  }
  return fresh;
}

function stampClipped(canvas: Canvas, x: number, y: number, square: number): number {
  const reach = halfWidth(square, 0) | 0;
  const { width, height, stride, explored, visible } = canvas;
  let fresh = 0;
  const bottom = Math.min(y + reach, height - 1);
  for (let row = Math.max(y - reach, 0); row <= bottom; row++) {
    const half = halfWidth(square, row - y) | 0;
    const left = Math.max(x - half, 0);
    const right = Math.min(x + half, width - 1);
    if (left > right) continue;
    const last = row * stride + (right >> 5) * 4;
    let mask = -1 << (left & 31);
    for (let at = row * stride + (left >> 5) * 4; at < last; at += 4, mask = -1) {
      fresh |= show(explored, visible, at, mask);
    }
    fresh |= show(explored, visible, last, mask & (-1 >>> (31 - (right & 31))));
  }
  return fresh;
}

function show(explored: DataView, visible: DataView, at: number, mask: number): number {
  const known = explored.getInt32(at, true);
  explored.setInt32(at, known | mask, true);
  visible.setInt32(at, visible.getInt32(at, true) | mask, true);
  return mask & ~known;
}
