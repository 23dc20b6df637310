import { tileCost } from '../../paths/internal';
import { Length, lengthOf, shifted, tileOf } from '../geometry';
import { Flag, Need, type Route, Status } from '../model';
import { fallShort } from '../planning/berth';
import { canStep, isLegShut } from '../planning/line';
import { aimAt, waitFor } from '../progress';
import { moverOf, placeAt, placeOf, positionOf, type Step } from '../step';
import { reachAim } from './reach';
import { Hindrance, Steering, steer } from './steer';

/** In tiles that a unit would have walked. */
enum Patience {
  /** After sliding along hostile bodies for this far, it looks for a way round. */
  Length = 1.5,
  /** Being brought to a halt counts so many times over, and walking freely counts this much against. */
  HaltWeight = 4,
  Recovery = 0.25,
}

/** Takes one short, careful step along a route, as in a crowd. Returns the stride that is left. */
export function stepWarily(step: Step, slot: number, stride: number): number {
  const { x, y, aimX, aimY } = step;
  const cost = step.costs[slot];
  const fromX = x[slot];
  const fromY = y[slot];
  const dx = aimX[slot] - fromX;
  const dy = aimY[slot] - fromY;
  const distance = lengthOf(dx, dy);
  const longest = Math.min(stride / cost, Steering.MaxLength);
  const length = Math.min(distance, longest);
  const hindrance =
    length &&
    steer(step, slot, (dx * length) / distance, (dy * length) / distance, Number.MAX_VALUE, false);
  step.flags[slot] |= Flag.OffLine;
  if (hindrance === Hindrance.None && distance - length < Length.Hair) reachAim(step, slot, true);
  else if (hindrance & Hindrance.Wall && !(hindrance & Hindrance.Body)) {
    slideOn(step, slot, fromX, fromY, length);
    sidestep(step, slot);
  } else passWaypoint(step, slot);
  const spent = spentOn(hindrance, length, longest);
  if (step.statuses[slot] >= Status.Walking) loseGround(step, slot, hindrance, spent);
  return stride - spent * cost;
}

/** A move that is held back takes a whole move's time, or a unit a hair from its aim would try millions of times. */
export function spentOn(hindrance: Hindrance, length: number, longest: number): number {
  return hindrance === Hindrance.None ? length : longest;
}

/** Spends on the axis that is free what a wall took of a step, so that no push can outweigh it. */
function slideOn(step: Step, slot: number, fromX: number, fromY: number, length: number): void {
  const { x, y } = step;
  const left = length - lengthOf(x[slot] - fromX, y[slot] - fromY);
  const towards = (gap: number): number => Math.max(-left, Math.min(gap, left));
  const dx = x[slot] === fromX ? 0 : towards(step.aimX[slot] - x[slot]);
  const dy = y[slot] === fromY ? 0 : towards(step.aimY[slot] - y[slot]);
  if (dx || dy) steer(step, slot, dx, dy, Number.MAX_VALUE, false);
}

/** Keeps count of how hostile bodies hold a unit back, and stops it for a detour once that is too much. */
export function loseGround(step: Step, slot: number, hindrance: Hindrance, length: number): void {
  const { timers } = step;
  if (!(hindrance & Hindrance.Body)) {
    timers[slot] = Math.max(timers[slot] - length * Patience.Recovery, 0);
    return;
  }
  timers[slot] += hindrance & Hindrance.Halt ? length * Patience.HaltWeight : length;
  if (timers[slot] < Patience.Length) return;
  if (step.statuses[slot] === Status.Berthing) fallShort(step, slot);
  else waitFor(step, slot, Need.Detour);
}

/**
 * In a crowd, a waypoint's tile counts as reached, as they cannot all pass through its center: if
 * the way on is clear from there.
 */
function passWaypoint(step: Step, slot: number): void {
  const { x, y, aimX, aimY } = step;
  const mover = moverOf(step, slot);
  const { shift } = mover;
  if (tileOf(x[slot] - shift) !== tileOf(aimX[slot] - shift)) return;
  if (tileOf(y[slot] - shift) !== tileOf(aimY[slot] - shift)) return;
  const { waypoints } = step.routes[slot] as Route;
  const waypoint = waypoints[step.legs[slot]];
  const next = waypoints[step.legs[slot] + 1];
  const wasSidestep = waypoint.x !== aimX[slot] || waypoint.y !== aimY[slot];
  if (wasSidestep || (next && !isLegShut(mover, positionOf(step, slot), next)))
    reachAim(step, slot, false);
}

/**
 * A unit has met a wall, having been pushed off its line or as the map changed. It tries the open
 * tile beside it that lies towards its waypoint, and without one waits for a search.
 */
function sidestep(step: Step, slot: number): void {
  const mover = moverOf(step, slot);
  const { x, y } = placeOf(step, slot);
  const route = step.routes[slot] as Route;
  const waypoint = placeAt(mover, route.waypoints[step.legs[slot]]);
  const side = [
    { x: x + Math.sign(waypoint.x - x), y },
    { x, y: y + Math.sign(waypoint.y - y) },
  ].find(
    (it) =>
      (it.x !== x || it.y !== y) &&
      tileCost(mover.pathfinder, it.x, it.y) < Infinity &&
      canStep(mover.pathfinder, x, y, it.x - x, it.y - y),
  );
  if (side) aimAt(step, slot, shifted(side, mover.shift));
  else if (step.statuses[slot] === Status.Berthing) fallShort(step, slot);
  else waitFor(step, slot, step.needs[slot] === Need.Better ? Need.Route : Need.Rejoin);
}
