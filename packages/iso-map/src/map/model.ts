/** A tile's column and row, counted from 0. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** The tiles from column `x` and row `y` onwards, `width` by `height` of them. */
export interface TileRect extends Tile {
  readonly width: number;
  readonly height: number;
}

export interface TerrainType {
  readonly name: string;
  /** What entering a tile costs, from 0.1 to 100, or `null` where it is impassable. */
  readonly cost: number | null;
  /** The base height, to which a tile's relief is added. */
  readonly height: number;
  /** The enemies that may spawn here. */
  readonly enemies: readonly string[];
}

export interface Chest extends Tile {
  readonly gold: number;
}

/** A square of `size` tiles a side, given by its centre. */
export interface Stronghold extends Tile {
  readonly size: number;
}

/** A map as plain data. Each grid has one element a tile, at `y * width + x`. */
export interface IsoMap {
  readonly width: number;
  readonly height: number;
  /** Indices into `terrainTypes`. */
  readonly terrain: Uint8Array;
  /** Added to the terrain's base height, in 64ths. Impassable terrain is level: it ignores this. */
  readonly relief: Int8Array;
  /** 1 where a building or the like stands, else 0. */
  readonly blocked: Uint8Array;
  readonly terrainTypes: readonly TerrainType[];
  readonly castle?: Tile;
  readonly chests: readonly Chest[];
  readonly strongholds: readonly Stronghold[];
}

/** The size of a map, which is all that some functions need of it. */
export type MapSize = Pick<IsoMap, 'width' | 'height'>;

/** The longest side of any map, in tiles. */
export const MAX_MAP_SIDE = 4096;

/** The steps of relief in one unit of height. */
export const RELIEF_STEPS = 64;

export const MAX_TERRAIN_TYPES = 256;
export const MIN_COST = 0.1;
export const MAX_COST = 100;
export const MAX_GOLD = 0xffffffff;
