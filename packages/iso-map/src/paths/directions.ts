// Directions run round the compass from +x, so the odd ones are diagonal and 4 on is the opposite.
// The search's constants are enums because bundlers inline those, which its inner loop needs.
export enum Direction {
  None = 8,
}

// Two bits a direction, which is faster than a table.
export const stepX = (direction: number): number => ((0x901a >> (direction * 2)) & 3) - 1;
export const stepY = (direction: number): number => ((0x01a9 >> (direction * 2)) & 3) - 1;

export const stepLength = (direction: number): number => 1 + (direction & 1) * (Math.SQRT2 - 1);

export const stepOffset = (direction: number, width: number): number =>
  stepY(direction) * width + stepX(direction);

export const opposite = (direction: number): number => direction ^ 4;

/** The bit of a direction, which may be any number of turns round. */
export const bit = (direction: number): number => 1 << (direction & 7);

/** The bits of the directions in which a tile's links allow a step. */
export const stepsOf = (links: number): number => links | (links >> 8);

/** The bits of the directions that a unit may take. */
export const compass = (directions: 4 | 8): number => (directions === 8 ? 0xff : 0x55);
