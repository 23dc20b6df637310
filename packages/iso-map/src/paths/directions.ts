// Constants in the search's inner loop are enums, because bundlers inline those.

/**
 * Directions run round the compass: 0 is +x, 2 is +y, 4 is −x and 6 is −y, and the odd ones are
 * the diagonals between them.
 */
export enum Direction {
  /** In place of a step: at a search's source, or at a flow field's goal. */
  None = 8,
}

/** A set of directions is a byte, with a bit for each. */
export enum Steps {
  All = 0b1111_1111,
  Straight = 0b0101_0101,
  Diagonal = 0b1010_1010,
  AlongY = 0b0100_0100,
  TowardsGreaterX = 0b1000_0011,
  TowardsGreaterY = 0b0000_1110,
  TowardsLesserX = 0b0011_1000,
  TowardsLesserY = 0b1110_0000,
}

/** Each direction's step plus 1, in two bits, with direction 0 last. It is faster than an array. */
enum StepTable {
  X = 0b10_01_00_00_00_01_10_10,
  Y = 0b00_00_00_01_10_10_10_01,
}

export const stepX = (direction: number): number => ((StepTable.X >> (direction * 2)) & 0b11) - 1;
export const stepY = (direction: number): number => ((StepTable.Y >> (direction * 2)) & 0b11) - 1;

/** The direction of a step to a neighbour. */
export function directionOf(dx: number, dy: number): number {
  if (!dy) return 2 - 2 * dx;
  return dy > 0 ? 2 - dx : 6 + dx;
}

export const stepLength = (direction: number): number => 1 + (direction & 1) * (Math.SQRT2 - 1);

/** What a step adds to a tile's index. */
export const stepOffset = (direction: number, width: number): number =>
  stepY(direction) * width + stepX(direction);

export const opposite = (direction: number): number => direction ^ 4;

/** The bit of a direction, which may be any number of turns round. */
export const bit = (direction: number): number => 1 << (direction & 7);

/** The directions that a unit may take. */
export const compass = (directions: 4 | 8): number =>
  directions === 8 ? Steps.All : Steps.Straight;

/** The steps towards these open neighbours that cut no corner. */
export function legalSteps(open: number): number {
  const leftIsOpen = (open << 1) | (open >> 7);
  const rightIsOpen = (open >> 1) | (open << 7);
  return open & (Steps.Straight | (leftIsOpen & rightIsOpen));
}

// A tile's links are two sets of its legal steps. The low byte has those onto ground that is no
// dearer than the tile's own, and the high byte those onto ground that is no cheaper.

export const toLinks = (noDearer: number, noCheaper: number): number => noDearer | (noCheaper << 8);

/** The steps in either byte. */
export const linkedSteps = (links: number): number => (links | (links >> 8)) & Steps.All;

/** A set of steps in both bytes. */
export const inBothBytes = (steps: number): number => steps | (steps << 8);
