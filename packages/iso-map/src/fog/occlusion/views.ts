import { viewOf } from '../../map/stripes';
import { type Disc, stampDisc } from '../discs';
import { markRows, type Stencil } from '../stencil';
import { castBoards } from './boards/cast';
import { Board, Word } from './boards/layout';
import { type BoardTables, createBoardTables } from './boards/tables';
import { readBoards, stampBoards } from './boards/transfer';
import type { Occluders } from './occluders';
import type { ShadowMasks } from './window/masks';
import { castWindow, stampWindow, WindowView } from './window/view';

/**
 * What each source of the last tick saw, by its place in the list. A unit takes many ticks to cross
 * a tile, so most sources see the same again.
 */
export interface Views {
  /** The occluders' plane for which the records hold. */
  readonly opaque: Int32Array;
  /** The same memory, addressed by the byte. */
  readonly opaqueBytes: DataView;
  readonly records: Int32Array;
  readonly boardTables: BoardTables;
  /** The boards of the source at hand. */
  readonly walls: Int32Array;
  /** By squared radius. */
  readonly windowMasks: (ShadowMasks | undefined)[];
}

/** The words of one source's record. */
enum Field {
  X = 0,
  Y = 1,
  Square = 2,
  /** The tips of its boards, or `WHOLE_DISC`. */
  Tips = 3,
  /** Its boards or its window, which takes more room. */
  View = 4,
}

/** Where the record of the source with this index begins. */
const recordOf = (index: number): number => index * (Field.View + WindowView.Length);

/** No viewer is at this column. */
const UNUSED = -1;
/** No wall is near. */
const WHOLE_DISC = -1;

/** Views with room for this many sources. They forget what was seen past other occluders. */
export function prepareViews(last: Views | undefined, { opaque }: Occluders, count: number): Views {
  const hasRoom = last !== undefined && last.records.length >= recordOf(count);
  if (hasRoom && last.opaque === opaque) return last;
  const records = hasRoom ? last.records : new Int32Array(recordOf(2 * count));
  for (let i = 0; recordOf(i) < records.length; i++) records[recordOf(i) + Field.X] = UNUSED;
  return {
    opaque,
    opaqueBytes: viewOf(opaque),
    records,
    boardTables: last?.boardTables ?? createBoardTables(),
    walls: new Int32Array(Word.Count),
    windowMasks: last?.windowMasks ?? [],
  };
}

/** Stamps what the source with this index, on the map, sees of a disc that fits the window. */
export function stampView(
  stencil: Stencil,
  views: Views,
  index: number,
  x: number,
  y: number,
  disc: Disc,
): void {
  const { records } = views;
  const record = recordOf(index);
  const view = record + Field.View;
  if (
    records[record + Field.X] !== x ||
    records[record + Field.Y] !== y ||
    records[record + Field.Square] !== disc.square
  ) {
    records[record + Field.X] = x;
    records[record + Field.Y] = y;
    records[record + Field.Square] = disc.square;
    records[record + Field.Tips] = castView(views, stencil.stride, x, y, disc, view);
  }
  const tips = records[record + Field.Tips];
  if (tips === WHOLE_DISC) stampDisc(stencil, x, y, disc);
  else if (disc.square > Board.LargestSquare) stampWindow(stencil, x, y, disc, records, view);
  else {
    markRows(stencil, x, disc.reach, y - disc.reach, y + disc.reach);
    stampBoards(stencil, x, y, records, view, tips);
  }
}

/** Fills the view that begins at this word of the records, and returns its `Field.Tips`. */
function castView(
  views: Views,
  stride: number,
  x: number,
  y: number,
  disc: Disc,
  view: number,
): number {
  const { opaque, opaqueBytes, records, boardTables, walls, windowMasks } = views;
  if (disc.square > Board.LargestSquare) {
    return castWindow(opaque, stride, x, y, disc, windowMasks, records, view) ? 0 : WHOLE_DISC;
  }
  if (!readBoards(opaqueBytes, stride, x, y, walls)) return WHOLE_DISC;
  return castBoards(boardTables, walls, disc.square, records, view);
}
