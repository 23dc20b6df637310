import { FormatError, type Place } from '@x/core';
import { SHAPE_LIMITS, type Shape } from './model';

// A file is one u32 offset for each shape, then its own size, then the shapes without padding.
export const OFFSET_BYTES = 4;

/** A colour, two counts, two i16 for each point and two u8 for each line. */
export function shapeBytes({ points, lines }: Shape): number {
  return 3 + points.length * 4 + lines.length * 2;
}

export function checkShapeCount(count: number, place: Place): void {
  if (count > SHAPE_LIMITS.shapes) {
    const problem = `Expected at most ${SHAPE_LIMITS.shapes} shapes, found ${count}`;
    throw new FormatError('too-large', problem, place);
  }
}

/** The game does not check a line's ends, and would draw from stray memory. */
export function missingPoint(point: number, pointCount: number, place: Place): FormatError {
  const problem = `Expected a point number below ${pointCount}, found ${point}`;
  return new FormatError('missing-point', problem, place);
}
