import type { CollectOptions } from '../chests/collect';
import type { Fog } from '../fog/model';
import type { Occluders } from '../fog/occlusion/occluders';
import type { Chest, IsoMap, Tile } from '../map/model';
import type { Pathfinder } from '../paths/internal';
import { tileOf } from './geometry';
import type { Columns, KeptField, Position, Turns, UnitEvent, Units } from './model';
import type { Bodies } from './motion/bodies';
import type { ChestIndex } from './motion/pickups';
import type { Duties } from './orders/duties';
import type { Budget } from './planning/work';

/** How the units of one profile move. */
export interface Mover {
  readonly pathfinder: Pathfinder;
  /** From its place, which is what the pathfinder takes, to its middle, on both axes. */
  readonly middle: number;
  /** From its place to its position: `middle` in a game, and else 0. */
  readonly shift: number;
  readonly radius: number;
  /** Units of different teams are hostile. */
  readonly team: number;
  /** Fliers and the others do not touch. */
  readonly flies: boolean;
  /** How it picks up chests, or `null` if it does not. */
  readonly collecting: Required<CollectOptions> | null;
  /** Its side's, in a game. */
  readonly fog: Fog | null;
}

/** All that a step needs beside the units. */
export interface World {
  readonly map: IsoMap;
  /** By profile, with pathfinders that are up to date. One that no unit has may be missing. */
  readonly movers: readonly Mover[];
  /** As JSON, the ways of moving. */
  readonly rules: string;
  readonly seconds: number;
  readonly searchBudget: number;
  /** What stops sight, if not just the map's blocked tiles. */
  readonly occluders?: Occluders;
}

/** The next `Units` while a step writes them, with all that the step works from. */
export interface Step extends Columns, Duties, World {
  readonly before: Units;
  turns: Turns;
  fields: readonly KeptField[];
  /** Whether anything has happened since the step before, for which to look again for room. */
  isStirred: boolean;
  readonly budget: Budget;
  /** Scratch, by slot: what the tile under the unit costs, its radius, and the slot that it follows. */
  readonly costs: Float64Array;
  readonly radii: Float64Array;
  readonly quarries: Int32Array;
  /** Of the units with bodies: how many teams they have, the last of those, and the largest radius. */
  readonly teamCount: number;
  readonly maxTeam: number;
  readonly maxRadius: number;
  /** The cost of the cheapest terrain to any unit. */
  readonly minCost: number;
  /** Listed on first use. */
  bodies: Bodies | null;
  /** What one search has worked out for the next ones of this step. */
  readonly memos: Map<string, unknown>;
  readonly chests: ChestIndex;
  /** Who has got to each chest first, so far. */
  readonly claims: Map<Chest, { readonly slot: number; readonly time: number }>;
  /** How many seconds into the step the unit in hand has got. */
  now: number;
  events: { readonly event: UnitEvent; readonly time: number }[];
}

export function moverOf(step: Step, slot: number): Mover {
  return step.movers[step.profileIds[slot]];
}

export function positionOf({ x, y }: Pick<Columns, 'x' | 'y'>, slot: number): Position {
  return { x: x[slot], y: y[slot] };
}

/** The tile that the pathfinder takes for a unit at this position. */
export function placeAt({ shift }: Mover, { x, y }: Position): Tile {
  return { x: tileOf(x - shift), y: tileOf(y - shift) };
}

export function placeOf(step: Step, slot: number): Tile {
  return placeAt(moverOf(step, slot), positionOf(step, slot));
}

export function memo<Value>(step: Step, key: string, compute: () => Value): Value {
  if (!step.memos.has(key)) step.memos.set(key, compute());
  return step.memos.get(key) as Value;
}
