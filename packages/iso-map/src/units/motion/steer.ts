import { canCross, hasBarriers, tileCost } from '../../paths/internal';
import { Length, lengthOf, tileOf } from '../geometry';
import { type Mover, moverOf, type Step } from '../step';
import { type Bodies, findBodies, relistBody } from './bodies';
import { enterTile } from './pickups';

/** What a unit came up against, as bits. */
export enum Hindrance {
  None = 0,
  Wall = 1,
  Body = 2,
  /** It could not even slide along. */
  Halt = 4,
}

export enum Steering {
  /** The longest move, in tiles. It cannot carry a unit through a wall or past a body. */
  MaxLength = 0.25,
}

/** Whether hostile bodies are within `reach` of a unit's. */
export function hasHostilesWithin(step: Step, slot: number, reach: number): boolean {
  return findHostiles(step, slot, reach) !== null;
}

function findHostiles(step: Step, slot: number, reach: number): Bodies | null {
  if (step.teamCount < 2 || !step.radii[slot]) return null;
  const bodies = findBodies(step, slot, step.x[slot], step.y[slot], reach, true);
  return bodies.foundCount ? bodies : null;
}

/**
 * Makes one short move that no search has vouched for, sliding along walls and hostile bodies.
 * Ground that costs more than `maxCost` is a wall. A push takes no step that cannot be taken back.
 */
export function steer(
  step: Step,
  slot: number,
  wishX: number,
  wishY: number,
  maxCost: number,
  isPush: boolean,
): Hindrance {
  const mover = moverOf(step, slot);
  const x = step.x[slot];
  const y = step.y[slot];
  const length = lengthOf(wishX, wishY);
  let dx = wishX;
  let dy = wishY;
  let hindrance = Hindrance.None;

  // Turn the move along the rim of a body that is in the way.
  const hostiles = findHostiles(step, slot, length);
  const body = hostiles ? findOverlap(step, slot, hostiles, x + dx, y + dy) : -1;
  if (body >= 0) {
    const rimX = step.y[body] - y;
    const rimY = x - step.x[body];
    const scale = (rimX * dx + rimY * dy < 0 ? -length : length) / lengthOf(rimX, rimY);
    dx = rimX * scale;
    dy = rimY * scale;
    hindrance |= Hindrance.Body;
  }

  // Take each axis in turn, so that a unit slides along a wall.
  const placeX = x - mover.shift;
  const placeY = y - mover.shift;
  if (crossesLine(placeX, dx) && !admits(mover, placeX, placeY, dx, true, maxCost, isPush)) {
    dx = 0;
    hindrance |= Hindrance.Wall;
  }
  if (crossesLine(placeY, dy) && !admits(mover, placeY, placeX + dx, dy, false, maxCost, isPush)) {
    dy = 0;
    hindrance |= Hindrance.Wall;
  }
  if (hostiles && hindrance && findOverlap(step, slot, hostiles, x + dx, y + dy) >= 0) {
    return hindrance | Hindrance.Body | Hindrance.Halt;
  }

  step.x[slot] = x + dx;
  step.y[slot] = y + dy;
  relistBody(step, slot, x, y);
  const column = tileOf(placeX + dx);
  const row = tileOf(placeY + dy);
  if (column !== tileOf(placeX) || row !== tileOf(placeY)) {
    enterTile(step, slot, tileOf(placeX), tileOf(placeY), column, row);
  }
  return 4 * (dx * dx + dy * dy) < length * length ? hindrance | Hindrance.Halt : hindrance;
}

/** A body that the unit would overlap at a point, and more than it does now; or −1. */
function findOverlap(
  step: Step,
  slot: number,
  { found, foundCount }: Bodies,
  toX: number,
  toY: number,
): number {
  const { x, y, radii } = step;
  for (let i = 0; i < foundCount; i++) {
    const other = found[i];
    const distance = lengthOf(toX - x[other], toY - y[other]);
    const isOverlap = distance < radii[slot] + radii[other];
    if (isOverlap && distance < lengthOf(x[slot] - x[other], y[slot] - y[other])) return other;
  }
  return -1;
}

/** Whether a move could bring a unit, or the clearance round it, onto another tile. */
function crossesLine(coordinate: number, move: number): boolean {
  // Those three lines are multiples of the clearance. The 1 keeps the truncated numbers positive.
  return (
    (((coordinate + 1) / Length.Clearance) | 0) !==
    (((coordinate + move + 1) / Length.Clearance) | 0)
  );
}

/** Whether a unit at (u, v) may move along u, which is x or y. */
function admits(
  { pathfinder }: Mover,
  u: number,
  v: number,
  move: number,
  isAlongX: boolean,
  maxCost: number,
  isPush: boolean,
): boolean {
  const sign = move > 0 ? 1 : -1;
  const own = tileOf(u);
  const lead = tileOf(u + move + sign * Length.Clearance);
  if (lead === own) return true;
  for (let side = tileOf(v - Length.Clearance); side <= tileOf(v + Length.Clearance); side++) {
    if (tileCost(pathfinder, isAlongX ? lead : side, isAlongX ? side : lead) > maxCost)
      return false;
  }
  if (!hasBarriers(pathfinder) || (!isPush && tileOf(u + move) === own)) return true;
  const [x, y, stepX, stepY] = isAlongX ? [own, tileOf(v), sign, 0] : [tileOf(v), own, 0, sign];
  return (
    canCross(pathfinder, x, y, stepX, stepY) &&
    (!isPush || canCross(pathfinder, x + stepX, y + stepY, -stepX, -stepY))
  );
}
