import type { IsoMap } from '../map/model';
import { findRuns, type Runs } from './runs';
import { join, rootOf } from './union-find';

/**
 * Runs that touch above or below form a region, which is named by its first run. As no step may
 * cut a corner, a region of passable tiles is exactly what a unit can walk to.
 */
export interface Regions extends Runs {
  /** The region of each run. */
  readonly regions: readonly number[];
}

/** The regions of passable, unblocked tiles. */
export function findWalkable(map: IsoMap): Regions {
  const open = map.terrainTypes.map(({ cost }) => cost !== null);
  const runs = findRuns(map, (terrain, blocked) => open[terrain] && !blocked);
  return joinRuns(runs, map.width);
}

function joinRuns({ starts, ends }: Runs, width: number): Regions {
  const parents = starts.map((_, run) => run);
  for (let above = 0, run = 0; run < starts.length; ) {
    if (starts[above] + width < ends[run] && starts[run] < ends[above] + width) {
      join(parents, above, run);
    }
    if (ends[above] + width < ends[run]) above++;
    else run++;
  }
  return { starts, ends, regions: parents.map((run) => rootOf(parents, run)) };
}

/** The region of the tile at this index, or −1 if no run holds it. */
export function regionAt({ starts, ends, regions }: Regions, index: number): number {
  let run = 0;
  for (let after = starts.length; after - run > 1; ) {
    const middle = (run + after) >> 1;
    if (starts[middle] <= index) run = middle;
    else after = middle;
  }
  return index >= starts[run] && index < ends[run] ? regions[run] : -1;
}

/** The part of all the runs' tiles that lies in the regions that are `wanted`. */
export function shareOf(
  { starts, ends, regions }: Regions,
  wanted: (region: number) => boolean,
): number {
  let inside = 0;
  let all = 0;
  for (let run = 0; run < starts.length; run++) {
    all += ends[run] - starts[run];
    if (wanted(regions[run])) inside += ends[run] - starts[run];
  }
  return inside / (all || 1);
}
