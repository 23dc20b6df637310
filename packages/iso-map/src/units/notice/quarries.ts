import { lengthOf } from '../geometry';
import { Flag, Need, Status } from '../model';
import { isOnClosedGround } from '../orders/duties';
import { isLegShut } from '../planning/line';
import { followingRange } from '../planning/zone';
import { finish, stand, tell } from '../progress';
import { indexSlots, lookUpSlot, type SlotIndex } from '../roster/slots';
import { moverOf, positionOf, type Step } from '../step';

/** Distances to the quarry, in tiles. */
enum Chase {
  /** This near, a chaser sets off without looking whether the way is clear. */
  Blind = 2,
  /** Up to this far, it goes straight if it can, whatever the ground costs. */
  Straight = 16,
  /** Further off than this, one that has been going straight looks for a route. */
  Lost = 24,
  /** A route is searched again when the quarry has gone this far, and this share of the distance. */
  MinDrift = 2.5,
  DriftShare = 0.25,
  /** One that stands, or makes for a free spot, gives that up when the quarry has gone this far. */
  Stir = 0.5,
  /** One that is no further than this out of range looks for a free spot within it. */
  Berth = 3,
}

/** Finds the unit that each follower follows, and decides who goes straight and who needs a route. */
export function noticeQuarries(step: Step): void {
  const { ids, flags, subjects, quarries } = step;
  let index: SlotIndex | undefined;
  for (let slot = 0; slot < ids.length; slot++) {
    if (!(flags[slot] & Flag.Follows)) continue;
    index ??= indexSlots(ids);
    const quarry = lookUpSlot(index, subjects[slot]);
    quarries[slot] = quarry;
    if (isOnClosedGround(step.statuses[slot])) continue;
    if (quarry >= 0) watch(step, slot, quarry);
    else {
      tell(step, slot, 'gone');
      step.routes[slot] = null;
      finish(step, slot);
      // The next order in its queue may be to follow another.
      if (flags[slot] & Flag.Follows) slot--;
    }
  }
}

function watch(step: Step, slot: number, quarry: number): void {
  const { x, y, statuses, needs, flags } = step;
  const status = statuses[slot];
  const isAiming = (flags[slot] & Flag.Aiming) !== 0;
  flags[slot] &= ~Flag.Aiming;
  if (status === Status.Near) return;
  const distance = lengthOf(x[quarry] - x[slot], y[quarry] - y[slot]);
  if (status === Status.Crowded) {
    const hasGone = lengthOf(x[quarry] - step.aimX[slot], y[quarry] - step.aimY[slot]) > Chase.Stir;
    if (!hasGone && !isAiming) return;
    if (!hasGone && distance - followingRange(step, slot) <= Chase.Berth) needs[slot] = Need.Berth;
    else goStraight(step, slot, quarry);
    return;
  }
  const found = status === Status.Chasing ? undefined : step.routes[slot]?.found;
  const drift = found ? lengthOf(x[quarry] - found.x, y[quarry] - found.y) : 0;
  if (status === Status.Berthing) {
    if (drift > Chase.Stir) goStraight(step, slot, quarry);
  } else if (isAiming || drift > Math.max(Chase.MinDrift, distance * Chase.DriftShare)) {
    if (isAiming || needs[slot] !== Need.Route) aim(step, slot, quarry, distance);
  } else if (status === Status.Chasing) {
    step.aimX[slot] = x[quarry];
    step.aimY[slot] = y[quarry];
    if (distance > Chase.Lost + followingRange(step, slot)) needs[slot] = Need.Route;
  }
}

function aim(step: Step, slot: number, quarry: number, distance: number): void {
  const isClear =
    distance <= Math.max(Chase.Blind, followingRange(step, slot)) ||
    (distance <= Chase.Straight &&
      !isLegShut(moverOf(step, slot), positionOf(step, slot), positionOf(step, quarry)));
  // With no route to walk on along, it heads for the quarry until it has one.
  if (isClear || step.statuses[slot] === Status.Waiting) goStraight(step, slot, quarry);
  if (!isClear) step.needs[slot] = Need.Route;
}

function goStraight(step: Step, slot: number, quarry: number): void {
  stand(step, slot, Status.Chasing);
  step.routes[slot] = null;
  step.aimX[slot] = step.x[quarry];
  step.aimY[slot] = step.y[quarry];
}
