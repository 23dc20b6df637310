import { Flag, Need, type Position, type Route, Status } from '../model';
import { listBody } from '../motion/bodies';
import { isNearQuarry } from '../motion/chase';
import { Seconds } from '../orders/duties';
import { aheadOf, arrive, setOut, stand, tellOnce, waitFor } from '../progress';
import { placeOf, positionOf, type Step } from '../step';
import { crowdRadius, endOf, joinCrowd } from './crowd';
import { turnsThrough } from './follow';
import { findOtherGoals } from './nearest';
import { findSpot, isSpotFree, type SpotSearch } from './spots';
import { gapTo, type Zone, zoneAround, zoneOf } from './zone';

// A unit claims a free spot, its berth, before it comes to rest. So a crowd has nothing to sort out
// afterwards, and those who have arrived are never pushed out of range.

/** How many tiles a search for a spot may look at. */
enum Tiles {
  InRange = 16_384,
  InCrowd = 1024,
  /** A follower looks often, and its quarry may move. */
  NearQuarry = 128,
}

/** How far outside a zone the way round to its other side may lead, in tiles. */
const LEEWAY = 1.5;

/** Finds a unit that is near its goal a spot there or, if there is no room, one to wait on. */
export function planBerth(step: Step, slot: number): void {
  if (step.statuses[slot] === Status.Idle) makeRoom(step, slot, Status.Idle);
  else if (step.flags[slot] & Flag.Follows) berthNearQuarry(step, slot);
  else {
    const zone = zoneOf(step, slot);
    if (zone.range) berthInRange(step, slot, zone);
    else berthInCrowd(step, slot);
  }
}

function berthNearQuarry(step: Step, slot: number): void {
  const found = positionOf(step, step.quarries[slot]);
  const accepts = (x: number, y: number): boolean => isNearQuarry(step, slot, x, y);
  const way = lookIn(step, slot, zoneOf(step, slot), { maxTiles: Tiles.NearQuarry, accepts });
  if (way) goToSpot(step, slot, way, { after: Status.Chasing, found });
  else settle(step, slot, Status.Crowded);
}

function berthInRange(step: Step, slot: number, zone: Zone): void {
  if (berthIn(step, slot, zone)) return;
  const order = step.orders[slot];
  if (order?.kind === 'nearest') {
    const others = findOtherGoals(step, slot, order, { x: zone.left, y: zone.top });
    if (others.some((goal) => berthIn(step, slot, zoneAround(goal, zone.range), goal))) return;
  }
  if (step.statuses[slot] === Status.Crowded) settle(step, slot, Status.Crowded);
  else makeRoom(step, slot, Status.Crowded);
}

/** Sends a unit to a free spot in a zone, and returns whether there is one. */
function berthIn(step: Step, slot: number, zone: Zone, found?: Position): boolean {
  // Once one has found a zone full, the others need not look in this step.
  const { x, y } = placeOf(step, slot);
  const key = JSON.stringify([zone, step.radii[slot], x >> 3, y >> 3]);
  const way = step.memos.has(key) ? null : lookIn(step, slot, zone, { maxTiles: Tiles.InRange });
  if (way) goToSpot(step, slot, way, { after: Status.Arrived, found });
  else step.memos.set(key, null);
  return way !== null;
}

function berthInCrowd(step: Step, slot: number): void {
  const end = endOf(step, slot);
  const zone = zoneAround(end, crowdRadius(step, slot, end));
  const way = lookIn(step, slot, zone, { maxTiles: Tiles.InCrowd });
  joinCrowd(step, end);
  if (way) goToSpot(step, slot, way, { after: Status.Arrived });
  else makeRoom(step, slot, Status.Arrived);
}

function lookIn(
  step: Step,
  slot: number,
  zone: Zone,
  more: Pick<SpotSearch, 'maxTiles' | 'accepts'>,
): Position[] | null {
  const near = positionOf(step, slot);
  const leeway = Math.max(gapTo(zone, near.x, near.y) - zone.range, 0) + LEEWAY;
  return findSpot(step, slot, placeOf(step, slot), {
    zone,
    leeway,
    near,
    maxTiles: more.maxTiles,
    accepts: more.accepts,
  });
}

/** Brings a unit to rest on the nearest free spot, or where it is if there is none. */
export function makeRoom(step: Step, slot: number, after: Status): void {
  const anywhere = zoneAround(positionOf(step, slot), Infinity);
  const isFree = isSpotFree(step, slot);
  const way = isFree ? null : lookIn(step, slot, anywhere, { maxTiles: Tiles.InCrowd });
  if (way) goToSpot(step, slot, way, { after });
  else settle(step, slot, after, isFree || after === Status.Idle ? 0 : Seconds.Easing);
}

function goToSpot(
  step: Step,
  slot: number,
  way: readonly Position[],
  more: Pick<Route, 'after' | 'found'>,
): void {
  const waypoints = [positionOf(step, slot), ...turnsThrough(step, slot, way)];
  const { found, barredBy } = step.routes[slot] ?? {};
  const aside = aheadOf(step, slot);
  setOut(
    step,
    slot,
    { waypoints, cost: 0, aside, barredBy, found: more.found ?? found, after: more.after },
    Status.Berthing,
  );
  const { x, y } = waypoints[waypoints.length - 1];
  listBody(step, slot, x, y);
}

/** Ends a unit's walk, with the status that it is to have where it now stands. */
export function settle(step: Step, slot: number, status: Status, easing = 0): void {
  const route = step.routes[slot];
  const isOver =
    status === Status.Idle || (status !== Status.Barred && step.flags[slot] & Flag.Follows);
  const aside = status === Status.Arrived ? [endOf(step, slot)] : aheadOf(step, slot);
  step.routes[slot] = isOver
    ? null
    : { waypoints: [], cost: 0, aside, found: route?.found, barredBy: route?.barredBy };
  if (status === Status.Arrived) arrive(step, slot, easing);
  else stand(step, slot, status);
  if (status === Status.Crowded) tellOnce(step, slot, 'waiting');
}

/** For a unit that cannot get to the spot that it claimed. It has arrived only if it is in range. */
export function fallShort(step: Step, slot: number): void {
  const after = step.routes[slot]?.after as Status;
  const zone = after === Status.Arrived ? zoneOf(step, slot) : null;
  const isShort =
    after === Status.Chasing ||
    (zone?.range && gapTo(zone, step.x[slot], step.y[slot]) > zone.range);
  if (isShort) waitFor(step, slot, Need.Detour);
  else settle(step, slot, after);
}
