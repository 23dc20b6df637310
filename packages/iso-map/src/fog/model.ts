/**
 * What one side has seen, as two planes of one bit a tile. A row takes `ceil(width / 32)` words,
 * and tile x is bit `x & 31` of word `x >> 5`. Every visible tile is also explored.
 */
export interface Fog {
  readonly width: number;
  readonly height: number;
  readonly explored: Int32Array;
  readonly visible: Int32Array;
}

/** Something that sees the tiles with dx² + dy² ≤ radius², counted from the tile nearest to it. */
export interface SightSource {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}
