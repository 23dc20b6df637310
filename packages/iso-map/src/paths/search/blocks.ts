// A landmark's table is cut into square blocks. Levels differ little within one, so a byte a tile
// holds them finely enough, and a search that crosses it reads only a few cache lines.

export enum Block {
  Bits = 4,
  Side = 1 << Bits,
  Last = Side - 1,
  Area = Side * Side,
}

export const blocksAlong = (tiles: number): number => (tiles + Block.Last) >> Block.Bits;

export const blockAt = (columns: number, x: number, y: number): number =>
  (y >> Block.Bits) * columns + (x >> Block.Bits);

/** Where a tile of this block is in a table. */
export const slotOf = (block: number, x: number, y: number): number =>
  (((block << Block.Bits) | (y & Block.Last)) << Block.Bits) | (x & Block.Last);
