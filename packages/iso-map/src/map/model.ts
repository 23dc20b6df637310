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

/** A move from a tile to one of its four edge neighbours. */
export interface Step {
  readonly from: Tile;
  readonly to: Tile;
}

/** A row of a map's terrain table. Any further field is the game's own, and must be JSON. */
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

/** A square of `size` tiles a side, given by its center. */
export interface Stronghold extends Tile {
  readonly size: number;
  /** Whose it is: `'enemy'` if left out. */
  readonly side?: string;
}

/** Something that blocks a rectangle of tiles, its footprint. `x` and `y` are the least corner. */
export interface Building extends TileRect {
  readonly kind: string;
  /** Whose it is: `'player'` if left out. */
  readonly side?: string;
  /** Makes it a gate: the sides that may pass through it, or `'all'`. `[]` is a shut gate. */
  readonly openTo?: readonly string[] | 'all';
  /** The game's own JSON. Any further field is kept and saved in the same way. */
  readonly data?: unknown;
}

/** Whole units of height, for ground that lies further from its base than relief reaches. */
export interface Uplift {
  /** One a tile. */
  readonly levels: Int8Array;
  /** The least level, or 0 if that is less. */
  readonly min: number;
  /** The greatest level, or 0 if that is more. */
  readonly max: number;
}

/** A map as plain data. Each grid has one element a tile, at `y * width + x`. */
export interface IsoMap {
  readonly width: number;
  readonly height: number;
  /** Indices into `terrainTypes`. */
  readonly terrain: Uint8Array;
  /** Added to the terrain's base height, in 64ths. Impassable terrain is level: it ignores this. */
  readonly relief: Int8Array;
  /** Added to the relief, and absent while it would be 0 everywhere. */
  readonly uplift?: Uplift;
  /** 1 where a building or the like stands, else 0. */
  readonly blocked: Uint8Array;
  /**
   * The steps out of each tile that are closed: 1 towards +x, 2 towards +y, 4 towards −x and 8
   * towards −y. Absent while it would be 0 everywhere.
   */
  readonly closedSteps?: Uint8Array;
  readonly terrainTypes: readonly TerrainType[];
  readonly castle?: Tile;
  /** Where each side begins, on a map that was made for several. */
  readonly starts?: readonly Tile[];
  readonly chests: readonly Chest[];
  readonly strongholds: readonly Stronghold[];
  /** No two overlap, and their footprints are blocked. */
  readonly buildings: readonly Building[];
  /** A Tiled map's custom properties. Like any further field, they must be JSON. */
  readonly properties?: Readonly<Record<string, unknown>>;
  /** Set on a game's map, where the castles and the strongholds' keeps are blocked. */
  readonly solidLandmarks?: true;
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

/** Whose the castle is, and a building or a unit that names no side. */
export const DEFAULT_SIDE = 'player';
/** Whose a stronghold is that names no side. */
export const STRONGHOLD_SIDE = 'enemy';
