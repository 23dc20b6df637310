import { type Hides, pinchHides, wallHides } from '../shadows';
import { Board, Word } from './layout';

export interface BoardTables {
  /** The tiles that a row of obstacles hides: by `Shade`, then by its row and its pattern. */
  readonly ofWalls: Int32Array;
  readonly ofPinches: Int32Array;
  /** The two words of each disc's board, by its squared radius. */
  readonly discs: Int32Array;
}

/** A table has an entry for each pattern of each row: first for the near word, then for the far. */
enum Entries {
  PerRow = 0x100,
  PerBoard = 8 * PerRow,
}

/** Where in a table the shadows of one word of a board on another begin. */
export enum Shade {
  NearOnNear = 0,
  NearOnFar = 0x800,
  FarOnFar = 0xc00,
}

export function createBoardTables(): BoardTables {
  const discs = new Int32Array(2 * (Board.LargestSquare + 1));
  forEachTile(0, 0, (dx, dy, word, bit) => {
    for (let square = dx * dx + dy * dy; square <= Board.LargestSquare; square++) {
      discs[2 * square + word] |= bit;
    }
  });
  return { ofWalls: tabulate(wallHides), ofPinches: tabulate(pinchHides), discs };
}

/** What the obstacles in one word of a board hide in the same word, or in the one beyond. */
export const shadowOf = (table: Int32Array, shade: Shade, obstacles: number): number =>
  table[shade | (obstacles & Board.Row)] |
  table[shade | Entries.PerRow | ((obstacles >> 8) & Board.Row)] |
  table[shade | (2 * Entries.PerRow) | ((obstacles >> 16) & Board.Row)] |
  table[shade | (3 * Entries.PerRow) | (obstacles >>> 24)];

function tabulate(hides: Hides): Int32Array {
  const table = new Int32Array(2 * Entries.PerBoard);
  forEachTile(0, 0, (a, b) => {
    const shadow = [0, 0];
    forEachTile(a, b, (dx, dy, word, bit) => {
      if (hides(a, b, dx, dy)) shadow[word] |= bit;
    });
    // The patterns whose last obstacle is this one add its shadow to those of shorter patterns.
    for (const [word, tiles] of shadow.entries()) {
      const row = word * Entries.PerBoard + b * Entries.PerRow;
      for (let rest = 0; rest < 1 << a; rest++)
        table[row + (1 << a) + rest] = table[row + rest] | tiles;
    }
  });
  return table;
}

/** Visits a board's tiles from (left, top) outwards, row by row. */
function forEachTile(
  left: number,
  top: number,
  visit: (dx: number, dy: number, word: number, bit: number) => void,
): void {
  for (let dy = top; dy < Board.Side; dy++) {
    const word = dy < Board.RowsPerWord ? 0 : Word.Far;
    for (let dx = left; dx < Board.Side; dx++) {
      visit(dx, dy, word, 1 << ((dy % Board.RowsPerWord) * Board.Side + dx));
    }
  }
}
