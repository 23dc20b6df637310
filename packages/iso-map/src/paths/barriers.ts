// A barrier forbids a step between two tiles, whatever they cost: a closed step, or a cliff.
import { reliefAt } from '../map/relief';
import { stepOffset, stepX, stepY } from './directions';
import type { Cliffs, CostMap } from './model';

/** Heights that differ by less than this differ only by rounding. */
const HEIGHT_TOLERANCE = 1e-9;

export const hasBarriers = (map: CostMap): boolean =>
  map.closedSteps !== undefined || map.cliffs !== undefined;

export const heightOf = (cliffs: Cliffs, terrain: Uint8Array, tile: number): number =>
  cliffs.bases[terrain[tile]] + reliefAt(cliffs, tile) * cliffs.scales[terrain[tile]];

export const isTooSteep = ({ maxClimb, maxDrop }: Cliffs, rise: number): boolean =>
  rise > maxClimb + HEIGHT_TOLERANCE || -rise > maxDrop + HEIGHT_TOLERANCE;

/** Whether a barrier lies between a tile and its neighbour on the map, going that way. */
export function isBarred(map: CostMap, tile: number, direction: number): boolean {
  const { width, terrain, closedSteps, cliffs } = map;
  if (closedSteps && !(direction & 1) && closedSteps[tile] & (1 << (direction >> 1))) return true;
  if (!cliffs) return false;
  const next = tile + stepOffset(direction, width);
  return isTooSteep(cliffs, heightOf(cliffs, terrain, next) - heightOf(cliffs, terrain, tile));
}

/** Whether no tile of the unit meets a barrier in this step. Its parts off the map meet none. */
function isClear(map: CostMap, x: number, y: number, direction: number): boolean {
  const { width, height, options } = map;
  const [dx, dy] = [stepX(direction), stepY(direction)];
  const right = Math.min(x + options.unitSize, width, width - dx);
  const bottom = Math.min(y + options.unitSize, height, height - dy);
  for (let row = Math.max(y, 0, -dy); row < bottom; row++) {
    for (let column = Math.max(x, 0, -dx); column < right; column++) {
      if (isBarred(map, row * width + column, direction)) return false;
    }
  }
  return true;
}

/** Whether barriers allow the unit this step. A diagonal one needs both ways round its corners. */
export function mayStep(map: CostMap, x: number, y: number, direction: number): boolean {
  if (!hasBarriers(map)) return true;
  if (!isClear(map, x, y, direction)) return false;
  if (!(direction & 1)) return true;
  const [left, right] = [direction - 1, (direction + 1) & 7];
  return (
    isClear(map, x, y, left) &&
    isClear(map, x, y, right) &&
    isClear(map, x + stepX(left), y + stepY(left), right) &&
    isClear(map, x + stepX(right), y + stepY(right), left)
  );
}
