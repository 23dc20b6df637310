import { groundCost, type Pathfinder, tileCost } from '../../paths/internal';
import { Length, lengthOf, tileOf } from '../geometry';
import { Flag, Status } from '../model';
import { canStep } from '../planning/line';
import { moverOf, type Step } from '../step';
import { relistBody } from './bodies';
import { enterTile } from './pickups';
import { reachAim } from './reach';

/**
 * Walks a unit to its aim tile by tile (the grid traversal of Amanatides and Woo), paying each
 * tile's cost for the length that lies in it. So one long step goes where many short ones would.
 * `reserve` is the stride that it has beyond this one. Returns what is left of this one.
 */
export function walkToAim(
  step: Step,
  slot: number,
  fullStride: number,
  reserve: number,
  speed: number,
): number {
  const { pathfinder, shift } = moverOf(step, slot);
  const isLeaving = step.statuses[slot] === Status.Leaving;
  const fromX = step.x[slot];
  const fromY = step.y[slot];
  const aimX = step.aimX[slot] - shift;
  const aimY = step.aimY[slot] - shift;
  let x = fromX - shift;
  let y = fromY - shift;
  let column = tileOf(x);
  let row = tileOf(y);
  let stride = fullStride;
  let isThere = false;
  for (;;) {
    // Find the share of the way to the aim at which the unit leaves this tile.
    const dx = aimX - x;
    const dy = aimY - y;
    const stepX = Math.sign(tileOf(aimX) - column) | 0;
    const stepY = Math.sign(tileOf(aimY) - row) | 0;
    const exitX = stepX ? (column + stepX / 2 - x) / dx || 0 : 1;
    const exitY = stepY ? (row + stepY / 2 - y) / dy || 0 : 1;
    const exit = Math.min(exitX, exitY);

    // Go that far, or as far as the stride lasts.
    const whole =
      lengthOf(dx, dy) * (isLeaving ? wadingCost(pathfinder, column, row) : step.costs[slot]);
    const runsOut = stride < exit * whole - Length.Hair;
    const share = runsOut ? stride / whole : exit;
    x += dx * share;
    y += dy * share;
    stride = runsOut ? 0 : Math.max(stride - exit * whole, 0);
    step.now = speed ? step.seconds - (stride + reserve) / speed : 0;
    isThere = !runsOut && !stepX && !stepY;
    if (runsOut || isThere) break;

    // Enter the next tile, unless the map has changed since the route was found.
    const moveX = exitX < exit + Length.Hair ? stepX : 0;
    const moveY = exitY < exit + Length.Hair ? stepY : 0;
    const isOpen = tileCost(pathfinder, column + moveX, row + moveY) < Infinity;
    if (!isLeaving && !(isOpen && canStep(pathfinder, column, row, moveX, moveY))) {
      step.flags[slot] |= Flag.OffLine;
      break;
    }
    if (isOpen) enterTile(step, slot, column, row, column + moveX, row + moveY);
    column += moveX;
    row += moveY;
  }
  // On an edge, rounding must not put the unit on the wrong side.
  step.x[slot] = isThere ? step.aimX[slot] : keepWithin(x, column) + shift;
  step.y[slot] = isThere ? step.aimY[slot] : keepWithin(y, row) + shift;
  relistBody(step, slot, fromX, fromY);
  if (isThere) reachAim(step, slot, true);
  return stride;
}

function keepWithin(coordinate: number, tile: number): number {
  return Math.max(tile - 0.5, Math.min(coordinate, tile + 0.5 - Length.Hair));
}

/** On its way out of a footprint a unit pays for the ground beneath, and out of a lake it pays 1. */
function wadingCost(pathfinder: Pathfinder, column: number, row: number): number {
  const cost = column < 0 || row < 0 ? Infinity : groundCost(pathfinder, column, row);
  return cost === Infinity ? 1 : cost;
}
