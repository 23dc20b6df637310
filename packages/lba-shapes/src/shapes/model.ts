/** A position in a shape's own units, from its origin. Y points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The numbers of a line's first and second point. Its direction changes the game's pixels. */
export type Line = readonly [from: number, to: number];

/** A wire drawing in one colour. Only its lines are drawn, and they need not form a polygon. */
export interface Shape {
  /** An index into the palette. */
  readonly color: number;
  readonly points: readonly Point[];
  readonly lines: readonly Line[];
}

/** 256 RGB triples of 8 bits. */
export type Palette = Uint8Array;

export const PALETTE_BYTES = 768;

/** The most that a shapes file can hold. */
export const SHAPE_LIMITS = {
  shapes: 4096,
  points: 255,
  lines: 255,
  minCoordinate: -32768,
  maxCoordinate: 32767,
} as const;

/** The names of the game's shapes, by number. Each is fit for a file name. */
export const SHAPE_NAMES = [
  'star',
  'debris',
  'skull',
  'notes',
  'heart',
  'snore',
  'light-bulb',
  'screw',
  'nut',
  'star-2',
  'snore-2',
] as const;

/** The name of one of the game's shapes. */
export type ShapeName = (typeof SHAPE_NAMES)[number];
