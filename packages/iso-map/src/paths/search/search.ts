import { NO_DIRECTION, STEP_X, STEP_Y, stepLength } from '../directions';
import { estimate, type Guide } from './estimate';
import { onwardSteps } from './pruning';
import { BucketQueue } from './queue';
import { ARRIVAL, addMark, CUTS_SHIFT, GOAL, type Sheet, TOLERANCE } from './sheet';

export interface Search {
  /** The tiles that cost nothing. */
  readonly sources: readonly number[];
  /** Whether to find the costs to the sources, not from them. */
  readonly backward?: boolean;
  readonly maxCost: number;
  /** Leads the search towards the tiles that are marked as goals. */
  readonly guide?: Guide;
}

let pooledQueue: BucketQueue | undefined;

/**
 * A* that writes exact costs on the sheet for every tile of every cheapest route to a goal or,
 * with no goal, for every tile within `maxCost`. Returns a cost above all of these.
 *
 * Tiles wait in buckets and leave each in no exact order, so a tile goes back in whenever a cheaper
 * way to it turns up, and the search runs on until no bucket could hold a route as cheap.
 */
export function search(sheet: Sheet, { sources, backward, maxCost, guide }: Search): number {
  const { pathfinder, best, marks, stamp } = sheet;
  const { width, terrain, costs, links, cheapest } = pathfinder;
  const onward = onwardSteps(pathfinder.options.directions);
  const bucketsPerCost = (guide ? 8 : 1) / cheapest;
  pooledQueue ??= new BucketQueue();
  const queue = pooledQueue;
  let limit = maxCost + TOLERANCE;
  let bucket = 0;

  for (const tile of sources) {
    const x = tile % width;
    const y = (tile - x) / width;
    addMark(sheet, tile, NO_DIRECTION);
    best[tile] = 0;
    if (guide) bucket = Math.floor(estimate(guide, x, y, tile) * bucketsPerCost);
    queue.push(bucket, (NO_DIRECTION << 24) | (y << 12) | x);
  }

  for (; queue.size && bucket <= limit * bucketsPerCost; bucket++) {
    while (queue.has(bucket)) {
      const entry = queue.pop(bucket);
      const x = entry & 0xfff;
      const y = (entry >> 12) & 0xfff;
      const tile = y * width + x;
      const mark = marks[tile];
      const arrival = mark & ARRIVAL;
      if (arrival !== entry >> 24) continue;
      const costHere = best[tile];
      if (mark & GOAL) limit = Math.min(limit, costHere + TOLERANCE);

      const link = links[tile] & ~(((mark >> CUTS_SHIFT) & 0xff) * 0x101);
      for (let steps = link & onward[(arrival << 8) | (link >> 8)]; steps; ) {
        const direction = 31 - Math.clz32(steps);
        steps ^= 1 << direction;
        const nextX = x + STEP_X[direction];
        const nextY = y + STEP_Y[direction];
        const next = nextY * width + nextX;
        const cost = costHere + stepLength(direction) * costs[terrain[backward ? tile : next]];
        let nextMark = marks[next];
        if (nextMark < stamp) nextMark = stamp;
        else if (cost > best[next] - TOLERANCE) continue;
        marks[next] = (nextMark & ~ARRIVAL) | direction;
        best[next] = cost;
        const total = guide ? cost + estimate(guide, nextX, nextY, next) : cost;
        const due = Math.max(Math.floor(total * bucketsPerCost), bucket);
        queue.push(due, (direction << 24) | (nextY << 12) | nextX);
      }
    }
  }
  queue.clear(bucket);
  return (bucket + 1) / bucketsPerCost;
}
