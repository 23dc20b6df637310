/** 32 × 32 tiles as 32 rows of 32 bits, the leftmost tile lowest; or `null` if no bit is set. */
export type FogChunk = readonly number[] | null;

/** One bit a tile. Tile (x, y) is bit `x & 31` of `chunks[y >> 5][x >> 5][y & 31]`. */
export type FogChunks = readonly (readonly FogChunk[])[];

/**
 * What one side has seen. Every visible tile is also explored. Nothing ever writes to a fog, so
 * each shares what it did not change with the one before.
 */
export interface Fog {
  readonly width: number;
  readonly height: number;
  readonly exploredChunks: FogChunks;
  readonly visibleChunks: FogChunks;
}

/**
 * A fog as two flat planes of one bit a tile. A row takes `ceil(width / 32)` words, and tile x is
 * bit `x & 31` of word `x >> 5`.
 */
export interface FogPlanes {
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
  /**
   * Whether it sees over all occluders, as a tower would.
   * @defaultValue `false`
   */
  readonly seesOver?: boolean;
}
