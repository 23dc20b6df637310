// A barrier forbids a step between two tiles, whatever they cost: a closed step, or a cliff.
import { reliefAt } from '../map/relief';
import { bit, stepOffset, stepX, stepY } from './directions';
import type { Cliffs, CostMap } from './model';

/** Heights that differ by less than this differ only by rounding. */
const HEIGHT_TOLERANCE = 1e-9;

export const hasBarriers = (map: CostMap): boolean =>
  map.closedSteps !== undefined || map.cliffs !== undefined;

/** A byte of `closedSteps` as a set of directions: its four bits, spread out. */
export const barredByFences = (closed: number): number =>
  (closed & 1) | ((closed & 2) << 1) | ((closed & 4) << 2) | ((closed & 8) << 3);

export const heightOf = (cliffs: Cliffs, terrain: Uint8Array, tile: number): number =>
  cliffs.bases[terrain[tile]] + reliefAt(cliffs, tile) * cliffs.scales[terrain[tile]];

export const isTooSteep = ({ maxClimb, maxDrop }: Cliffs, rise: number): boolean =>
  rise > maxClimb + HEIGHT_TOLERANCE || -rise > maxDrop + HEIGHT_TOLERANCE;

/** Whether a barrier lies between a tile and its neighbour on the map, going that way. */
export function isBarred(map: CostMap, tile: number, direction: number): boolean {
  const { width, terrain, closedSteps, cliffs } = map;
  if (closedSteps && barredByFences(closedSteps[tile]) & bit(direction)) return true;
  if (!cliffs) return false;
  const next = tile + stepOffset(direction, width);
  return isTooSteep(cliffs, heightOf(cliffs, terrain, next) - heightOf(cliffs, terrain, tile));
}

/** Tells whether a barrier in some ground stops the unit going one way from a place. */
export type Stops<Ground> = (ground: Ground, x: number, y: number, direction: number) => boolean;

/** Whether a step is allowed. A diagonal one needs both ways round its corners too. */
export function isAllowed<Ground>(
  stops: Stops<Ground>,
  ground: Ground,
  x: number,
  y: number,
  direction: number,
): boolean {
  if (stops(ground, x, y, direction)) return false;
  if (!(direction & 1)) return true;
  const left = direction - 1;
  const right = (direction + 1) & 7;
  return !(
    stops(ground, x, y, left) ||
    stops(ground, x, y, right) ||
    stops(ground, x + stepX(left), y + stepY(left), right) ||
    stops(ground, x + stepX(right), y + stepY(right), left)
  );
}

/** Whether the map's barriers allow the unit this step. */
export const mayStep = (map: CostMap, x: number, y: number, direction: number): boolean =>
  !hasBarriers(map) || isAllowed(stopsAnyTile, map, x, y, direction);

/** Each tile of a large unit makes the step. Its parts off the map meet no barrier. */
function stopsAnyTile(map: CostMap, x: number, y: number, direction: number): boolean {
  const { width, height, options } = map;
  const dx = stepX(direction);
  const dy = stepY(direction);
  const right = Math.min(x + options.unitSize, width, width - dx);
  const bottom = Math.min(y + options.unitSize, height, height - dy);
  for (let row = Math.max(y, 0, -dy); row < bottom; row++) {
    for (let column = Math.max(x, 0, -dx); column < right; column++) {
      if (isBarred(map, row * width + column, direction)) return true;
    }
  }
  return false;
}
