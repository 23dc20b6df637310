import { Activity, type Columns, Flag, Need, type Route, Status, type Units } from '../model';
import { type KeptOrders, setOrder } from './gist';
import type { Order } from './model';

/** The parts of a roster that say what each unit is about, while an edit or a step writes them. */
export interface Duties
  extends KeptOrders,
    Pick<Columns, 'statuses' | 'needs' | 'flags' | 'timers' | 'setbacks'> {
  readonly routes: (Route | null)[];
}

export enum Seconds {
  /** For this long, a unit that has come to stand eases away from those that it overlaps. */
  Easing = 1,
}

/** The units with a copy of their duties. */
export function beginDuties(units: Units): Units & Duties {
  return {
    ...units,
    statuses: units.statuses.slice(),
    needs: units.needs.slice(),
    flags: units.flags.slice(),
    timers: units.timers.slice(),
    setbacks: units.setbacks.slice(),
    gists: units.gists.slice(),
    subjects: units.subjects.slice(),
    ranges: units.ranges.slice(),
    orders: units.orders.slice(),
    routes: units.routes.slice(),
    activity: Activity.Stirred,
  };
}

export function isOnClosedGround(status: Status): boolean {
  return status >= Status.Trapped && status <= Status.Leaving;
}

/** Whether a unit with an order has yet to carry it out. */
export function isUnderOrders(
  { statuses, orders }: Pick<Units, 'statuses' | 'orders'>,
  slot: number,
): boolean {
  return orders[slot] !== null && statuses[slot] > Status.Arrived;
}

/** Gives a unit a new order. One that is under way walks on until its search has been made. */
export function beginOrder(duties: Duties, slot: number, order: Order): void {
  const { statuses, needs, flags, timers } = duties;
  const status = statuses[slot];
  setOrder(duties, slot, order);
  flags[slot] = (flags[slot] & Flag.OffLine) | flagsFor(order);
  timers[slot] = 0;
  duties.setbacks[slot] = 0;
  if (isOnClosedGround(status)) {
    duties.routes[slot] = { ...(duties.routes[slot] as Route), aside: undefined };
    return;
  }
  const walksOn = status === Status.Walking && order.kind !== 'hold';
  if (!walksOn) duties.routes[slot] = null;
  if (order.kind === 'hold') statuses[slot] = Status.Holding;
  else if (!walksOn) statuses[slot] = Status.Waiting;
  needs[slot] = order.kind === 'hold' ? Need.None : Need.Route;
}

function flagsFor({ kind }: Order): number {
  if (kind === 'follow') return Flag.Follows | Flag.Aiming;
  return kind === 'march' ? Flag.Marches : 0;
}

/** Leaves a unit with no order. One that is leaving closed ground goes on with that. */
export function standIdle(duties: Duties, slot: number): void {
  setOrder(duties, slot, null);
  duties.flags[slot] &= Flag.OffLine;
  if (isOnClosedGround(duties.statuses[slot])) return;
  duties.routes[slot] = null;
  duties.statuses[slot] = Status.Idle;
  duties.needs[slot] = Need.None;
  duties.timers[slot] = Seconds.Easing;
}

/**
 * For a unit that finds itself elsewhere. It takes up its order anew, or a given route where it left
 * off, and forgets an order that it had carried out.
 */
export function restartOrder(duties: Duties, slot: number): void {
  const order = isUnderOrders(duties, slot) ? duties.orders[slot] : null;
  const told = duties.flags[slot] & Flag.ToldArrived;
  const route = duties.routes[slot];
  const hasBegun = isOnClosedGround(duties.statuses[slot])
    ? route?.aside
    : route && duties.needs[slot] !== Need.Route;
  duties.statuses[slot] = Status.Idle;
  if (!order) {
    standIdle(duties, slot);
    return;
  }
  beginOrder(duties, slot, order);
  duties.flags[slot] |= told;
  if (order.kind !== 'route' || !hasBegun) return;
  duties.routes[slot] = route && { ...route, before: undefined };
  duties.needs[slot] = Need.Rejoin;
}
