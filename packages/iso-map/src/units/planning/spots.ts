import { tileCost } from '../../paths/internal';
import { Length, lengthOf } from '../geometry';
import type { Position } from '../model';
import { findBodies, restX, restY } from '../motion/bodies';
import { moverOf, type Step } from '../step';
import { flood, Verdict } from './flood';
import { hasClearance } from './line';
import { CALL_WORK, spend } from './work';
import { gapTo, type Zone } from './zone';

enum Spot {
  /** A tile has five spots a side, this far apart. */
  Pitch = 0.2,
  Outermost = 2,
  /** From a tile's middle to its furthest spot. */
  Reach = 0.57,
  /** Bodies on spots may be this share of their radii apart, which is more than makes them push. */
  Snug = 0.97,
  /** The work of looking at a tile's spots. */
  Work = 12,
}

export interface SpotSearch {
  /** The spot must be within this, and the way to it no further than `leeway` outside. */
  readonly zone: Zone;
  readonly leeway: number;
  readonly maxTiles: number;
  /** Of the free spots of a tile, the one nearest to this is taken. */
  readonly near: Position;
  readonly accepts?: (x: number, y: number) => boolean;
}

/** Whether a unit, where it is, touches nobody who rests or has claimed a spot. */
export function isSpotFree(step: Step, slot: number): boolean {
  if (!step.radii[slot]) return true;
  const { found, foundCount } = findBodies(step, slot, step.x[slot], step.y[slot], 0, false);
  return isClearOf(step, slot, found, foundCount, step.x[slot], step.y[slot]);
}

function isClearOf(
  step: Step,
  slot: number,
  others: Int32Array,
  count: number,
  x: number,
  y: number,
): boolean {
  for (let i = 0; i < count; i++) {
    const dx = restX(step, others[i]) - x;
    const dy = restY(step, others[i]) - y;
    const clear =
      (step.radii[slot] + step.radii[others[i]]) *
      (isHostile(step, slot, others[i]) ? 1 : Spot.Snug);
    if (dx * dx + dy * dy < clear * clear) return false;
  }
  return true;
}

const isHostile = (step: Step, a: number, b: number): boolean =>
  moverOf(step, a).team !== moverOf(step, b).team;

/** The places on the way to the nearest free spot, which ends the list, or `null`. It is paid for from the budget. */
export function findSpot(
  step: Step,
  slot: number,
  start: Position,
  search: SpotSearch,
): Position[] | null {
  const { pathfinder, shift } = moverOf(step, slot);
  const { zone, leeway, maxTiles } = search;
  const spots = new Map<number, Position>();
  const { way, visited } = flood(pathfinder, start, { places: maxTiles, slack: 0 }, (x, y) => {
    const gap = gapTo(zone, x + shift, y + shift) - zone.range;
    if (gap > leeway || tileCost(pathfinder, x, y) === Infinity) return Verdict.Wall;
    if (gap > Spot.Reach && step.teamCount < 2) return Verdict.Pass;
    const { found, foundCount } = findBodies(
      step,
      slot,
      x + shift,
      y + shift,
      Spot.Reach,
      gap > Spot.Reach,
    );
    const spot = gap > Spot.Reach ? null : bestSpotAt(step, slot, x, y, found, foundCount, search);
    const isStart = x === start.x && y === start.y;
    if (!isStart && isHeld(step, slot, x + shift, y + shift, found, foundCount))
      return Verdict.Wall;
    if (!spot) return Verdict.Pass;
    spots.set(y * pathfinder.width + x, spot);
    return lengthOf(spot.x + shift - search.near.x, spot.y + shift - search.near.y);
  });
  spend(step.budget, CALL_WORK / 2 + Spot.Work * visited);
  const end = way?.at(-1);
  return way && end ? [...way, spots.get(end.y * pathfinder.width + end.x) as Position] : null;
}

/** Whether a hostile unit stands in the way through a tile's middle. */
function isHeld(
  step: Step,
  slot: number,
  x: number,
  y: number,
  others: Int32Array,
  count: number,
): boolean {
  for (let i = 0; i < count; i++) {
    const other = others[i];
    if (
      isHostile(step, slot, other) &&
      !Number.isNaN(restX(step, other)) &&
      lengthOf(step.x[other] - x, step.y[other] - y) < step.radii[slot] + step.radii[other]
    ) {
      return true;
    }
  }
  return false;
}

function bestSpotAt(
  step: Step,
  slot: number,
  column: number,
  row: number,
  others: Int32Array,
  count: number,
  { zone, near, accepts }: SpotSearch,
): Position | null {
  const mover = moverOf(step, slot);
  const { shift } = mover;
  let best: Position | null = null;
  let least = Infinity;
  for (let j = -Spot.Outermost; j <= Spot.Outermost; j++) {
    for (let i = -Spot.Outermost; i <= Spot.Outermost; i++) {
      const x = column + i * Spot.Pitch + shift;
      const y = row + j * Spot.Pitch + shift;
      const distance = lengthOf(x - near.x, y - near.y);
      if (distance >= least || gapTo(zone, x, y) > zone.range - Length.Hair) continue;
      if (!isClearOf(step, slot, others, count, x, y) || !hasClearance(mover, x, y)) continue;
      if (accepts && !accepts(x, y)) continue;
      best = { x: x - shift, y: y - shift };
      least = distance;
    }
  }
  return best;
}
