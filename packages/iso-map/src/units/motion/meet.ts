import { distanceBetween, lengthOf } from '../geometry';
import { Flag, Need, type Route, Status } from '../model';
import { isSameOrder } from '../orders/model';
import { crowdRadius, endOf } from '../planning/crowd';
import { setbacksHere } from '../planning/setbacks';
import { zoneOf } from '../planning/zone';
import { askFor, staggered, stand } from '../progress';
import { moverOf, positionOf, type Step } from '../step';
import type { Pushes } from './separate';

enum Queueing {
  /** Two followers queue if their quarries are this near each other. */
  SameQuarry = 3,
  /** One is in front of another if the cosine of its bearing is more than this. */
  Ahead = 0.5,
  /** About how long one that has had to stop waits before it looks for a way round. */
  Seconds = 0.4,
}

/** Whether a walker should heed the friend that it touches, who stands where it is going. */
export function holdsUp(step: Step, walker: number, stander: number): boolean {
  const { statuses, orders, flags } = step;
  const status = statuses[stander];
  if (moverOf(step, walker).team !== moverOf(step, stander).team) return false;
  if (statuses[walker] === Status.Chasing) {
    const isQueueing =
      (status === Status.Near || status === Status.Crowded) && flags[stander] & Flag.Follows;
    return !!isQueueing && isInFront(step, walker, stander);
  }
  if (statuses[walker] !== Status.Walking || flags[walker] & (Flag.Follows | Flag.Marches))
    return false;
  if (status === Status.Crowded || status === Status.Barred)
    return isSameOrder(orders[walker], orders[stander]);
  const route = step.routes[walker] as Route;
  return (
    status === Status.Arrived &&
    step.legs[walker] === route.waypoints.length - 1 &&
    !route.isPartial
  );
}

/** One that must get nearer than the other does, as a swordsman behind an archer, passes through. */
function isInFront({ x, y, aimX, aimY, ranges }: Step, chaser: number, other: number): boolean {
  if (ranges[other] > ranges[chaser]) return false;
  if (lengthOf(aimX[other] - aimX[chaser], aimY[other] - aimY[chaser]) > Queueing.SameQuarry)
    return false;
  const wayX = aimX[chaser] - x[chaser];
  const wayY = aimY[chaser] - y[chaser];
  const dx = x[other] - x[chaser];
  const dy = y[other] - y[chaser];
  return wayX * dx + wayY * dy > Queueing.Ahead * lengthOf(wayX, wayY) * lengthOf(dx, dy);
}

/**
 * Lets each unit that has come up against the crowd at its goal look for a free spot, so that the
 * crowd spreads round the goal and nobody pushes on into it.
 */
export function meetCrowds(step: Step, { met }: Pushes): void {
  for (let slot = 0; slot < step.ids.length; slot++) {
    const other = met[slot];
    if (other < 0) continue;
    if (step.statuses[slot] === Status.Chasing) {
      stand(
        step,
        slot,
        Status.Crowded,
        step.isStirred ? staggered(step, slot, Queueing.Seconds) : 0,
      );
    } else if (step.statuses[other] === Status.Barred) {
      if (!setbacksHere(step, slot)) askFor(step, slot, Need.Detour);
    } else if (isAtCrowd(step, slot, other)) askFor(step, slot, Need.Berth);
  }
}

function isAtCrowd(step: Step, slot: number, other: number): boolean {
  if (step.needs[slot] === Need.Route || step.orders[slot]?.kind === 'explore') return false;
  if (zoneOf(step, slot).range) return isSameOrder(step.orders[slot], step.orders[other]);
  const end = endOf(step, slot);
  return (
    distanceBetween(end, positionOf(step, slot)) <=
    crowdRadius(step, slot, end) + 2 * step.radii[slot]
  );
}
