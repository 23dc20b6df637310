import { MAX_MAP_SIDE } from '../../map/model';
import { tileOf } from '../geometry';
import { type Position, Status } from '../model';
import { memo, positionOf, type Step } from '../step';

/** n bodies that have each taken the next free spot fill a disc of about this × √n radii. */
const PACKING = 1.28;

/** Where a unit's route ends, or ended before it made for a free spot. */
export function endOf(step: Step, slot: number): Position {
  const route = step.routes[slot];
  return (route?.aside ?? route?.waypoints)?.at(-1) ?? positionOf(step, slot);
}

/** The radius within which all who have come to a point, and this unit too, can stand. */
export function crowdRadius(step: Step, slot: number, end: Position): number {
  return step.radii[slot] * PACKING * Math.sqrt((crowdsOf(step).get(keyOf(end)) ?? 0) + 2);
}

/** Counts one more unit in the crowd at a point, for the rest of this step. */
export function joinCrowd(step: Step, end: Position): void {
  const crowds = crowdsOf(step);
  crowds.set(keyOf(end), (crowds.get(keyOf(end)) ?? 0) + 1);
}

function crowdsOf(step: Step): Map<number, number> {
  return memo(step, 'crowds', () => {
    const crowds = new Map<number, number>();
    for (let slot = 0; slot < step.statuses.length; slot++) {
      const status = step.statuses[slot];
      if (status !== Status.Arrived && status !== Status.Berthing) continue;
      const key = keyOf(endOf(step, slot));
      crowds.set(key, (crowds.get(key) ?? 0) + 1);
    }
    return crowds;
  });
}

function keyOf({ x, y }: Position): number {
  return tileOf(y) * MAX_MAP_SIDE + tileOf(x);
}
