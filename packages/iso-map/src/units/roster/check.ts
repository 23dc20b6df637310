import { FormatError } from '@x/core';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  checkString,
} from '@x/core/internal';
import { MAX_MAP_SIDE, type MapSize } from '../../map/model';
import { tileUnder } from '../../map/tiles';
import { Activity, Flag, Need, type Position, type Route, Status, type Units } from '../model';
import { checkOrder } from '../orders/check';
import { isOnClosedGround } from '../orders/duties';
import { positionOf } from '../step';
import { readDefaultNumbers } from './numbers';
import { readTraits } from './traits';

const MAX_ID = 2 ** 31 - 1;
/** A large unit's middle, or a point that a unit faces, may lie a little off any map. */
const MARGIN = 64;

/** Throws a `FormatError` with the path unless a step could go on from these units on this map. */
export function checkUnits(path: string, units: Units, map: MapSize): void {
  asFormatError(path, () => checkRoster(units));
  const checked = new Set<unknown>([null]);
  for (let slot = 0; slot < units.ids.length; slot++) {
    asFormatError(`${path}[${slot}]`, () => {
      checkUnit(units, slot, map);
      const order = units.orders[slot];
      if (order && !checked.has(order)) checkOrder(order);
      checked.add(order);
      checkDuty(units, slot);
    });
  }
}

function checkRoster({ nextId, turns, activity, seenRules, defaultNumbers }: Units): void {
  checkInteger('nextId', nextId, 0, MAX_ID);
  checkObject('turns', turns);
  checkInteger('turns.urgent', turns.urgent, 0, MAX_ID);
  checkInteger('turns.hopeful', turns.hopeful, 0, MAX_ID);
  checkBoolean('turns.isHopefulOwed', turns.isHopefulOwed);
  checkInteger('activity', activity, Activity.Still, Activity.Stirred);
  checkString('seenRules', seenRules);
  readDefaultNumbers(defaultNumbers);
}

function checkUnit(units: Units, slot: number, map: MapSize): void {
  const { ids, x, y, speeds } = units;
  checkInteger('id', ids[slot], slot ? ids[slot - 1] + 1 : 0, units.nextId - 1);
  checkObject('traits', units.traits[slot]);
  readTraits('unit', { ...units.traits[slot], x: x[slot], y: y[slot], speed: speeds[slot] }, {});
  for (const name in units.numbers) checkNumber(name, units.numbers[name][slot]);
  tileUnder(map, positionOf(units, slot), 'its place');
  checkPoint('its last place', { x: units.lastX[slot], y: units.lastY[slot] });
  checkPoint('its aim', { x: units.aimX[slot], y: units.aimY[slot] });
  checkInteger('status', units.statuses[slot], Status.Idle, Status.Chasing);
  checkInteger('need', units.needs[slot], Need.None, Need.Better);
  checkInteger('leg', units.legs[slot], 0);
  checkNumber('timer', units.timers[slot], 0);
  const route = units.routes[slot];
  if (route) checkRoute(route);
}

function checkRoute({ waypoints, cost, found, aside = [], after, barredBy }: Route): void {
  checkNumber('cost', cost, 0);
  if (!Array.isArray(aside)) throw new TypeError('aside must be an array');
  for (const point of waypoints) checkPoint('a waypoint', point);
  for (const point of aside) checkPoint('a waypoint', point);
  if (found !== undefined) checkPoint('its goal', found);
  if (barredBy !== undefined) checkInteger('barredBy', barredBy);
  if (after !== undefined) {
    checkChoice('after', after, [
      Status.Idle,
      Status.Arrived,
      Status.Crowded,
      Status.Barred,
      Status.Chasing,
    ]);
  }
}

function checkPoint(name: string, point: Position): void {
  checkNumber(`${name}'s x`, point?.x, -MARGIN, MAX_MAP_SIDE + MARGIN);
  checkNumber(`${name}'s y`, point.y, -MARGIN, MAX_MAP_SIDE + MARGIN);
}

/** What a step takes for granted of a unit's status, need, flags, order and route together. */
function checkDuty({ statuses, needs, flags, legs, orders, routes }: Units, slot: number): void {
  const [status, need, order, route] = [statuses[slot], needs[slot], orders[slot], routes[slot]];
  const follows = (flags[slot] & Flag.Follows) !== 0;
  const isOnRoute = status >= Status.Leaving && status <= Status.Berthing;
  const isShuffling =
    status === Status.Idle || (status === Status.Berthing && route?.after === Status.Idle);
  const isBusy = !!order && order.kind !== 'hold';
  const claims = {
    'a waypoint to walk to': !isOnRoute || legs[slot] < (route?.waypoints.length ?? 0),
    'a route': !!route || !(isOnClosedGround(status) || need === Need.Rejoin),
    'a status for its spot': status !== Status.Berthing || route?.after !== undefined,
    'a way out just when it is on closed ground': isOnClosedGround(status)
      ? need <= Need.WayOut
      : need !== Need.WayOut,
    'an order':
      isBusy ||
      isOnClosedGround(status) ||
      (isShuffling && need === Need.Berth) ||
      ((isShuffling || status <= Status.Holding) && !need),
    'a unit to follow': follows
      ? order?.kind === 'follow'
      : order?.kind !== 'follow' || (status === Status.Arrived && !need),
    'to be following':
      follows ||
      (status !== Status.Near && status !== Status.Chasing && route?.after !== Status.Chasing),
    'a group': !(flags[slot] & Flag.Marches) || order?.kind === 'march',
  };
  for (const [claim, holds] of Object.entries(claims)) {
    if (!holds)
      throw new TypeError(`a unit of status ${status} and need ${need} must have ${claim}`);
  }
}

/** Runs the checks of arguments on what a file holds. */
export function asFormatError<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
    const code = error instanceof RangeError ? 'out-of-range' : 'bad-field';
    throw new FormatError(code, `Expected sound data: ${error.message}`, { path });
  }
}
