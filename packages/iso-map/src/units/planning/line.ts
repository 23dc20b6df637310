import { canCross, hasBarriers, type Pathfinder, tileCost } from '../../paths/internal';
import { Length, lengthOf, shifted, tileOf } from '../geometry';
import type { Position } from '../model';
import type { Mover } from '../step';

/**
 * What walking a straight line between two places costs: each tile's cost times the length that
 * lies in it. It is `Infinity` if the line takes a step that is closed, or passes too near a tile
 * that is closed or whose index is `avoided`.
 */
export function lineCost(
  pathfinder: Pathfinder,
  from: Position,
  to: Position,
  avoided?: ReadonlySet<number>,
): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!dx && !dy) return 0;
  if (dx && dy && pathfinder.options.directions === 4) return Infinity;
  // u runs along the longer axis, forwards, and v across it.
  const isSteep = Math.abs(dy) > Math.abs(dx);
  const isForwards = (isSteep ? dy : dx) > 0;
  const first = isForwards ? from : to;
  const last = isForwards ? to : from;
  const firstU = isSteep ? first.y : first.x;
  const firstV = isSteep ? first.x : first.y;
  const lastU = isSteep ? last.y : last.x;
  const slope = isSteep ? dx / dy : dy / dx;
  // The clearance is a square, so it reaches this much further across from the next column.
  const overhang = Length.Clearance * Math.abs(slope);
  const leastV = Math.min(firstV, firstV + slope * (lastU - firstU));
  const mostV = Math.max(firstV, firstV + slope * (lastU - firstU));

  let sum = 0;
  for (let u = tileOf(firstU), endU = tileOf(lastU); u <= endU; u++) {
    // The piece of the line in this column of tiles lies in one or two of them.
    const enter = Math.max(u - 0.5, firstU);
    const leave = Math.min(u + 0.5, lastU);
    const low = firstV + slope * ((slope < 0 ? leave : enter) - firstU);
    const high = firstV + slope * ((slope < 0 ? enter : leave) - firstU);
    const lastV = tileOf(Math.min(high + overhang, mostV) + Length.Clearance - Length.Hair);
    for (
      let v = tileOf(Math.max(low - overhang, leastV) - Length.Clearance + Length.Hair);
      v <= lastV;
      v++
    ) {
      const x = isSteep ? v : u;
      const y = isSteep ? u : v;
      const cost = tileCost(pathfinder, x, y);
      if (cost === Infinity || avoided?.has(y * pathfinder.width + x)) return Infinity;
      const inside = Math.min(high, v + 0.5) - Math.max(low, v - 0.5);
      if (high === low) sum += v === tileOf(low) ? cost * (leave - enter) : 0;
      else if (inside > 0) sum += (cost * (leave - enter) * inside) / (high - low);
    }
  }
  return hasBarriers(pathfinder) && crossesBarrier(pathfinder, from, to)
    ? Infinity
    : sum * lengthOf(1, slope);
}

/** Takes the steps from tile to tile that a unit on the line would. */
function crossesBarrier(pathfinder: Pathfinder, from: Position, to: Position): boolean {
  for (let x = tileOf(from.x), y = tileOf(from.y); ; ) {
    const stepX = Math.sign(tileOf(to.x) - x);
    const stepY = Math.sign(tileOf(to.y) - y);
    if (!stepX && !stepY) return false;
    const exitX = stepX ? (x + stepX / 2 - from.x) / (to.x - from.x) : Infinity;
    const exitY = stepY ? (y + stepY / 2 - from.y) / (to.y - from.y) : Infinity;
    const moveX = exitX < exitY + Length.Hair ? stepX : 0;
    const moveY = exitY < exitX + Length.Hair ? stepY : 0;
    if (!canCross(pathfinder, x, y, moveX, moveY)) return true;
    x += moveX;
    y += moveY;
  }
}

/** Whether a step to a neighbour that is open cuts no corner, and is not closed. */
export function canStep(
  pathfinder: Pathfinder,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
): boolean {
  const cutsCorner =
    stepX &&
    stepY &&
    tileCost(pathfinder, x + stepX, y) + tileCost(pathfinder, x, y + stepY) === Infinity;
  return !cutsCorner && (!hasBarriers(pathfinder) || canCross(pathfinder, x, y, stepX, stepY));
}

/** Whether a unit may stand at a position: on open ground, and clear of walls and of closed steps. */
export function hasClearance({ pathfinder, shift }: Mover, x: number, y: number): boolean {
  const column = tileOf(x - shift);
  const row = tileOf(y - shift);
  const towards = (offset: number): number =>
    Math.abs(offset) < 0.5 - Length.Clearance ? 0 : Math.sign(offset);
  const stepX = towards(x - shift - column);
  const stepY = towards(y - shift - row);
  if (
    tileCost(pathfinder, column, row) + tileCost(pathfinder, column + stepX, row + stepY) ===
    Infinity
  )
    return false;
  return (!stepX && !stepY) || canStep(pathfinder, column, row, stepX, stepY);
}

/** As `lineCost`, between two positions of a unit. */
export function legCost({ pathfinder, shift }: Mover, from: Position, to: Position): number {
  return shift
    ? lineCost(pathfinder, shifted(from, -shift), shifted(to, -shift))
    : lineCost(pathfinder, from, to);
}

export function isLegShut(mover: Mover, from: Position, to: Position): boolean {
  return legCost(mover, from, to) === Infinity;
}

/** What walking through the positions in turn costs. */
export function walkingCost(mover: Mover, points: readonly Position[]): number {
  let sum = 0;
  for (let i = 1; i < points.length; i++) sum += legCost(mover, points[i - 1], points[i]);
  return sum;
}
