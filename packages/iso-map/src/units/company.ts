import type { Path } from '../paths/model';
import { findPath } from '../paths/queries/find-path';
import { follow } from './follow';
import { walkingCost } from './line';
import { lengthOf, Status, type TileGoal } from './model';
import { type Step, tileUnder } from './step';
import { pullStraight } from './straighten';
import { searchWork, tracingWork } from './work';

/** A route is shared with units that stand within this share of its length from its start. */
const COMPANY_RADIUS = 0.0625;
/** They join it this many times as far along as they stand off, so that the detour is slight. */
const JOINING_RUN = 3;
/** One whose way would cost more than this many times the route searches for itself. */
const MAX_COMPANY_COST = 1.1;

/**
 * Lets the units nearby that have the same goal join a long route, for a short search each.
 * Returns the work.
 */
export function shareRoute(
  step: Step,
  goal: TileGoal,
  { tiles, cost }: Path,
  budget: number,
): number {
  const { pathfinder, x, y } = step;
  let turns: number[] | undefined;
  let work = 0;
  for (let slot = 0; slot < x.length && work < budget; slot++) {
    if (!needsRouteTo(step, slot, goal)) continue;
    const distance = lengthOf(x[slot] - tiles[0].x, y[slot] - tiles[0].y);
    if (distance > tiles.length * COMPANY_RADIUS) continue;

    const join = Math.ceil(distance * JOINING_RUN);
    const restCost = cost - walkingCost(pathfinder, tiles.slice(0, join + 1));
    const maxCost = cost * MAX_COMPANY_COST - restCost;
    const approach = findPath(pathfinder, tileUnder(step, slot), tiles[join], { maxCost });
    work += searchWork(pathfinder, approach);
    if (!approach) continue;

    // Its way is its own as far as the route's next turn, and the route's from there.
    turns ??= pullStraight(pathfinder, tiles).map((turn) => tiles.indexOf(turn));
    const [next, ...later] = turns.filter((turn) => turn >= join);
    const own = approach.tiles.concat(tiles.slice(join + 1, next + 1));
    const path = { tiles: own, cost: Math.max(approach.cost + restCost, 0) };
    follow(step, slot, path, { onward: later.map((turn) => tiles[turn]) });
    work += tracingWork(path);
  }
  return work;
}

function needsRouteTo(step: Step, slot: number, { to, range }: TileGoal): boolean {
  const status = step.statuses[slot];
  if (status !== Status.Waiting && status !== Status.Rerouting) return false;
  const own = step.journeys[slot]?.goal;
  return !!own && 'to' in own && own.to.x === to.x && own.to.y === to.y && own.range === range;
}
