import type { Image } from '@x/core';
import type { Point } from '../shapes/model';

/**
 * A line with its ends moved into the image as the game moves them, or `null` if it misses. Each
 * move rounds and so tilts the line, which is why their order matters.
 */
export function clipLine(image: Image, from: Point, to: Point): [Point, Point] | null {
  for (const axis of ['x', 'y'] as const) {
    const last = (axis === 'x' ? image.width : image.height) - 1;
    const [start, end] = [from[axis], to[axis]];
    if (Math.max(start, end) < 0 || Math.min(start, end) > last) return null;
    if (start < 0 || start > last) return clipLine(image, slide(from, to, axis, last), to);
    if (end < 0 || end > last) return clipLine(image, from, slide(to, from, axis, last));
  }
  return [from, to];
}

/** Moves an end towards the other, as far as the edge at 0 or `last` that it is beyond. */
function slide(end: Point, other: Point, axis: keyof Point, last: number): Point {
  const across = axis === 'x' ? 'y' : 'x';
  const edge = end[axis] < 0 ? 0 : last;
  // The product can pass 2^53.
  const product = BigInt(edge - end[axis]) * BigInt(other[across] - end[across]);
  const moved = end[across] + Number(product / BigInt(other[axis] - end[axis]));
  return axis === 'x' ? { x: edge, y: moved } : { x: moved, y: edge };
}
