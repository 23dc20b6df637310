// ALT (Goldberg and Harrelson): A*, landmarks and the triangle inequality. Every table bounds the
// cost to the goals from below, but which does it best changes from place to place. So each block
// of tiles picks its own, when the search first comes to it.
import type { LandmarkSet } from '../model';
import { columnOf, rowOf } from '../places';
import { Block, blockAt, blocksAlong, slotOf } from './blocks';

/** The landmarks as one query uses them. */
export interface ActiveLandmarks {
  readonly set: LandmarkSet;
  /** How many blocks a row has. */
  readonly columns: number;
  /** By table, a level that no goal is above. */
  readonly goalLevels: readonly number[];
  /** By block, its table plus 1, or 0 until it has picked one. */
  readonly picks: Uint8Array;
}

export function activateLandmarks(set: LandmarkSet, goals: readonly number[]): ActiveLandmarks {
  const { tables, units } = set;
  const { width } = set.measured;
  const columns = blocksAlong(width);
  const goalLevels = new Array<number>(tables.length).fill(-Infinity);
  for (const goal of goals) {
    const x = columnOf(goal, width);
    const y = rowOf(goal, width);
    const block = blockAt(columns, x, y);
    for (let table = 0; table < tables.length; table++) {
      // Levels are rounded down, so a goal may lie up to one unit higher.
      const level = levelOf(set, table, block, x, y) + units[block * tables.length + table];
      goalLevels[table] = Math.max(goalLevels[table], level);
    }
  }
  return { set, columns, goalLevels, picks: new Uint8Array(tables[0].length / Block.Area) };
}

/** A cost that no route from this tile to a goal can beat. */
export function landmarkBound(active: ActiveLandmarks, x: number, y: number): number {
  const block = blockAt(active.columns, x, y);
  const table = (active.picks[block] || pickTable(active, block)) - 1;
  return levelOf(active.set, table, block, x, y) - active.goalLevels[table];
}

/** Picks the table in which the block lies highest above the goals. */
function pickTable({ set, goalLevels, picks }: ActiveLandmarks, block: number): number {
  for (let table = 0, best = -Infinity; table < goalLevels.length; table++) {
    const bound = set.means[block * goalLevels.length + table] - goalLevels[table];
    if (bound > best) {
      best = bound;
      picks[block] = table + 1;
    }
  }
  return picks[block];
}

function levelOf(set: LandmarkSet, table: number, block: number, x: number, y: number): number {
  const at = block * set.tables.length + table;
  return set.floors[at] + set.tables[table][slotOf(block, x, y)] * set.units[at];
}
