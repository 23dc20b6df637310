// Bitboards, as in chess programs. Each quadrant round a viewer is a board of 8 × 8 tiles, mirrored
// so that the viewer is at its lowest bit and tile (dx, dy) is bit 8 * dy + dx. A board is two
// words, and neighbouring boards both hold the axis between them.

export enum Board {
  Side = 8,
  RowsPerWord = 4,
  Row = 0xff,
  FirstColumn = 0x0101_0101,
  /** The first and the third row of a word. */
  EvenRows = 0x00ff_00ff,
  /** The square of the largest radius that boards hold, though its four tips lie just off them. */
  LargestSquare = Side * Side,
}

/** The index of one of a view's words is a sum of these. */
export enum Word {
  /** Rows 4 to 7. */
  Far = 1,
  Up = 2,
  Left = 4,
  Count = 8,
}

/** The flags of a view's tips, which are shifted by the index of their board's near word. */
export enum Tip {
  AlongX = 1,
  AlongY = 2,
}
