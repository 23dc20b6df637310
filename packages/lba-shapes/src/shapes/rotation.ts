import type { Point } from './model';

/** The game's angles have this many units to a turn. */
export const FULL_TURN = 4096;

/** Rotates by the game's rule: anticlockwise on screen, to the nearest whole numbers. */
export function rotatePoints(points: readonly Point[], angle: number): Point[] {
  const radians = ((angle % FULL_TURN) / FULL_TURN) * 2 * Math.PI;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return points.map(({ x, y }) => nearestPoint(x * cos + y * sin, y * cos - x * sin));
}

export function nearestPoint(x: number, y: number): Point {
  return { x: round(x), y: round(y) };
}

/** Halves go away from 0, so that symmetry survives. It never gives -0. */
function round(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value) + 0;
}
