import { hash } from '../../random/seed';
import { bucketOf, Cell, type CellLists, cellOf, listByCell } from '../cells';
import { lengthOf, Slack } from '../geometry';
import { Status } from '../model';
import { stepScratch, unitScratch } from '../scratch';
import { moverOf, type Step } from '../step';
import { holdsUp } from './meet';

/** What each unit's neighbours ask of it in this step. */
export interface Pushes {
  /** How far it should move to be clear of them. */
  readonly pushX: Float64Array;
  readonly pushY: Float64Array;
  /** The slot of a friend that it has come up against, who has stopped for a reason that it shares; or −1. */
  readonly met: Int32Array;
}

enum Separation {
  /** How many units of a bucket one unit heeds, so that a crush costs no more than a crowd. */
  MaxNeighbours = 6,
  /** Each push is turned this much to one side, so that units that meet head on pass each other. */
  Swerve = 0.7,
  /** The cells suit bodies up to this many times the mean. Larger ones look round for themselves. */
  Oversize = 1.5,
}

/** Reynolds's separation: each two units that overlap push each other away. */
export function findPushes(step: Step): Pushes {
  const count = step.ids.length;
  const pushes = stepScratch(count);
  pushes.pushX.fill(0, 0, count);
  pushes.pushY.fill(0, 0, count);
  pushes.met.fill(Cell.Nobody, 0, count);
  if (!step.maxRadius) return pushes;
  const usual = findUsualRadius(step);
  const memory = unitScratch();
  const cells = listByCell(step.x, step.y, 0.5 / usual, memory.crowd);
  memory.crowd = cells;
  const { heads, nexts, buckets } = cells;
  const mask = heads.length - 1;
  for (let slot = 0; slot < count; slot++) {
    if (step.radii[slot] > usual) {
      meetAllAround(step, cells, pushes, usual, slot);
      continue;
    }
    // The rest of its own cell and half of those round it, so that each pair is met once.
    const bucket = buckets[slot];
    const own = nexts[slot];
    const east = heads[(bucket + 1) & mask];
    const southWest = heads[(bucket + Cell.RowStride - 1) & mask];
    const south = heads[(bucket + Cell.RowStride) & mask];
    const southEast = heads[(bucket + Cell.RowStride + 1) & mask];
    if ((own & east & southWest & south & southEast) === Cell.Nobody) continue;
    if (own !== Cell.Nobody) meet(step, nexts, pushes, usual, slot, own);
    if (east !== Cell.Nobody) meet(step, nexts, pushes, usual, slot, east);
    if (southWest !== Cell.Nobody) meet(step, nexts, pushes, usual, slot, southWest);
    if (south !== Cell.Nobody) meet(step, nexts, pushes, usual, slot, south);
    if (southEast !== Cell.Nobody) meet(step, nexts, pushes, usual, slot, southEast);
  }
  return pushes;
}

/** The largest radius that is not oversize. */
function findUsualRadius({ ids, radii, movers, maxRadius }: Step): number {
  if (movers.every(({ radius }) => radius === maxRadius)) return maxRadius;
  let sum = 0;
  let bodies = 0;
  for (let slot = 0; slot < ids.length; slot++) {
    sum += radii[slot];
    bodies += radii[slot] ? 1 : 0;
  }
  const limit = (Separation.Oversize * sum) / bodies;
  return movers.reduce((most, { radius }) => (radius <= limit ? Math.max(most, radius) : most), 0);
}

/** Pushes a unit apart from `first` and from those after that in its bucket, but for the oversize. */
function meet(
  step: Step,
  nexts: Int32Array,
  pushes: Pushes,
  usual: number,
  slot: number,
  first: number,
): void {
  const { x, y, radii } = step;
  for (
    let other = first, seen = 0;
    other !== Cell.Nobody && seen < Separation.MaxNeighbours;
    seen++
  ) {
    const dx = x[slot] - x[other];
    const dy = y[slot] - y[other];
    const clear = (radii[slot] + radii[other]) * Slack.Share;
    if (dx * dx + dy * dy < clear * clear && radii[other] <= usual)
      pushApart(step, pushes, slot, other);
    other = nexts[other];
  }
}

/** Pushes an oversize unit apart from all that are smaller, or as large and later. */
function meetAllAround(
  step: Step,
  { heads, nexts }: CellLists,
  pushes: Pushes,
  usual: number,
  slot: number,
): void {
  const { x, y, radii } = step;
  const radius = radii[slot];
  const cellAt = (coordinate: number): number => cellOf(coordinate, 0.5 / usual);
  for (let row = cellAt(y[slot] - 2 * radius); row <= cellAt(y[slot] + 2 * radius); row++) {
    for (
      let column = cellAt(x[slot] - 2 * radius);
      column <= cellAt(x[slot] + 2 * radius);
      column++
    ) {
      let other = heads[bucketOf(heads, column, row)];
      for (
        let seen = 0;
        other !== Cell.Nobody && seen < Separation.MaxNeighbours;
        seen++, other = nexts[other]
      ) {
        const isItsToMeet = radii[other] < radius || (radii[other] === radius && other > slot);
        // A bucket may hold other cells too.
        if (!isItsToMeet || cellAt(x[other]) !== column || cellAt(y[other]) !== row) continue;
        const distance = lengthOf(x[slot] - x[other], y[slot] - y[other]);
        if (distance < (radius + radii[other]) * Slack.Share) pushApart(step, pushes, slot, other);
      }
    }
  }
}

function pushApart(step: Step, { pushX, pushY, met }: Pushes, a: number, b: number): void {
  const { x, y, radii, statuses } = step;
  if (!radii[a] || !radii[b] || moverOf(step, a).flies !== moverOf(step, b).flies) return;
  let dx = x[a] - x[b];
  let dy = y[a] - y[b];
  let length = lengthOf(dx, dy);
  const share = (radii[a] + radii[b] - length) / 2;
  if (!length) {
    // Two on one spot part in a direction that their ids decide: the halves of a hash.
    const bits = hash(step.ids[a], step.ids[b]);
    dx = (bits >> 16) + 0.5;
    dy = ((bits << 16) >> 16) + 0.5;
    length = lengthOf(dx, dy);
  }
  const awayX = ((dx - Separation.Swerve * dy) * share) / length;
  const awayY = ((dy + Separation.Swerve * dx) * share) / length;
  // A walker makes way for everyone, but shoves no one who stands.
  const aWalks = statuses[a] >= Status.Walking;
  const bWalks = statuses[b] >= Status.Walking;
  if (aWalks || !bWalks) {
    pushX[a] += awayX;
    pushY[a] += awayY;
  }
  if (bWalks || !aWalks) {
    pushX[b] -= awayX;
    pushY[b] -= awayY;
  }
  if (aWalks === bWalks) return;
  const walker = aWalks ? a : b;
  const stander = aWalks ? b : a;
  if (met[walker] === Cell.Nobody && holdsUp(step, walker, stander)) met[walker] = stander;
}
