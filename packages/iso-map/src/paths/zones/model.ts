import type { Regions } from '../../reach/regions';
import type { Runs } from '../../reach/runs';

/**
 * Barriers cut the regions of open tiles into zones. All the tiles of a zone lead to each other,
 * and one-way steps join the zones in a graph far smaller than the map. Labels count from 0.
 */
export interface Zones extends Regions {
  readonly zoneRows: readonly ZoneRow[];
  /** The zones one step on from zone i are in `onward`, from `firstOnward[i]` up to the next. */
  readonly firstOnward: Int32Array;
  readonly onward: Int32Array;
}

/** The ways in which a step may be taken. Forth is towards greater x or y. */
export enum Way {
  Forth = 1,
  Back = 2,
  Both = Forth | Back,
}

export interface ZoneRow {
  /** Open tiles that are joined both ways. One run may end where the next begins. */
  readonly runs: Runs;
  /** By run, the way of the step between it and the next run, or 0. */
  readonly sideways: readonly number[];
  /** Stretches with steps to or from the row below: the first x, the x after the last, and the way. */
  readonly crossings: readonly number[];
}
