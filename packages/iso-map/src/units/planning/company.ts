import { findPath, type Path } from '../../paths/internal';
import { lengthOf, shifted } from '../geometry';
import { Need } from '../model';
import { isSameOrder } from '../orders/model';
import { moverOf, placeOf, type Step } from '../step';
import { follow } from './follow';
import { walkingCost } from './line';
import { pullStraight } from './straighten';
import { canShare, searchWork, spend, tracingWork } from './work';

/** A route is shared with units that stand within this share of its length from its start. */
const COMPANY_RADIUS = 0.0625;
/** They join it this many times as far along as they stand off, so that the detour is slight. */
const JOINING_RUN = 3;
/** One whose way would cost more than this many times the route searches for itself. */
const MAX_COMPANY_COST = 1.1;

/** The units that await a route for the same order as this one, and move as it does. */
export function companyOf(step: Step, leader: number): number[] {
  const { needs, orders } = step;
  const { pathfinder } = moverOf(step, leader);
  const company: number[] = [];
  for (let slot = 0; slot < needs.length; slot++) {
    if (needs[slot] !== Need.Route && needs[slot] !== Need.Better) continue;
    if (isSameOrder(orders[slot], orders[leader]) && moverOf(step, slot).pathfinder === pathfinder)
      company.push(slot);
  }
  // The turn is the leader's, so the budget reaches it and then those after it first.
  const first = Math.max(
    company.findIndex((slot) => slot >= leader),
    0,
  );
  return [...company.slice(first), ...company.slice(0, first)];
}

/** Lets the units nearby that have the same goal join a long route, for a short search each. */
export function shareRoute(step: Step, leader: number, { tiles, cost }: Path): void {
  const mover = moverOf(step, leader);
  const { pathfinder, shift } = mover;
  const positions = tiles.map((tile) => shifted(tile, shift));
  let turns: number[] | undefined;
  for (const slot of companyOf(step, leader)) {
    if (!canShare(step.budget)) return;
    const distance = lengthOf(step.x[slot] - positions[0].x, step.y[slot] - positions[0].y);
    if (distance > tiles.length * COMPANY_RADIUS) continue;

    const join = Math.ceil(distance * JOINING_RUN);
    const restCost = cost - walkingCost(mover, positions.slice(0, join + 1));
    const maxCost = cost * MAX_COMPANY_COST - restCost;
    const approach = findPath(pathfinder, placeOf(step, slot), tiles[join], { maxCost });
    spend(step.budget, searchWork(pathfinder, approach));
    if (!approach) continue;

    // Its way is its own as far as the route's next turn, and the route's from there.
    turns ??= pullStraight(pathfinder, tiles).map((turn) => tiles.indexOf(turn));
    const [next, ...later] = turns.filter((turn) => turn >= join);
    const own = approach.tiles.concat(tiles.slice(join + 1, next + 1));
    const path = { tiles: own, cost: Math.max(approach.cost + restCost, 0) };
    follow(step, slot, path, { onward: later.map((turn) => positions[turn]) });
    spend(step.budget, tracingWork(path));
  }
}
