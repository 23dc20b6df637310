import type { Point } from '@x/iso-map';
import { type Box, mapBox } from '../gpu/box';

// All boxes here are in screen pixels, as a camera's `x` and `y` are: those of zoom 1.

/** The whole picture at one scale, of which only some square pages have been painted. */
export interface Sheet<Content> {
  /** Texels to a screen pixel. */
  readonly scale: number;
  /** The texels along a page's side. */
  readonly side: number;
  /** Where its first texel begins, in texels from the screen's origin. */
  readonly phase: Point;
  readonly pages: Map<number, Page<Content>>;
  lastUsed: number;
}

/** A place for a page in a sheet. */
export interface Cell {
  readonly key: number;
  readonly box: Box;
}

export interface Page<Content> extends Cell {
  readonly sheet: Sheet<Content>;
  /** The layer of the textures that holds it. */
  readonly slot: number;
  readonly content: Content;
  lastUsed: number;
  /** The frame in which it went out of date, or `Infinity`. */
  staleSince: number;
}

/** More columns than any map has at any zoom that can be drawn. */
const ROW_STRIDE = 2 ** 26;
/** A box that reaches less than this share of a page into a cell does so by rounding. */
const ROUNDING = 1e-6;

/** The cells that a box reaches into, row by row. */
export function cellsIn({ scale, side, phase }: Sheet<unknown>, box: Box): Cell[] {
  const { left, top, right, bottom } = mapBox(box, scale / side, -phase.x / side, -phase.y / side);
  const cells: Cell[] = [];
  for (let row = Math.floor(top + ROUNDING); row < bottom - ROUNDING; row++) {
    for (let column = Math.floor(left + ROUNDING); column < right - ROUNDING; column++) {
      const square = { left: column, top: row, right: column + 1, bottom: row + 1 };
      const cellBox = mapBox(square, side / scale, phase.x / scale, phase.y / scale);
      cells.push({ key: row * ROW_STRIDE + column, box: cellBox });
    }
  }
  return cells;
}

/** The pages that a box reaches into, or `null` if one of them is not painted. */
export function pagesUnder<Content>(sheet: Sheet<Content>, box: Box): Page<Content>[] | null {
  const pages = cellsIn(sheet, box).map(({ key }) => sheet.pages.get(key));
  return pages.every((page) => page !== undefined) ? pages : null;
}
