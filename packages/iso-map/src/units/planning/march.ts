import type { Tile } from '../../map/model';
import { areConnected, findClosestApproach, findPath, type Path } from '../../paths/internal';
import { distanceBetween, lengthOf, shifted } from '../geometry';
import type { Position } from '../model';
import type { MarchOrder } from '../orders/model';
import { setOut } from '../progress';
import { type Mover, moverOf, placeAt, placeOf, positionOf, type Step } from '../step';
import { companyOf } from './company';
import { turnsThrough } from './follow';
import { hasClearance, isLegShut, legCost } from './line';
import { pullStraight } from './straighten';
import { canShare, searchWork, spend, tracingWork } from './work';

/** A member keeps its place beside a leg of the group's route unless that costs this many times more. */
const MAX_LANE_COST = 1.25;
/** The shares of its offset that a member tries in turn, where the ground has no room for the whole formation. */
const SHRINKING = [1, 0.75, 0.5, 0.25];

/** Finds one route for the members of a group that can reach each other, and gives each a lane beside it. */
export function planMarch(step: Step, first: number, order: MarchOrder): void {
  const mover = moverOf(step, first);
  const { pathfinder, shift } = mover;
  const home = placeOf(step, first);
  const members = companyOf(step, first).filter((slot) => {
    const place = placeOf(step, slot);
    return areConnected(pathfinder, home, place) && areConnected(pathfinder, place, home);
  });
  const { x, y } = placeAt(mover, order);
  const goal = {
    x: Math.max(Math.min(x, pathfinder.width - 1), 0),
    y: Math.max(Math.min(y, pathfinder.height - 1), 0),
  };
  const path = findClosestApproach(
    pathfinder,
    placeOf(step, findMiddleMember(step, members)),
    goal,
  ) as Path;
  spend(step.budget, searchWork(pathfinder, path));
  const turns = pullStraight(pathfinder, path.tiles).map((turn) => shifted(turn, shift));
  for (const slot of members) {
    if (slot !== first && !canShare(step.budget)) return;
    const waypoints = findLane(step, slot, turns.length > 1 ? turns.slice(1) : turns);
    setOut(step, slot, { waypoints: [positionOf(step, slot), ...waypoints], cost: path.cost });
    spend(step.budget, tracingWork(path) / 2);
  }
}

function findMiddleMember(step: Step, members: readonly number[]): number {
  const mean = (column: Float64Array): number =>
    members.reduce((sum, slot) => sum + column[slot], 0) / members.length;
  const center = { x: mean(step.x), y: mean(step.y) };
  const distanceOf = (slot: number): number => distanceBetween(positionOf(step, slot), center);
  return members.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
}

/** A member's own waypoints: beside each turn of the group's, as far as the ground allows, or else on it. */
function findLane(step: Step, slot: number, turns: readonly Position[]): Position[] {
  const mover = moverOf(step, slot);
  const { offset } = step.orders[slot] as MarchOrder;
  const beside = (turn: Position, share: number): Position => ({
    x: turn.x + offset.x * share,
    y: turn.y + offset.y * share,
  });
  const width = lengthOf(offset.x, offset.y);
  const end = turns[turns.length - 1];
  const post =
    SHRINKING.map((share) => beside(end, share)).find((it) => isBeside(mover, end, it)) ?? end;

  const lane: Position[] = [];
  let from = positionOf(step, slot);
  for (const [i, turn] of turns.entries()) {
    const isLast = i === turns.length - 1;
    const limit = MAX_LANE_COST * legCost(mover, from, turn) + width;
    const options = isLast ? [post] : SHRINKING.map((share) => beside(turn, share));
    const own = options.find((it) => {
      const cost = legCost(mover, from, it);
      return cost < Infinity && cost <= limit && isBeside(mover, turn, it);
    });
    if (own) lane.push(own);
    else if (limit < Infinity) lane.push(turn);
    // No line leads on from the lane, so it goes back to the group's route, or first searches for the way there.
    else if (i > 0) lane.push(turns[i - 1], turn);
    else lane.push(...searchWay(step, slot, placeAt(mover, turn)));
    from = lane[lane.length - 1];
  }
  return from === post ? lane : [...lane, post];
}

/** Whether a unit could walk between a turn and a point near it, both ways, with nothing between. */
function isBeside(mover: Mover, turn: Position, point: Position): boolean {
  const corner = mover.pathfinder.options.directions === 4 ? { x: point.x, y: turn.y } : turn;
  const isClear = (a: Position, b: Position): boolean =>
    !isLegShut(mover, a, b) && !isLegShut(mover, b, a);
  return hasClearance(mover, point.x, point.y) && isClear(turn, corner) && isClear(corner, point);
}

function searchWay(step: Step, slot: number, to: Tile): Position[] {
  const { pathfinder } = moverOf(step, slot);
  const path = findPath(pathfinder, placeOf(step, slot), to) as Path;
  spend(step.budget, searchWork(pathfinder, path));
  return turnsThrough(step, slot, path.tiles);
}
