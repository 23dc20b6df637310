import { LAST_BIT } from '../../../map/bits';
import { type Disc, WINDOW_REACH } from '../../discs';
import { paddedIndex } from '../../padded';
import { markBlock, type Stencil } from '../../stencil';
import { castHalf, hasWalls } from './cast';
import { createShadowMasks, type ShadowMasks } from './masks';

/** The words of a view through the window. */
export enum WindowView {
  /** How many rows show each way, the viewer's own included. */
  RowsUp = 0,
  RowsDown = 1,
  /** There are `WINDOW_REACH` rows before it, and as many after. */
  OwnRow = 17,
  Length = OwnRow + 16,
}

/** Writes what shows round a tile of the map to `view`, from `start`. False if no wall is near. */
export function castWindow(
  opaque: Int32Array,
  stride: number,
  x: number,
  y: number,
  disc: Disc,
  masksBySquare: (ShadowMasks | undefined)[],
  view: Int32Array,
  start: number,
): boolean {
  const origin = paddedIndex(stride, x - WINDOW_REACH, y);
  const shift = (x - WINDOW_REACH) & LAST_BIT;
  if (!hasWalls(opaque, origin, shift, stride, disc)) return false;
  const masks = masksBySquare[disc.square] ?? createShadowMasks(disc);
  masksBySquare[disc.square] = masks;
  const ownRow = start + WindowView.OwnRow;
  for (let side = -1; side <= 1; side += 2) {
    const rows = castHalf(opaque, origin, shift, side * stride, masks, view, ownRow, side);
    view[start + (side < 0 ? WindowView.RowsUp : WindowView.RowsDown)] = rows;
  }
  return true;
}

export function stampWindow(
  stencil: Stencil,
  x: number,
  y: number,
  { reach }: Disc,
  view: Int32Array,
  start: number,
): void {
  const { words, stride } = stencil;
  const above = view[start + WindowView.RowsUp] - 1;
  const below = view[start + WindowView.RowsDown] - 1;
  markBlock(stencil, x - reach, y - above, x + reach, y + below);
  const shift = (x - WINDOW_REACH) & LAST_BIT;
  const ownRow = start + WindowView.OwnRow;
  let at = paddedIndex(stride, x - WINDOW_REACH, y - above);
  for (let row = ownRow - above; row <= ownRow + below; row++, at = (at + stride) | 0) {
    const shown = view[row];
    words[at] |= shown << shift;
    words[(at + 1) | 0] |= (shown >> 1) >> (LAST_BIT - shift);
  }
}
