import { checkInteger } from '@x/core/internal';
import type { Tile } from '../../map/model';
import { expectUnits, findSlot, slotOf } from '../arguments';
import { lengthOf, tileOf } from '../geometry';
import { Need, type NewUnit, type Position, Status, type Units } from '../model';
import { isUnderOrders } from '../orders/duties';
import { mapNumbers } from '../roster/numbers';

/**
 * `idle` has no orders left. `waiting` stands until its search has been made or there is room, and
 * `stuck` until a way opens. `leaving` is stepping off closed ground. `near` stands within range of
 * the unit that it follows, and `holding` holds its place.
 */
export type UnitState = 'idle' | 'waiting' | 'walking' | 'stuck' | 'leaving' | 'near' | 'holding';

/** Each state, at the number by which a typed array gives it. */
export const unitStates: readonly UnitState[] = [
  'idle',
  'waiting',
  'walking',
  'stuck',
  'leaving',
  'near',
  'holding',
];

/** All about one unit, with the fields that it was given. */
export interface UnitDetails extends NewUnit {
  readonly state: UnitState;
  /** The direction in which it walks, of length 1, or `null` while it stands. */
  readonly heading: Position | null;
  /** The tile that it was sent `to`, or else the end of its route once that is known, or `null`. */
  readonly goal: Tile | null;
  /** The id of the unit that it follows. Absent if it follows none. */
  readonly following?: number;
}

/**
 * Where a unit is. A unit that does not exist is a `RangeError`.
 *
 * @example
 * ```ts
 * import { createUnits, unitPosition } from '@x/iso-map';
 *
 * unitPosition(createUnits([{ x: 3, y: 4, speed: 2 }]), 0); // { x: 3, y: 4 }
 * ```
 */
export function unitPosition(units: Units, unit: number): Position {
  expectUnits(units);
  const slot = slotOf(units, unit);
  return { x: units.x[slot], y: units.y[slot] };
}

/** A unit's fields and what it is doing, or `null` if no unit has this id. */
export function describeUnit(units: Units, unit: number): UnitDetails | null {
  expectUnits(units);
  checkInteger('unit', unit, 0);
  const slot = findSlot(units, unit);
  if (slot < 0) return null;
  const [x, y, status] = [units.x[slot], units.y[slot], units.statuses[slot]];
  const [dx, dy] = [units.aimX[slot] - x, units.aimY[slot] - y];
  const distance = status >= Status.Leaving ? lengthOf(dx, dy) : 0;
  const order = isUnderOrders(units, slot) ? units.orders[slot] : null;
  return {
    ...units.traits[slot],
    ...mapNumbers(units, (column) => column[slot]),
    x,
    y,
    speed: units.speeds[slot],
    state: stateOf(status),
    heading: distance ? { x: dx / distance, y: dy / distance } : null,
    goal: order && goalOf(units, slot),
    ...(order?.kind === 'follow' && { following: order.target }),
  };
}

function goalOf({ orders, routes, statuses, needs }: Units, slot: number): Tile | null {
  const order = orders[slot];
  const route = routes[slot];
  const isRouted =
    needs[slot] !== Need.Route && statuses[slot] !== Status.Leaving && !route?.isPartial;
  let goal = isRouted ? (route?.found ?? (route?.aside ?? route?.waypoints)?.at(-1)) : undefined;
  if (order?.kind === 'to' || order?.kind === 'march') goal = order;
  if (order?.kind === 'route') goal = order.tiles.at(-1);
  return goal ? { x: tileOf(goal.x), y: tileOf(goal.y) } : null;
}

/** The points at which a walking unit has yet to turn, and its end. Empty while it has no route. */
export function unitRoute(units: Units, unit: number): Position[] {
  expectUnits(units);
  const slot = slotOf(units, unit);
  const status = units.statuses[slot];
  if (status === Status.Chasing) return [{ x: units.aimX[slot], y: units.aimY[slot] }];
  const hasRoute = status >= Status.Walking || units.needs[slot] === Need.Rejoin;
  return (hasRoute && units.routes[slot]?.waypoints.slice(units.legs[slot])) || [];
}

export function stateOf(status: Status): UnitState {
  if (status >= Status.Walking) return 'walking';
  if (status <= Status.Arrived) return 'idle';
  if (status === Status.Trapped || status === Status.Leaving) return 'leaving';
  if (status === Status.Waiting || status === Status.Crowded) return 'waiting';
  if (status === Status.Holding) return 'holding';
  return status === Status.Near ? 'near' : 'stuck';
}
