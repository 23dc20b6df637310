import type { MapSize } from '../../map/model';
import { tileCost } from '../../paths/internal';
import { tileOf } from '../geometry';
import { type Columns, Flag, Need, Status } from '../model';
import { claimChests } from '../motion/pickups';
import { isOnClosedGround } from '../orders/duties';
import { setOrder } from '../orders/gist';
import { aheadOf, staggered, stand } from '../progress';
import type { Step } from '../step';

/** About how often a unit that waits for room, or for a way, looks again while others move. */
const RETRY_SECONDS = 1;

/**
 * Notes what the ground under each unit costs, lets it pick up a chest there, marks it if the
 * ground is closed, and runs down its timer. A unit that is off the map is a `RangeError`.
 */
export function noticeGround(step: Step): void {
  const { x, y, costs, radii, statuses, timers, movers, profileIds } = step;
  for (let slot = 0; slot < x.length; slot++) {
    const mover = movers[profileIds[slot]];
    const column = tileOf(x[slot] - mover.shift);
    const row = tileOf(y[slot] - mover.shift);
    const cost = tileCost(mover.pathfinder, column, row);
    costs[slot] = cost;
    radii[slot] = mover.radius;
    if (cost === Infinity) noticeClosed(step, slot);
    else claimChests(step, slot, mover, column, row);
    const status = statuses[slot];
    const waits = status === Status.Crowded || status === Status.Barred;
    if (waits) waitOn(step, slot);
    else if (status < Status.Leaving && timers[slot] > 0)
      timers[slot] = Math.max(timers[slot] - step.seconds, 0);
  }
}

export function checkOnMap(
  { ids, x, y }: Pick<Columns, 'ids' | 'x' | 'y'>,
  { width, height }: MapSize,
  from = 0,
  to = ids.length,
): void {
  for (let slot = from; slot < to; slot++) {
    if (x[slot] + 0.5 < width && y[slot] + 0.5 < height) continue;
    const found = `unit ${ids[slot]} is at (${x[slot]}, ${y[slot]})`;
    throw new RangeError(`units must be on the ${width} × ${height} map, but ${found}`);
  }
}

function noticeClosed(step: Step, slot: number): void {
  const { map } = step;
  checkOnMap(step, map, slot, slot + 1);
  if (isOnClosedGround(step.statuses[slot])) return;
  const order = step.orders[slot];
  // Once it has been moved off its goal, it may be sent there again.
  if (step.statuses[slot] === Status.Arrived) setOrder(step, slot, null);
  const isOnGivenRoute =
    order?.kind === 'route' && step.routes[slot] && step.needs[slot] !== Need.Route;
  const aside = isOnGivenRoute ? aheadOf(step, slot) : undefined;
  const { seen } = step.before;
  const before = seen?.map.width === map.width && seen.map.height === map.height ? seen : undefined;
  step.routes[slot] = { waypoints: [], cost: 0, aside, before };
  stand(step, slot, Status.Trapped);
  step.needs[slot] = Need.WayOut;
}

/** In a world where nothing stirs, no room can come free, so the timer is not set again. */
function waitOn(step: Step, slot: number): void {
  const { timers, needs } = step;
  if (timers[slot] === 0) {
    if (step.isStirred && !needs[slot]) timers[slot] = staggered(step, slot, RETRY_SECONDS);
    return;
  }
  timers[slot] = Math.max(timers[slot] - step.seconds, 0);
  if (timers[slot] > 0) return;
  if (step.statuses[slot] === Status.Barred) needs[slot] = Need.Detour;
  else if (step.flags[slot] & Flag.Follows) step.flags[slot] |= Flag.Aiming;
  else needs[slot] = Need.Berth;
}
