import type { Leg } from './legs';
import { type Hierarchy, TOP_LEVEL } from './model';

/**
 * For each landmark, the band of levels in which the goals lie, allowing for the last legs: its
 * middle and its half-width, both doubled so that they are whole.
 */
export function goalBands(
  { landmarkCount, levels }: Hierarchy,
  lastLegs: ReadonlyMap<number, Leg>,
): Int32Array {
  const bands = new Int32Array(2 * landmarkCount);
  const legs = [...lastLegs.values()];
  for (let landmark = 0; landmark < landmarkCount; landmark++) {
    let low = TOP_LEVEL;
    let high = 0;
    for (const { portal, weight } of legs) {
      low = Math.min(low, levels[portal * landmarkCount + landmark] + weight);
      high = Math.max(high, levels[portal * landmarkCount + landmark] - weight);
    }
    bands[2 * landmark] = low + high;
    bands[2 * landmark + 1] = high - low;
  }
  return bands;
}

/** ALT's lower bound on the weight from a portal to the goals: its furthest level from a band. */
export function estimateFromPortal(levels: Int32Array, portal: number, bands: Int32Array): number {
  const count = bands.length >> 1;
  let most = 0;
  for (let i = 0, slot = (portal * count) | 0; i < count; i++, slot++) {
    const gain = (Math.abs((2 * levels[slot] - bands[2 * i]) | 0) - bands[2 * i + 1] - most) | 0;
    // Adds the gain unless its sign bit is set. A branch here would often be mispredicted.
    most = (most + (gain & ~(gain >> 31))) | 0;
  }
  return most >> 1;
}
