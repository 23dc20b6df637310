import { canSee } from '../../fog/internal';
import { Length, lengthOf, tileOf } from '../geometry';
import { Flag, Need, Status } from '../model';
import { Seconds } from '../orders/duties';
import { Gist } from '../orders/gist';
import type { FollowOrder } from '../orders/model';
import { followingRange } from '../planning/zone';
import { stand, tellOnce, waitFor } from '../progress';
import { occludersOf } from '../queries/occluders';
import type { Step } from '../step';
import { Hindrance, Steering, steer } from './steer';
import { loseGround, spentOn } from './wary';

/** Whether a follower, were it at this point, would be where its order wants it. */
export function isNearQuarry(step: Step, slot: number, x: number, y: number, margin = 0): boolean {
  const quarry = step.quarries[slot];
  const distance = lengthOf(step.x[quarry] - x, step.y[quarry] - y);
  if (distance > followingRange(step, slot) - margin) return false;
  if (step.gists[slot] === Gist.Follow || !(step.orders[slot] as FollowOrder).inSight) return true;
  const occluders = step.occluders ?? occludersOf(step.map);
  return canSee(occluders, tileOf(x), tileOf(y), tileOf(step.x[quarry]), tileOf(step.y[quarry]));
}

/** Stops a follower that is in range, and starts one that no longer is. Returns whether it stays put. */
export function keepNear(step: Step, slot: number): boolean {
  const { x, y, statuses } = step;
  const quarry = step.quarries[slot];
  const status = statuses[slot];
  if (status === Status.Berthing) return false;
  const isNear = isNearQuarry(step, slot, x[slot], y[slot], leadOf(step, slot));
  if (isNear && status !== Status.Near) {
    stand(step, slot, Status.Near, Seconds.Easing);
    step.routes[slot] = null;
    tellOnce(step, slot, 'arrived');
  } else if (!isNear && status === Status.Near) stand(step, slot, Status.Chasing);
  else if (status === Status.Crowded) tellOnce(step, slot, 'waiting');
  if (statuses[slot] === Status.Near || statuses[slot] === Status.Chasing) {
    step.aimX[slot] = x[quarry];
    step.aimY[slot] = y[quarry];
  }
  return isNear;
}

/** How much nearer than its range a follower keeps to a quarry that is yet to move in this step. */
function leadOf(step: Step, slot: number): number {
  const quarry = step.quarries[slot];
  const isYetToMove = quarry > slot && step.flags[quarry] & Flag.Follows;
  if (!isYetToMove || step.statuses[quarry] < Status.Leaving) return 0;
  const room = followingRange(step, slot) - step.radii[slot] - step.radii[quarry] - Length.Touch;
  return Math.min((step.speeds[quarry] * step.seconds) / step.costs[quarry], Math.max(room, 0));
}

/** Goes straight at the quarry until it is in range. Returns the stride that is left. */
export function chase(step: Step, slot: number, fullStride: number): number {
  const { x, y, costs } = step;
  const quarry = step.quarries[slot];
  const lead = leadOf(step, slot);
  const wanted = followingRange(step, slot) - lead - 2 * Length.Hair;
  let stride = fullStride;
  while (stride > Length.Hair && step.statuses[slot] === Status.Chasing) {
    const dx = x[quarry] - x[slot];
    const dy = y[quarry] - y[slot];
    const distance = lengthOf(dx, dy);
    // In range and still here, it is looking for a line of sight.
    const gap = distance > wanted + Length.Hair ? distance - wanted : distance;
    const cost = costs[slot];
    const longest = Math.min(stride / cost, Steering.MaxLength);
    const length = Math.min(gap, longest);
    const hindrance =
      length &&
      steer(
        step,
        slot,
        (dx * length) / distance,
        (dy * length) / distance,
        Number.MAX_VALUE,
        false,
      );
    if (!length || isNearQuarry(step, slot, x[slot], y[slot], lead)) {
      tellOnce(step, slot, 'arrived');
      return 0;
    }
    const spent = spentOn(hindrance, length, longest);
    stride -= spent * cost;
    if (hindrance === (Hindrance.Wall | Hindrance.Halt)) waitFor(step, slot, Need.Route);
    else loseGround(step, slot, hindrance, spent);
  }
  return stride;
}
