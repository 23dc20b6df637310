import { MAX_MAP_SIDE } from '../../map/model';
import { tileOf } from '../geometry';
import type { Step } from '../step';

// A search knows tiles and not bodies, so it may find a way that a unit cannot squeeze through. Counting
// how often the unit has been held back in one place lets it give up, and the world come to rest.

enum Setback {
  /** After so many in one place, a unit is barred until the bodies round it change. */
  Most = 3,
  /** The count is the lowest digit to this base, and the tile's index the rest. */
  Base = 4,
}

/** In tiles. */
const SAME_PLACE = 3;

/** How often hostile bodies have held a unit back about where it is now. */
export function setbacksHere({ setbacks, x, y }: Step, slot: number): number {
  const tile = Math.floor(setbacks[slot] / Setback.Base);
  const dx = (tile % MAX_MAP_SIDE) - x[slot];
  const dy = Math.floor(tile / MAX_MAP_SIDE) - y[slot];
  return Math.max(Math.abs(dx), Math.abs(dy)) <= SAME_PLACE ? setbacks[slot] % Setback.Base : 0;
}

/** Counts one more, and returns whether the unit should stop trying. */
export function countSetback(step: Step, slot: number): boolean {
  const count = setbacksHere(step, slot);
  if (count === Setback.Most) return true;
  const tile = tileOf(step.y[slot]) * MAX_MAP_SIDE + tileOf(step.x[slot]);
  step.setbacks[slot] = count ? step.setbacks[slot] + 1 : tile * Setback.Base + 1;
  return false;
}
