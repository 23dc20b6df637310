import { squaredDistance } from '../../map/shapes';
import type { Pathfinder } from '../model';
import { tileAt } from '../places';

/** Looking further round a goal costs more than it saves. */
const MOST_RINGS = 64;

/**
 * A route to a goal deep in dear ground must enter each square ring of tiles round it. For each
 * that it enters, up to `rings` of them, it pays at least `perRing` more than bare ground costs.
 */
export function surchargeAround(
  pathfinder: Pathfinder,
  goal: number,
  start: number,
): [rings: number, perRing: number] {
  const { width, height, terrain, costs, cheapest } = pathfinder;
  const { x, y } = tileAt(goal, width);
  const reach = Math.sqrt(squaredDistance({ x, y }, tileAt(start, width)));
  const most = Math.min(MOST_RINGS, reach, x, y, width - x, height - y);
  let rings = 0;
  let total = 0;
  // `least` never rises, so the inner rings pay no less than the mean.
  for (let least = Infinity; rings < most; rings++) {
    for (let along = -rings; along <= rings; along++) {
      least = Math.min(
        least,
        costs[terrain[goal + along - rings * width]],
        costs[terrain[goal + along + rings * width]],
        costs[terrain[goal + along * width - rings]],
        costs[terrain[goal + along * width + rings]],
      );
    }
    if (least <= cheapest) break;
    total += least - cheapest;
  }
  return [rings, total / (rings || 1)];
}
