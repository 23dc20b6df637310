import type { Chest, IsoMap } from '../map/model';
import type { Revision } from '../patch/revision';
import type { FlowField, PathfinderOptions } from '../paths/internal';
import type { Order } from './orders/model';

/** A place in tiles. Whole numbers are a tile's center, so `Math.round` gives the tile under it. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** What a unit is. Any further field is the game's own JSON, and is kept and saved. */
export interface UnitTraits {
  /**
   * Whose it is.
   * @defaultValue `'player'`
   */
  readonly side?: string;
  /**
   * Any name. A `'mage'` or a `'ranger'` sees by its `attackRange`, and others as adventurers.
   * @defaultValue none
   */
  readonly kind?: string;
  /**
   * In tiles. A mage or a ranger must have one.
   * @defaultValue none
   */
  readonly attackRange?: number;
  /**
   * Whether it picks up the chests that it steps on.
   * @defaultValue true
   */
  readonly collects?: boolean;
  /**
   * In a game, its way of moving: a key of the game's `moves`.
   * @defaultValue It walks.
   */
  readonly moves?: string;
  /**
   * In a game, the radius of its body: 0 for none, or from 0.1 to 8 tiles.
   * @defaultValue 0.2 less than half of its `unitSize`, so 0.3 for one tile
   */
  readonly radius?: number;
  /**
   * The game's own JSON.
   * @defaultValue none
   */
  readonly data?: unknown;
}

export interface NewUnit extends Position, UnitTraits {
  /** Tiles a second on ground that costs 1. */
  readonly speed: number;
}

/** The typed arrays of `Units`. Each has one element a unit, whose place in them is its slot. */
export interface Columns {
  /** Ascending. An id is never given out twice. */
  readonly ids: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly speeds: Float64Array;
  /** @hidden Where it was before the last step. */
  readonly lastX: Float64Array;
  /** @hidden */
  readonly lastY: Float64Array;
  /** @hidden The point that it is making for or, while it stands, facing. */
  readonly aimX: Float64Array;
  /** @hidden */
  readonly aimY: Float64Array;
  /** @hidden A `Status`. */
  readonly statuses: Uint8Array;
  /** @hidden A `Need`. */
  readonly needs: Uint8Array;
  /** @hidden Bits of `Flag`. */
  readonly flags: Uint8Array;
  /** @hidden The waypoint of its route that it is yet to reach. */
  readonly legs: Int32Array;
  /** @hidden While it stands, the seconds left to ease apart or to wait. On its way, how far hostile bodies have held it back. */
  readonly timers: Float32Array;
  /** @hidden Where and how often hostile bodies have held it back under this order. */
  readonly setbacks: Int32Array;
  /** @hidden The index of the tile from which it last walked into a gate. */
  readonly doorsteps: Int32Array;
  /** @hidden A `Gist` of its order, with the id that it follows or the tile that it goes to, and its range. */
  readonly gists: Uint8Array;
  /** @hidden */
  readonly subjects: Int32Array;
  /** @hidden */
  readonly ranges: Float64Array;
  /** @hidden Its place in `profiles`. */
  readonly profileIds: Int32Array;
}

/**
 * A roster of units as plain data. Its arrays have one element a unit, in the order of `ids`. Read
 * the documented ones directly, and the rest through functions.
 */
export interface Units extends Columns {
  /** The game's own numbers, such as health, by name. */
  readonly numbers: Readonly<Record<string, Float64Array>>;
  /** @hidden What a new unit gets for each of them, unless it gives its own. */
  readonly defaultNumbers: Readonly<Record<string, number>>;
  /** @hidden An order that has been carried out stays, so that repeating it changes nothing. */
  readonly orders: readonly (Order | null)[];
  /** @hidden */
  readonly routes: readonly (Route | null)[];
  /** @hidden */
  readonly traits: readonly UnitTraits[];
  /** @hidden No answer depends on their order, or on those that no unit has. */
  readonly profiles: readonly Profile[];
  /** @hidden */
  readonly nextId: number;
  /** @hidden */
  readonly turns: Turns;
  /** @hidden */
  readonly activity: Activity;
  /** @hidden What the last step walked on, to tell what has been edited since. */
  readonly seen: Ground | null;
  /** @hidden As JSON, the ways of moving in that step. */
  readonly seenRules: string;
  /** @hidden Saves searching again. No answer depends on it, so it is not saved. */
  readonly fields: readonly KeptField[];
}

/** The traits that a step reads. Most units share theirs with many others. */
export interface Profile extends Pick<UnitTraits, 'moves' | 'radius'> {
  readonly side: string;
  readonly collects: boolean;
  readonly watcher: 'adventurer' | 'mage' | 'ranger';
  /** 0 unless it sees by that. */
  readonly attackRange: number;
}

/** An earlier map. In a game that was loaded, it is the saved map and the way back from there. */
export interface Ground {
  readonly map: IsoMap;
  readonly undo?: Revision;
}

export interface KeptField {
  /** That of the order that it serves. */
  readonly key: string;
  /** Those of the pathfinder for which it was last brought up to date. */
  readonly options: PathfinderOptions | null;
  readonly field: FlowField;
}

/** The ids at which the next step's searches begin, so that every unit gets its turn. */
export interface Turns {
  readonly urgent: number;
  readonly hopeful: number;
  /** Whether the last step left nothing for the hopeful. */
  readonly isHopefulOwed: boolean;
}

// The numbers of these enums are saved.

/** What a unit is doing. The order matters: each group is a range. */
export enum Status {
  // Standing.
  Idle,
  Arrived,
  Holding,
  /** Within range of the unit that it follows. */
  Near,
  /** There is no room within range of its goal. */
  Crowded,
  /** Hostile units stand in its only way. */
  Barred,
  Stuck,
  /** For its search. */
  Waiting,
  /** On closed ground, and waiting for a way out. */
  Trapped,
  /** On closed ground, with no way out. */
  Marooned,
  // Moving.
  Leaving,
  Walking,
  /** On the last few steps, to a free spot. */
  Berthing,
  /** Straight at the unit that it follows. */
  Chasing,
}

/** The search that a unit awaits. It goes on with what it was doing meanwhile. */
export enum Need {
  None,
  // Urgent.
  WayOut,
  Route,
  /** A way back to its route. */
  Rejoin,
  /** A free spot to stand on. */
  Berth,
  /** A way round hostile units. */
  Detour,
  // Hopeful.
  /** An edit may have made another route better, or its route is only a beginning. */
  Better,
}

export enum Flag {
  /** Which events its order has given, since each comes once. */
  ToldArrived = 1,
  ToldStuck = 2,
  ToldWaiting = 4,
  /** It has left the line that a search found clear, so it looks where it steps. */
  OffLine = 8,
  /** It follows a unit, and has yet to look whether the way is straight. */
  Aiming = 16,
  /** Its order is a `FollowOrder` that it still heeds. */
  Follows = 32,
  /** Its order is a `MarchOrder`, and sets its pace. */
  Marches = 64,
}

/** Whether a step has anything to do, unless the map has changed. */
export enum Activity {
  Still,
  /** Someone awaits a search or a timer. */
  Pending,
  /** Someone has moved, come or gone, so those who wait for room will look again. */
  Stirred,
}

export interface Route {
  /** Joined by straight legs. The first only records where the route began. */
  readonly waypoints: readonly Position[];
  /** What the search found it to cost. */
  readonly cost: number;
  /** Whether it is only the first few tiles down a field. */
  readonly isPartial?: boolean;
  /** Where the goal was, if it can move or vanish. */
  readonly found?: Position;
  /** What was left of a route that the unit has put aside, to stand on a free spot. */
  readonly aside?: readonly Position[];
  /** What it does once it is on that spot. */
  readonly after?: Status;
  /** A hash of the hostile bodies round which there was no way. */
  readonly barredBy?: number;
  /** For a unit on closed ground: the map before that closed. */
  readonly before?: Ground;
}

/** Something that happened to a unit in a step. */
export type UnitEvent =
  | {
      readonly type: 'arrived' | 'stuck' | 'waiting' | 'gone';
      readonly unit: number;
      readonly gold?: undefined;
    }
  | {
      readonly type: 'chest';
      readonly unit: number;
      /** With any bonus. */
      readonly gold: number;
      readonly chest: Chest;
    };
