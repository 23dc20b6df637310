import { wordsPerRow } from './planes';

/** A disc whose squared radius is below this is at most 31 tiles wide, so a row fits one word. */
const NARROW = 256;

/** The row masks of narrow discs, by squared radius, each made on first use. */
const masksBySquare: Int32Array[] = [];

/** Sets the bit of each tile with dx² + dy² ≤ `square`. All the numbers are whole. */
export function stampDisc(
  plane: Int32Array,
  width: number,
  height: number,
  x: number,
  y: number,
  square: number,
): void {
  const stride = wordsPerRow(width);
  const reach = Math.floor(Math.sqrt(square));
  if (square < NARROW && x >= reach && y >= reach && x + reach < width && y + reach < height) {
    masksBySquare[square] ??= createMasks(square, reach);
    stampMasks(plane, stride, x - reach, y - reach, masksBySquare[square]);
    return;
  }
  const bottom = Math.min(y + reach, height - 1);
  for (let row = Math.max(y - reach, 0); row <= bottom; row++) {
    const half = halfWidth(square, row - y);
    const left = Math.max(x - half, 0);
    const right = Math.min(x + half, width - 1);
    if (left <= right) stampSpan(plane, row * stride, left, right);
  }
}

function halfWidth(square: number, dy: number): number {
  return Math.floor(Math.sqrt(square - dy * dy));
}

function createMasks(square: number, reach: number): Int32Array {
  return Int32Array.from({ length: 2 * reach + 1 }, (_, row) => {
    const half = halfWidth(square, row - reach);
    return (-1 >>> (31 - 2 * half)) << (reach - half);
  });
}

function stampMasks(
  plane: Int32Array,
  stride: number,
  left: number,
  top: number,
  masks: Int32Array,
): void {
  const shift = left & 31;
  const size = masks.length;
  let word = top * stride + (left >> 5);
  if (shift + size <= 32) {
    for (let row = 0; row < size; row++, word += stride) plane[word] |= masks[row] << shift;
    return;
  }
  for (let row = 0; row < size; row++, word += stride) {
    const mask = masks[row];
    plane[word] |= mask << shift;
    plane[word + 1] |= mask >>> (32 - shift);
  }
}

/** Sets the bits from `left` to `right`, both included, of the row that starts at word `start`. */
function stampSpan(plane: Int32Array, start: number, left: number, right: number): void {
  const last = start + (right >> 5);
  let word = start + (left >> 5);
  let mask = -1 << (left & 31);
  for (; word < last; word++, mask = -1) plane[word] |= mask;
  plane[last] |= mask & (-1 >>> (31 - (right & 31)));
}
