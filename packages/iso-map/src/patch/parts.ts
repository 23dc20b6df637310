import type { IsoMap } from '../map/model';
import { withUplift } from '../map/relief';
import { withClosedSteps } from '../map/steps';

/** A map taken apart. All that is neither its size nor a grid is JSON, a game's own fields too. */
export interface MapParts {
  readonly width: number;
  readonly height: number;
  /** Terrain, relief, blocked tiles, uplift and closed steps. One that a map lacks is empty. */
  readonly grids: readonly (Uint8Array | Int8Array)[];
  readonly details: ReadonlyMap<string, unknown>;
}

export function splitMap(map: IsoMap): MapParts {
  const { width, height, terrain, relief, blocked, uplift, closedSteps, ...details } = map;
  return {
    width,
    height,
    grids: [
      terrain,
      relief,
      blocked,
      uplift?.levels ?? new Int8Array(0),
      closedSteps ?? new Uint8Array(0),
    ],
    details: new Map(Object.entries(details).filter(([, value]) => value !== undefined)),
  };
}

/** The parts as a map, unchecked. It keeps the uplift of `base` if the levels are the same. */
export function joinMap({ width, height, grids, details }: MapParts, base: IsoMap): IsoMap {
  const [terrain, relief, blocked, levels, steps] = grids;
  const plain = { ...Object.fromEntries(details), width, height, terrain, relief, blocked };
  const map = withClosedSteps(plain as IsoMap, steps as Uint8Array);
  if (levels === base.uplift?.levels) return { ...map, uplift: base.uplift };
  return withUplift(map, levels as Int8Array);
}
