import { isOnMap } from '../../map/tiles';
import { areConnected, findNearest, findPath, type Path } from '../../paths/internal';
import { shifted } from '../geometry';
import { Need, type Route } from '../model';
import type { FollowOrder, RouteOrder, ToOrder } from '../orders/model';
import { aheadOf, giveUp, setOut, waitFor } from '../progress';
import { moverOf, placeAt, placeOf, positionOf, type Step } from '../step';
import { shareRoute } from './company';
import { follow, turnsThrough } from './follow';
import { CALL_WORK, searchWork, spend } from './work';
import { entrancesOf, followingRange, type Zone, zoneAround, zoneOfOrder } from './zone';

/** A route of fewer tiles is found as quickly as it could be shared. */
const MIN_SHARED_TILES = 128;
/** Every position is within this of some tile's middle. */
const HALF_DIAGONAL = 0.75;

/** A cheapest route from a unit's place into a zone, paid for from the budget. */
function searchZone(step: Step, slot: number, zone: Zone): Path | null {
  const mover = moverOf(step, slot);
  const start = placeOf(step, slot);
  const goals = entrancesOf(mover, zone, start);
  const path = goals.length ? findNearest(mover.pathfinder, start, goals) : null;
  spend(step.budget, searchWork(mover.pathfinder, path) + goals.length);
  return path;
}

export function planTo(step: Step, slot: number, order: ToOrder): void {
  const zone = zoneOfOrder(step, moverOf(step, slot), order);
  const path = isOnMap(step.map, order) ? searchZone(step, slot, zone) : null;
  follow(step, slot, path);
  if (path && path.tiles.length >= MIN_SHARED_TILES) shareRoute(step, slot, path);
}

/** A route to where the quarry is now. A follower stops as soon as it is in range, wherever the route ends. */
export function planFollowing(step: Step, slot: number, { inSight }: FollowOrder): void {
  const found = positionOf(step, step.quarries[slot]);
  const range = followingRange(step, slot);
  // Right up to the quarry, there is sure to be a line of sight. Across water there may be one too.
  const close =
    inSight || range < 2 * HALF_DIAGONAL ? searchZone(step, slot, zoneAround(found, 0)) : null;
  const path = close ?? searchZone(step, slot, zoneAround(found, range));
  const isInVain = !close && inSight && path?.tiles.length === 1;
  follow(step, slot, isInVain ? null : path, { found });
}

export function planGivenRoute(step: Step, slot: number, { tiles }: RouteOrder): void {
  const mover = moverOf(step, slot);
  // The middle of a unit of even size is on a tile's corner when the unit covers whole tiles.
  const waypoints = mover.shift
    ? tiles.map((it) => shifted(placeAt(mover, it), mover.shift))
    : tiles;
  step.routes[slot] = { waypoints, cost: 0 };
  step.legs[slot] = 0;
  rejoinRoute(step, slot);
}

/** Leads a unit to the first of its waypoints that it can still get to. */
export function rejoinRoute(step: Step, slot: number): void {
  const mover = moverOf(step, slot);
  const { pathfinder } = mover;
  const { waypoints, cost, found, isPartial } = step.routes[slot] as Route;
  const start = placeOf(step, slot);
  const ahead = aheadOf(step, slot);
  const next = ahead.findIndex((waypoint) => {
    const place = placeAt(mover, waypoint);
    return isOnMap(pathfinder, place) && areConnected(pathfinder, start, place);
  });
  const path = next < 0 ? null : findPath(pathfinder, start, placeAt(mover, ahead[next]));
  spend(step.budget, path ? searchWork(pathfinder, path) : CALL_WORK);
  if (!path) {
    if (step.orders[slot]?.kind === 'route') giveUp(step, slot);
    else waitFor(step, slot, Need.Route);
    return;
  }
  const detour = turnsThrough(step, slot, path.tiles).slice(0, -1);
  const origin = waypoints[0] ?? positionOf(step, slot);
  setOut(step, slot, {
    waypoints: [origin, ...detour, ...ahead.slice(next)],
    cost,
    found,
    isPartial,
  });
}
