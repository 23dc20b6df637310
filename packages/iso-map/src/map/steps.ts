import type { IsoMap, Tile } from './model';
import { skipBelow } from './stripes';

/** The steps across a tile's edges, in the order of their bits in `closedSteps`. */
export const EDGE_STEPS: readonly Tile[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** No byte of `closedSteps` is this high. */
export const CLOSED_STEPS_LIMIT = 16;

/** A step's bit in `closedSteps`, or 0 if it does not lead to an edge neighbour. */
export function edgeBit(stepX: number, stepY: number): number {
  if (Math.abs(stepX) + Math.abs(stepY) !== 1) return 0;
  return 1 << (stepX ? 1 - stepX : 2 - stepY);
}

/** The map with this grid as its closed steps, or with none if it is all 0. */
export function withClosedSteps<Grids extends Pick<IsoMap, 'closedSteps'>>(
  map: Grids,
  closedSteps: Uint8Array,
): Grids {
  if (closedSteps.subarray(skipBelow(closedSteps, 1)).some(Boolean)) return { ...map, closedSteps };
  const { closedSteps: _, ...rest } = map;
  return rest as Grids;
}
