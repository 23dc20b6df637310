import type { Tile } from '../../map/model';
import { canCross, hasBarriers, type Pathfinder } from '../../paths/internal';
import { unitScratch } from '../scratch';

enum Flooding {
  /** A flood keeps within a square window round its start, of 2 to this power a side. */
  WindowBits = 10,
  Window = 1 << WindowBits,
  Center = Window / 2,
}

export interface FloodMemory {
  /** By place in the window, 1 more than the step by which the flood came there, or 0. */
  readonly arrivals: Uint8Array;
  readonly queue: Int32Array;
}

/** What a flood does at a place. A number from 0 up makes it a find, of which the least is best. */
export enum Verdict {
  Wall = -2,
  Pass = -1,
}

export interface FloodLimits {
  readonly places: number;
  /** After its first find, it goes on for so many more steps. */
  readonly slack: number;
}

export interface Flooded {
  /** From the start to the best find, or `null` if there is none. */
  readonly way: Tile[] | null;
  readonly visited: number;
}

const STEPS_X = [1, 0, -1, 0];
const STEPS_Y = [0, 1, 0, -1];
const START = STEPS_X.length + 1;

/** A breadth-first search from edge to edge, over no step that is closed, for a small job nearby. */
export function flood(
  pathfinder: Pathfinder,
  start: Tile,
  { places, slack }: FloodLimits,
  judge: (x: number, y: number) => number,
): Flooded {
  const memory = unitScratch();
  const area = Flooding.Window * Flooding.Window;
  const { arrivals, queue } = memory.flood ?? {
    arrivals: new Uint8Array(area),
    queue: new Int32Array(area),
  };
  // Absent while it is marked, so that a judge that throws leaves no trace.
  memory.flood = undefined;
  const columnOf = (spot: number): number =>
    (spot & (Flooding.Window - 1)) - Flooding.Center + start.x;
  const rowOf = (spot: number): number => (spot >> Flooding.WindowBits) - Flooding.Center + start.y;
  const isInWindow = (offset: number): boolean => Math.abs(offset) < Flooding.Center - 1;
  const mindsSteps = hasBarriers(pathfinder);

  queue[0] = Flooding.Center * Flooding.Window + Flooding.Center;
  arrivals[queue[0]] = START;
  let length = 1;
  let visited = 0;
  let best = -1;
  let least = Infinity;
  for (let layerEnd = 1, left = slack; visited < length && visited < places; visited++) {
    if (visited === layerEnd) {
      if (best >= 0 && left-- === 0) break;
      layerEnd = length;
    }
    const spot = queue[visited];
    const x = columnOf(spot);
    const y = rowOf(spot);
    const verdict = judge(x, y);
    if (verdict >= 0 && verdict < least) {
      best = spot;
      least = verdict;
    }
    if (verdict !== Verdict.Pass || !isInWindow(x - start.x) || !isInWindow(y - start.y)) continue;
    for (let step = 0; step < STEPS_X.length; step++) {
      const next = spot + STEPS_X[step] + STEPS_Y[step] * Flooding.Window;
      if (arrivals[next] || (mindsSteps && isBarred(pathfinder, x, y, step))) continue;
      arrivals[next] = step + 1;
      queue[length++] = next;
    }
  }

  const way: Tile[] = [];
  for (let spot = best; spot >= 0; ) {
    way.push({ x: columnOf(spot), y: rowOf(spot) });
    const step = arrivals[spot] - 1;
    spot = arrivals[spot] === START ? -1 : spot - STEPS_X[step] - STEPS_Y[step] * Flooding.Window;
  }
  for (let i = 0; i < length; i++) arrivals[queue[i]] = 0;
  memory.flood = { arrivals, queue };
  return { way: best < 0 ? null : way.reverse(), visited };
}

/** No barrier is known off the map, where a large unit may have been put in part. */
function isBarred(pathfinder: Pathfinder, x: number, y: number, step: number): boolean {
  const { width, height, options } = pathfinder;
  const fits = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x + options.unitSize <= width && y + options.unitSize <= height;
  const isOnMap = fits(x, y) && fits(x + STEPS_X[step], y + STEPS_Y[step]);
  return isOnMap && !canCross(pathfinder, x, y, STEPS_X[step], STEPS_Y[step]);
}
