import { hash } from '../random/seed';
import { lengthOf } from './geometry';
import { Flag, Need, type Position, type Route, Status } from './model';
import { beginOrder, Seconds } from './orders/duties';
import { orderInQueue } from './orders/model';
import type { Step } from './step';

// How a unit goes from one status to the next, and what it tells the game.

export function aimAt(step: Step, slot: number, { x, y }: Position): void {
  step.aimX[slot] = x;
  step.aimY[slot] = y;
}

/** Sets a unit moving to the second waypoint of a route, along a line that is known to be clear. */
export function setOut(step: Step, slot: number, route: Route, status = Status.Walking): void {
  step.routes[slot] = route;
  step.legs[slot] = 1;
  aimAt(step, slot, route.waypoints[1]);
  step.statuses[slot] = status;
  step.needs[slot] = route.isPartial ? Need.Better : Need.None;
  step.timers[slot] = 0;
  step.flags[slot] &= ~(status === Status.Walking ? Flag.OffLine | Flag.ToldStuck : Flag.OffLine);
}

/** The waypoints that a unit has yet to reach, on its route or on the one that it has put aside. */
export function aheadOf(step: Step, slot: number): readonly Position[] {
  const route = step.routes[slot];
  return route?.aside ?? route?.waypoints.slice(step.legs[slot]) ?? [];
}

/** Stops a unit until it has had a search. A new order's search comes before any other. */
export function waitFor(step: Step, slot: number, need: Need): void {
  step.statuses[slot] = Status.Waiting;
  step.timers[slot] = 0;
  askFor(step, slot, need);
}

export function askFor(step: Step, slot: number, need: Need): void {
  if (step.needs[slot] !== Need.Route) step.needs[slot] = need;
}

export function stand(step: Step, slot: number, status: Status, seconds = 0): void {
  step.statuses[slot] = status;
  step.needs[slot] = Need.None;
  step.timers[slot] = seconds;
}

/** Keeps a unit that has come to its aim facing the way that it came from a point. */
export function faceAwayFrom(step: Step, slot: number, from: Position): void {
  const dx = step.x[slot] - from.x;
  const dy = step.y[slot] - from.y;
  const length = lengthOf(dx, dy);
  step.aimX[slot] = step.x[slot] + (length ? dx / length : 1);
  step.aimY[slot] = step.y[slot] + (length ? dy / length : 1);
}

export function tell(
  step: Step,
  slot: number,
  type: 'arrived' | 'stuck' | 'waiting' | 'gone',
): void {
  step.events.push({ event: { type, unit: step.ids[slot] }, time: step.now });
}

/** Gives an event, unless the unit's order has given it already. */
export function tellOnce(step: Step, slot: number, type: 'arrived' | 'stuck' | 'waiting'): void {
  const told =
    type === 'arrived' ? Flag.ToldArrived : type === 'stuck' ? Flag.ToldStuck : Flag.ToldWaiting;
  if (step.flags[slot] & told) return;
  step.flags[slot] |= told;
  tell(step, slot, type);
}

export function giveUp(step: Step, slot: number, status = Status.Stuck): void {
  tellOnce(step, slot, 'stuck');
  stand(
    step,
    slot,
    status,
    status === Status.Stuck && step.statuses[slot] !== status ? Seconds.Easing : 0,
  );
}

/** Ends a unit's order, and begins the next if one is queued. */
export function finish(step: Step, slot: number, easing = 0): void {
  stand(step, slot, Status.Arrived, easing);
  step.flags[slot] &= ~(Flag.Follows | Flag.Aiming | Flag.Marches);
  const queue = step.orders[slot]?.queue;
  if (queue && queue.at + 1 < queue.orders.length) {
    beginOrder(step, slot, orderInQueue(queue.orders, queue.at + 1));
  }
}

export function arrive(step: Step, slot: number, easing = 0): void {
  tellOnce(step, slot, 'arrived');
  finish(step, slot, easing);
}

/** About `seconds`, but each unit's own, so that a crowd does not look again all in one step. */
export function staggered(step: Step, slot: number, seconds: number): number {
  return seconds * (0.5 + (hash(step.ids[slot], 0) & 0xff) / 0xff);
}
