import type { Position } from './model';

/** The column or row of the tile under a coordinate. */
export function tileOf(coordinate: number): number {
  return Math.floor(coordinate + 0.5) | 0;
}

/** `Math.hypot` differs between engines; a square root does not. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distanceBetween(a: Position, b: Position): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function shifted({ x, y }: Position, by: number): Position {
  return { x: x + by, y: y + by };
}

/** Lengths in tiles. These are enums because bundlers inline those, which the inner loops need. */
export enum Length {
  /** Less than this is rounding. */
  Hair = 1e-9,
  /** How far a unit keeps from closed ground. A route from tile to tile keeps 0.5. */
  Clearance = 0.25,
  /** Bodies this near count as touching. */
  Touch = 0.05,
}

/** Bodies this share of their radii apart count as clear of each other, so that a crowd rests. */
export enum Slack {
  Share = 0.95,
}
