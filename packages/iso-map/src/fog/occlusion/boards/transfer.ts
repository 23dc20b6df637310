import { mirrorBytes } from '../../../map/bits';
import { paddedByte, rowBytesOf, shiftInByte } from '../../padded';
import { type Stencil, stampBytes } from '../../stencil';
import { Board, Tip, Word } from './layout';

// Between boards and padded planes. A row of the left board and the same of the right are 15 tiles
// of the plane, with the viewer's column at bit 7. Two such rows pass at once, in a word's halves.

const HALF_WORD = 0xffff;
const AXIS_BIT = 7;

/** Fills `walls` with the boards round a tile of the map. False if they are blank. */
export function readBoards(
  opaque: DataView,
  stride: number,
  x: number,
  y: number,
  walls: Int32Array,
): boolean {
  const origin = paddedByte(stride, x - AXIS_BIT, y);
  const shift = shiftInByte(x - AXIS_BIT);
  let all = 0;
  for (let word = 0; word < Word.Left; word++) {
    const step = rowStep(stride, word);
    const at = firstRow(origin, step, word);
    const row0 = opaque.getInt32(at, true) >> shift;
    const row1 = opaque.getInt32((at + step) | 0, true) >> shift;
    const row2 = opaque.getInt32((at + step + step) | 0, true) >> shift;
    const row3 = opaque.getInt32((at + step + step + step) | 0, true) >> shift;
    const even = (row0 & HALF_WORD) | (row2 << 16);
    const odd = (row1 & HALF_WORD) | (row3 << 16);
    // A viewer's own tile, the lowest of each near word, does not stop its sight.
    const others = ~1 | (word & Word.Far);
    const right = others & interleave(even >> AXIS_BIT, odd >> AXIS_BIT);
    const left = others & mirrorBytes(interleave(even, odd));
    walls[word] = right;
    walls[word | Word.Left] = left;
    all |= right | left;
  }
  return all !== 0;
}

/** Stamps the boards that begin at `view[start]`, and their tips, round a tile of the map. */
export function stampBoards(
  { bytes, stride }: Stencil,
  x: number,
  y: number,
  view: Int32Array,
  start: number,
  tips: number,
): void {
  const origin = paddedByte(stride, x - AXIS_BIT, y);
  const shift = shiftInByte(x - AXIS_BIT);
  for (let word = 0; word < Word.Left; word++) {
    const right = view[(start + word) | 0];
    const left = mirrorBytes(view[(start + word + Word.Left) | 0]);
    if (!(left | right)) continue;
    const even = joinSides(left, right);
    const odd = joinSides(left >> Board.Side, right >> Board.Side);
    const step = rowStep(stride, word);
    const at = firstRow(origin, step, word);
    stampBytes(bytes, at, (even & HALF_WORD) << shift);
    stampBytes(bytes, (at + step) | 0, (odd & HALF_WORD) << shift);
    stampBytes(bytes, (at + step + step) | 0, (even >>> 16) << shift);
    stampBytes(bytes, (at + step + step + step) | 0, (odd >>> 16) << shift);
  }
  if (!tips) return;
  stampTip(bytes, stride, x + Board.Side, y, tips & Tip.AlongX);
  stampTip(bytes, stride, x - Board.Side, y, tips & (Tip.AlongX << Word.Left));
  stampTip(bytes, stride, x, y + Board.Side, tips & Tip.AlongY);
  stampTip(bytes, stride, x, y - Board.Side, tips & (Tip.AlongY << Word.Up));
}

function stampTip(bytes: DataView, stride: number, x: number, y: number, flag: number): void {
  stampBytes(bytes, paddedByte(stride, x, y), +(flag > 0) << shiftInByte(x));
}

/** The bytes of a plane from one of this word's rows to the next. */
const rowStep = (stride: number, word: number): number =>
  Math.imul(rowBytesOf(stride), word & Word.Up ? -1 : 1);

const firstRow = (origin: number, step: number, word: number): number =>
  (origin + Math.imul(step, (word & Word.Far) * Board.RowsPerWord)) | 0;

const interleave = (even: number, odd: number): number =>
  (even & Board.EvenRows) | ((odd & Board.EvenRows) << Board.Side);

const joinSides = (left: number, right: number): number =>
  (left & Board.EvenRows) | ((right & Board.EvenRows) << AXIS_BIT);
