import { Flag, Need, type Route, Status } from '../model';
import { restartOrder } from '../orders/duties';
import { settle } from '../planning/berth';
import { isLegShut } from '../planning/line';
import { isSpotFree } from '../planning/spots';
import { aimAt, faceAwayFrom, stand, waitFor } from '../progress';
import { moverOf, type Step } from '../step';

/**
 * Turns a unit that has come to its aim towards the next, or ends its walk. One that is there
 * exactly is on the line of its route again.
 */
export function reachAim(step: Step, slot: number, isExact: boolean): void {
  const { waypoints } = step.routes[slot] as Route;
  const leg = step.legs[slot];
  const waypoint = waypoints[leg];
  const wasSidestep = waypoint.x !== step.aimX[slot] || waypoint.y !== step.aimY[slot];
  if (wasSidestep) aimAt(step, slot, waypoint);
  else if (leg === waypoints.length - 1) {
    faceAwayFrom(step, slot, waypoints[Math.max(leg - 1, 0)]);
    endRoute(step, slot);
  } else {
    const next = waypoints[++step.legs[slot]];
    aimAt(step, slot, next);
    if (step.statuses[slot] === Status.Leaving) return;
    if (isExact && step.needs[slot] === Need.None) step.flags[slot] &= ~Flag.OffLine;
    // No search has vouched for a given route, so each leg is looked at as it begins.
    const isGiven = step.statuses[slot] === Status.Walking && step.orders[slot]?.kind === 'route';
    if (isGiven && isLegShut(moverOf(step, slot), waypoint, next)) waitFor(step, slot, Need.Rejoin);
  }
}

function endRoute(step: Step, slot: number): void {
  const route = step.routes[slot] as Route;
  const status = step.statuses[slot];
  if (status === Status.Leaving) restartOrder(step, slot);
  else if (status === Status.Berthing) settle(step, slot, route.after as Status);
  else if (
    step.needs[slot] === Need.Route ||
    route.isPartial ||
    step.orders[slot]?.kind === 'explore'
  ) {
    waitFor(step, slot, Need.Route);
  } else if (step.flags[slot] & Flag.Follows) {
    stand(step, slot, Status.Chasing);
    step.routes[slot] = null;
  } else if (isSpotFree(step, slot)) settle(step, slot, Status.Arrived);
  else waitFor(step, slot, Need.Berth);
}
