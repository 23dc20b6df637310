import { MAX_MAP_SIDE } from '../../map/model';
import { Direction, stepLength, stepX, stepY } from '../directions';
import { columnOf, rowOf } from '../places';
import { pathScratch } from '../scratch';
import { estimate, type Heuristic } from './heuristic';
import { Mark } from './marks';
import { successorIndex, successorTable } from './pruning';
import { Ring } from './queue';
import { Cost, cutsOf, type SearchState, setLabel } from './state';

export interface Search {
  /** Open tiles, cheapest first. */
  readonly sources: readonly number[];
  /** What each source costs, if not nothing. */
  readonly sourceCosts?: readonly number[];
  /** Whether to find the costs to the sources, not from them. */
  readonly backward?: boolean;
  readonly maxCost?: number;
  /** Leads towards the tiles that are marked as goals. Without one, this is Dijkstra's search. */
  readonly heuristic?: Heuristic;
  /** Asked before each bucket, with the number of tiles expanded so far. */
  readonly shouldStop?: (expanded: number) => boolean;
  /** In a repair, whether a cost beats what is already known of a tile. */
  readonly improves?: (x: number, y: number, cost: number) => boolean;
}

enum Jump {
  /** Longer jumps overshoot too much. */
  Longest = 8,
}

/** How many buckets the cost of the cheapest step spans. */
enum Buckets {
  PerStep = 1,
  /** Landmarks leave many tiles with nearly the same f-score, which this tells apart. */
  PerStepWithLandmarks = 8,
}

/** A queue entry is one small integer: x, then y, then the arrival. */
enum Entry {
  CoordinateBits = 12,
  Coordinate = (1 << CoordinateBits) - 1,
  ArrivalShift = 2 * CoordinateBits,
}
// A longer side stops the build here, as its coordinates need more than `Entry.CoordinateBits`.
MAX_MAP_SIDE satisfies 4096;

const toEntry = (arrival: number, x: number, y: number): number =>
  (arrival << Entry.ArrivalShift) | (y << Entry.CoordinateBits) | x;

/**
 * A*, which settles every tile of every cheapest route to a goal or, with no goal, every tile
 * within `maxCost`.
 *
 * Tiles wait in buckets by f-score (g-score plus heuristic) and leave each in no exact order. So a
 * tile goes back in whenever a cheaper way to it turns up, and the search runs until no bucket
 * could hold a route as cheap as the best.
 */
export function search(state: SearchState, plan: Search): void {
  const { sources, sourceCosts, backward = false, heuristic, shouldStop, improves } = plan;
  const { grid, gScores, marks } = state;
  const links = backward ? state.backLinks : state.links;
  const { terrain, costs, cheapest, dearest } = grid;
  // `| 0` tells the engine once that these are integers.
  const width = grid.width | 0;
  const stamp = state.stamp | 0;
  const successors = successorTable(grid.options.directions, backward);
  const { queue } = pathScratch();
  // Narrow enough to keep tiles nearly in order, and wide enough that no jump laps the ring.
  const bucketsPerStep = heuristic?.landmarks ? Buckets.PerStepWithLandmarks : Buckets.PerStep;
  const dearestJump = Jump.Longest * Math.SQRT2 * dearest;
  const bucketsPerCost = Math.min(bucketsPerStep / cheapest, Ring.Buckets / (2 * dearestJump));
  let limit = (plan.maxCost ?? Infinity) + Cost.Tolerance;
  let bucket = ((heuristic?.least ?? sourceCosts?.[0] ?? 0) * bucketsPerCost) | 0;
  let expanded = 0;

  for (let i = 0; i < sources.length; i++)
    setLabel(state, sources[i], sourceCosts?.[i] ?? 0, Direction.None);

  for (let fed = 0; queue.size || fed < sources.length; queue.empty(bucket++)) {
    if (bucket > limit * bucketsPerCost || shouldStop?.(expanded)) break;
    // Sources may be further apart in cost than the ring is long, so each waits for its bucket.
    while (fed < sources.length && (sourceCosts?.[fed] ?? 0) * bucketsPerCost < bucket + 1) {
      const tile = sources[fed++];
      queue.push(bucket, toEntry(Direction.None, columnOf(tile, width), rowOf(tile, width)));
    }
    const waiting = queue.at(bucket);
    if (waiting === undefined) continue;

    for (let i = 0; i < waiting.size; i++) {
      const entry = waiting.entries[i];
      const x = entry & Entry.Coordinate;
      const y = (entry >> Entry.CoordinateBits) & Entry.Coordinate;
      const tile = y * width + x;
      const mark = marks[tile];
      const arrival = mark & Mark.Arrival;
      const isOutdated = arrival !== entry >> Entry.ArrivalShift;
      if (isOutdated) continue;
      const gScore = gScores[tile];
      let link = links[tile];
      if (mark & Mark.Notes) {
        if (mark & Mark.Goal) limit = Math.min(limit, gScore + Cost.Tolerance);
        link &= ~cutsOf(mark);
      }

      for (let steps = successors[successorIndex(link, arrival)]; steps; ) {
        const direction = 31 - Math.clz32(steps);
        steps ^= 1 << direction;
        const dx = stepX(direction);
        const dy = stepY(direction);
        const offset = dy * width + dx;
        const stride = stepLength(direction);
        // Going backward, a step pays for the tile that the search leaves.
        const lag = backward ? offset : 0;
        // Jump: relax tile after tile without queueing, while the only successor is straight on.
        for (let length = 1, next = tile, cost = gScore; ; length++) {
          next += offset;
          cost += stride * costs[terrain[next - lag]];
          let nextMark = marks[next];
          if (nextMark < stamp) nextMark = stamp;
          else if (cost > gScores[next] - Cost.Tolerance) break;
          if (improves !== undefined && !improves(x + dx * length, y + dy * length, cost)) break;
          marks[next] = (nextMark & ~Mark.Arrival) | direction;
          gScores[next] = cost;
          if (!(nextMark & Mark.Notes)) {
            const onward = successors[successorIndex(links[next], direction)];
            if (onward === 1 << direction && length < Jump.Longest) continue;
            if (!onward) break;
          }

          // The jump ends at a tile with a choice, which waits its turn.
          const nextX = x + dx * length;
          const nextY = y + dy * length;
          const fScore = heuristic === undefined ? cost : cost + estimate(heuristic, nextX, nextY);
          const due = (fScore * bucketsPerCost) | 0;
          queue.push(Math.max(due, bucket), toEntry(direction, nextX, nextY));
          break;
        }
      }
    }
    expanded += waiting.size;
  }
  while (queue.size) queue.empty(bucket++);
}
