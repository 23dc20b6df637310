// ALT (Goldberg and Harrelson): A*, landmarks and the triangle inequality. Every table bounds the
// cost to the goals from below, but which does it best changes from place to place. So each block
// of tiles picks its own, when the search first comes to it.
import type { LandmarkSet } from '../model';
import { columnOf, rowOf } from '../places';
import { Block, blockAt, blocksAlong, Scale, scaleOf, slotOf } from './blocks';

/** The landmarks as one query uses them. */
export interface ActiveLandmarks extends Omit<LandmarkSet, 'measured'> {
  /** How many blocks a row has. */
  readonly columns: number;
  /** By table, a level that no goal is above. */
  readonly goalLevels: readonly number[];
  /** By block, its table plus 1, or 0 until it has picked one. */
  readonly picks: Uint8Array;
}

export function activateLandmarks(
  { tables, scales, measured: { width } }: LandmarkSet,
  goals: readonly number[],
): ActiveLandmarks {
  const columns = blocksAlong(width);
  const goalLevels = new Array<number>(tables.length).fill(-Infinity);
  for (const goal of goals) {
    const x = columnOf(goal, width);
    const y = rowOf(goal, width);
    const block = blockAt(columns, x, y);
    for (let table = 0; table < tables.length; table++) {
      // Levels are rounded down, so a goal may lie up to one unit higher.
      const units = tables[table][slotOf(block, x, y)] + 1;
      const level = toLevel(scales, scaleOf(block, table, tables.length), units);
      goalLevels[table] = Math.max(goalLevels[table], level);
    }
  }
  const picks = new Uint8Array(tables[0].length / Block.Area);
  return { tables, scales, columns, goalLevels, picks };
}

/** A cost that no route from this tile to a goal can beat. */
export function landmarkBound(active: ActiveLandmarks, x: number, y: number): number {
  const { tables, scales, columns, goalLevels, picks } = active;
  const block = blockAt(columns, x, y);
  const table = (picks[block] || pickTable(active, block)) - 1;
  const units = tables[table][slotOf(block, x, y)];
  return toLevel(scales, scaleOf(block, table, tables.length), units) - goalLevels[table];
}

/** Picks the table in which the block lies highest above the goals. */
function pickTable({ scales, goalLevels, picks }: ActiveLandmarks, block: number): number {
  for (let table = 0, best = -Infinity; table < goalLevels.length; table++) {
    const bound = scales[scaleOf(block, table, goalLevels.length) + Scale.Mean] - goalLevels[table];
    if (bound > best) {
      best = bound;
      picks[block] = table + 1;
    }
  }
  return picks[block];
}

const toLevel = (scales: Float64Array, scale: number, units: number): number =>
  scales[scale + Scale.Floor] + units * scales[scale + Scale.Unit];
