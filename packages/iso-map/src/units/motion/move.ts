import { Length, lengthOf, tileOf } from '../geometry';
import { Activity, Flag, Need, Status } from '../model';
import { isOnClosedGround } from '../orders/duties';
import type { MarchOrder } from '../orders/model';
import { planNow } from '../planning/plan';
import type { Step } from '../step';
import { relistBody } from './bodies';
import { chase, isNearQuarry, keepNear } from './chase';
import type { Pushes } from './separate';
import { hasHostilesWithin, Steering, steer } from './steer';
import { walkToAim } from './walk';
import { stepWarily } from './wary';

enum Yielding {
  /** The most of its time that a walker spends making way. Below a half, it always gains ground. */
  WalkerShare = 0.3,
  ChaserShare = 0.45,
  /** One that is still pushed by this share of its radius when its easing ends looks for a free spot. */
  Squeezed = 0.25,
}

enum Walking {
  /** Among hostile units, the stride after which a unit looks round again. */
  Lookahead = 2,
  /** So many turns and searches in a row that take no time end a unit's step. */
  MaxStalls = 16,
}

/** Moves every unit: first away from its neighbours, then on its way. Followers go last, to where the others have got. */
export function moveUnits(step: Step, pushes: Pushes): Activity {
  const { x, y, lastX, lastY, statuses, needs, flags, timers } = step;
  const followers: number[] = [];
  for (let slot = 0; slot < statuses.length; slot++) {
    if (flags[slot] & Flag.Follows) followers.push(slot);
    else if (statuses[slot] >= Status.Leaving || timers[slot] > 0) moveUnit(step, slot, pushes);
  }
  for (const slot of followers) {
    step.now = step.seconds;
    if (!isOnClosedGround(statuses[slot])) keepNear(step, slot);
    if (statuses[slot] >= Status.Leaving || timers[slot] > 0) moveUnit(step, slot, pushes);
  }
  step.now = step.seconds;

  let activity = Activity.Still;
  for (let slot = 0; slot < statuses.length; slot++) {
    const isMoving =
      statuses[slot] >= Status.Leaving || x[slot] !== lastX[slot] || y[slot] !== lastY[slot];
    if (isMoving) return Activity.Stirred;
    if (needs[slot] || timers[slot] || flags[slot] & Flag.Aiming) activity = Activity.Pending;
  }
  return activity;
}

function moveUnit(step: Step, slot: number, pushes: Pushes): void {
  const { x, y, statuses, flags, costs } = step;
  const own = step.speeds[slot];
  const speed =
    flags[slot] & Flag.Marches ? Math.min(own, (step.orders[slot] as MarchOrder).pace) : own;
  // How far the unit could go on ground that costs 1.
  let stride = speed * step.seconds;
  if (pushes.pushX[slot] !== 0 || pushes.pushY[slot] !== 0)
    stride -= makeWay(step, slot, pushes, stride);
  if (statuses[slot] < Status.Leaving) return;

  // Most steps end on the open tile where they began, short of the aim.
  if (statuses[slot] === Status.Walking && !(flags[slot] & Flag.OffLine)) {
    const { shift } = step.movers[step.profileIds[slot]];
    const fromX = x[slot];
    const fromY = y[slot];
    const dx = step.aimX[slot] - fromX;
    const dy = step.aimY[slot] - fromY;
    const share = stride / (costs[slot] * lengthOf(dx, dy));
    const toX = fromX + dx * share;
    const toY = fromY + dy * share;
    const isSameTile =
      tileOf(toX - shift) === tileOf(fromX - shift) &&
      tileOf(toY - shift) === tileOf(fromY - shift);
    if (
      share < 1 - Length.Hair &&
      isSameTile &&
      !hasHostilesWithin(step, slot, stride / costs[slot])
    ) {
      x[slot] = toX;
      y[slot] = toY;
      if (step.bodies) relistBody(step, slot, fromX, fromY);
      return;
    }
  }
  travel(step, slot, stride, speed);
}

/** Spends a stride in whichever ways the unit's status calls for, one after another. */
function travel(step: Step, slot: number, fullStride: number, speed: number): void {
  const { statuses, flags } = step;
  for (let stride = fullStride, stalls = 0; stalls < Walking.MaxStalls; ) {
    const before = stride;
    const status = statuses[slot];
    step.now = speed ? step.seconds - stride / speed : 0;
    if (status === Status.Chasing) stride = chase(step, slot, stride);
    else if (status >= Status.Leaving) {
      const part = step.teamCount > 1 ? Math.min(stride, Walking.Lookahead * step.minCost) : stride;
      const isWary =
        status !== Status.Leaving &&
        (flags[slot] & Flag.OffLine || hasHostilesWithin(step, slot, part / step.minCost));
      stride = isWary
        ? stepWarily(step, slot, stride)
        : stride - part + walkToAim(step, slot, part, stride - part, speed);
    } else if (!planNow(step, slot)) return;
    if (stride <= Length.Hair && stride < before) return;
    stalls = stride < before ? 0 : stalls + 1;
  }
}

/** Moves a unit as it is pushed, as far as walls allow, and returns the stride that this used. */
function makeWay(step: Step, slot: number, { pushX, pushY }: Pushes, stride: number): number {
  const status = step.statuses[slot];
  const isWalking = status >= Status.Walking;
  const isEasing = status <= Status.Arrived || status === Status.Near || status === Status.Stuck;
  if (!isWalking && !isEasing) return 0;
  const asked = lengthOf(pushX[slot], pushY[slot]);
  const isEnding = status === Status.Idle && step.timers[slot] <= step.seconds;
  if (isEnding && asked > step.radii[slot] * Yielding.Squeezed) step.needs[slot] = Need.Berth;

  const cost = step.costs[slot];
  const share =
    status === Status.Chasing ? Yielding.ChaserShare : isWalking ? Yielding.WalkerShare : 1;
  const length = Math.min(asked, (stride * share) / cost, Steering.MaxLength);
  const dx = (pushX[slot] * length) / asked;
  const dy = (pushY[slot] * length) / asked;
  const x = step.x[slot];
  const y = step.y[slot];
  if (!length || (status === Status.Near && !isNearQuarry(step, slot, x + dx, y + dy))) return 0;
  // Ground dearer than its own is a wall to a walker, who so keeps to a road.
  step.now = 0;
  const hindrance = steer(step, slot, dx, dy, isWalking ? cost : Number.MAX_VALUE, true);
  // Sliding along something may take a follower out of range, and it would come back for ever.
  if (
    hindrance &&
    status === Status.Near &&
    !isNearQuarry(step, slot, step.x[slot], step.y[slot])
  ) {
    step.x[slot] = x;
    step.y[slot] = y;
    step.costs[slot] = cost;
  }
  step.flags[slot] |= Flag.OffLine;
  return length * cost;
}
