import type { Built } from '../map/footprints';
import type { IsoMap, MapSize, Tile } from '../map/model';
import type { Relief } from '../map/relief';
import type { Regions } from '../reach/regions';
import type { Hierarchy } from './hierarchy/model';
import type { Zones } from './zones/model';

export interface PathfinderOptions {
  /**
   * 8 allows diagonal steps and 4 does not.
   * @defaultValue 8
   */
  readonly directions?: 4 | 8;
  /**
   * Costs that replace the map's, by terrain: from 0.1 to 100, or `null` for impassable. An array
   * or an object; a terrain left out keeps the map's cost.
   * @defaultValue the map's costs
   */
  readonly costs?: Readonly<Record<number, number | null | undefined>>;
  /**
   * The side of a square unit, from 1 to 16 tiles. Its place is its tile of least x and y.
   * @defaultValue 1
   */
  readonly unitSize?: number;
  /**
   * Whose unit it is. It passes the gates that are open to this side, and any that are open to all.
   * @defaultValue null
   */
  readonly side?: string | null;
  /**
   * The most that one step may rise, by `heightAt`. `null` is no limit.
   * @defaultValue null
   */
  readonly maxClimb?: number | null;
  /**
   * The most that one step may fall. `null` is no limit.
   * @defaultValue null
   */
  readonly maxDrop?: number | null;
  /**
   * Passes over blocked tiles, closed steps and all cliffs. Impassable terrain costs it 1, unless
   * `costs` says otherwise.
   * @defaultValue false
   */
  readonly flies?: boolean;
}

/**
 * The ways that one kind of unit can cross one map. It is plain data, which `structuredClone`
 * copies whole, but its other fields are private and may change in any release.
 */
export interface Pathfinder extends MapSize {
  readonly options: Required<PathfinderOptions>;
}

export interface Path {
  /** From the start to the end, both included. */
  readonly tiles: Tile[];
  readonly cost: number;
}

export interface PathOptions {
  /**
   * Stop at any tile this near the goal, in a straight line. The goal itself may be closed.
   * @defaultValue 0
   */
  readonly range?: number;
  /**
   * Tiles that count as blocked for this query alone, such as those of other units.
   * @defaultValue none
   */
  readonly avoid?: readonly Tile[];
  /**
   * Give up on routes that cost more than this.
   * @defaultValue Infinity
   */
  readonly maxCost?: number;
}

/** All that routes depend on: a map's own grids, and one kind of unit's rules. */
export interface CostMap extends Pick<IsoMap, 'width' | 'height' | 'terrain' | 'blocked'> {
  /** By terrain; `Infinity` is impassable. */
  readonly costs: Float64Array;
  readonly options: PathfinderOptions &
    Required<Pick<PathfinderOptions, 'directions' | 'unitSize'>>;
  /** What the blocked tiles belong to. */
  readonly built?: Built;
  /** The blocked tiles that the unit may pass, by index, if there are any. */
  readonly gateways?: Readonly<Record<number, true>>;
  /** The map's, if it has any and the unit minds them. */
  readonly closedSteps?: Uint8Array;
  /** Present if the unit minds heights. */
  readonly cliffs?: Cliffs;
}

/** The heights of a map, and how far one step may rise and fall. */
export interface Cliffs extends Relief {
  /** By terrain: its base height, and what a step of relief adds, which is 0 where it is level. */
  readonly bases: Float64Array;
  readonly scales: Float64Array;
  readonly maxClimb: number;
  readonly maxDrop: number;
}

/** What the search reads: a whole map, or one cluster of it. */
export interface SearchGrid
  extends Pick<CostMap, 'width' | 'height' | 'terrain' | 'costs' | 'options'> {
  /**
   * Each tile's legal steps, as `toLinks` lays them out, before `patches`: see `currentLinks`. Where
   * there are barriers, a second half holds the steps into each tile.
   */
  readonly links: Uint16Array;
  readonly patches: readonly LinkPatch[];
  /** The least cost of any open tile. */
  readonly cheapest: number;
  /** No open tile costs more than this. */
  readonly dearest: number;
}

/** New links for some tiles in a row. */
export interface LinkPatch {
  readonly start: number;
  readonly values: Uint16Array;
}

/** A `Pathfinder` from the inside. */
export interface NavGrid extends CostMap, SearchGrid {
  readonly options: Required<PathfinderOptions>;
  /** Of the open tiles: those where the unit fits. */
  readonly regions: Regions;
  /** Present where there are barriers. */
  readonly zones?: Zones;
  readonly cheapestByRow: Float64Array;
  /** Present while it is prepared for exact routes. */
  readonly landmarks?: LandmarkSet;
  /** Present once it is prepared with `exact: false`. */
  readonly hierarchy?: Hierarchy;
}

/**
 * A table for each landmark, which gives each tile a level: its cost to the landmark, or minus its
 * cost from there. Either way, no route costs less than the levels that it descends.
 */
export interface LandmarkSet {
  /** The tables hold for any map on which no tile is cheaper than on this one. */
  readonly measured: CostMap;
  /** Block after block, each tile's level in whole units above the floor of its block. */
  readonly tables: readonly Uint8Array[];
  /** By block, and then by table: its lowest level, its unit, and its open tiles' mean level. */
  readonly floors: Float64Array;
  readonly units: Float64Array;
  readonly means: Float32Array;
}
