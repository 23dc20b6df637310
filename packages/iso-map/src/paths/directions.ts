// Directions run round the compass from +x, so the odd ones are diagonal and 4 on is the opposite.
export const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1];
export const STEP_Y = [0, 1, 1, 1, 0, -1, -1, -1];
export const NO_DIRECTION = 8;

/** The bit of a direction, which may be any number of turns round. */
export const bit = (direction: number): number => 1 << (direction & 7);

export const opposite = (direction: number): number => direction ^ 4;

export const stepLength = (direction: number): number => (direction & 1 ? Math.SQRT2 : 1);

export const stepOffset = (direction: number, width: number): number =>
  STEP_Y[direction] * width + STEP_X[direction];

/** The bits of the directions that a unit may take. */
export const compass = (directions: 4 | 8): number => (directions === 8 ? 0xff : 0x55);
