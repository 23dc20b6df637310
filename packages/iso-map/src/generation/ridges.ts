import type { IsoMap } from '../map/model';
import { Terrain } from '../map/terrain';
import { findRuns } from '../reach/runs';
import { mix, type Sketch } from './sketch';

/**
 * Sets each mountain tile's relief to its rise above the foot of its range, by the easiest climb.
 * Valleys form along soft rock, and ridges where the climbs from two sides meet.
 */
export function raiseRidges(map: IsoMap, sketch: Sketch): void {
  const { width, relief } = map;
  const { starts, ends } = findRuns(map, (terrain) => terrain === Terrain.Mountains);
  const rises = new Uint8Array(relief.buffer);
  // The first and last rows lack neighbours, and stay at the foot.
  const runs = [...starts.keys()].filter(
    (run) => starts[run] > width && ends[run] < rises.length - width,
  );
  for (const run of runs) sweep(rises, width, sketch, starts[run], ends[run], 1);
  for (const run of runs.reverse()) sweep(rises, width, sketch, ends[run] - 1, starts[run] - 1, -1);
}

/** Climbs along a run, from the tile before and from the three in the row before. */
function sweep(
  rises: Uint8Array,
  width: number,
  { columns, rock }: Sketch,
  from: number,
  to: number,
  way: number,
): void {
  const y = Math.floor(from / width);
  const down = (y & 3) / 4;
  // The first sweep finds only zeros, which must not hold it down.
  const unswept = way > 0 ? 250 : 0;
  let node = -1;
  let left = 0;
  let right = 0;
  let rise = 0;
  for (let i = from, x = from - y * width; i !== to; i += way, x += way) {
    const cell = (y >> 2) * columns + (x >> 2);
    if (cell !== node) {
      node = cell;
      left = (mix(rock[node], rock[node + columns], down) * 90) | 0;
      right = (mix(rock[node + 1], rock[node + columns + 1], down) * 90) | 0;
    }
    const slope = least(4 + Math.abs(left + (((right - left) * (x & 3)) >> 2)), 40);
    const behind = i - way * width;
    const diagonal = climb(least(rises[behind - 1], rises[behind + 1]), slope * 7);
    const straight = climb(least(rise, rises[behind]), slope * 5);
    rise = least(least(diagonal, rises[i] | unswept), straight);
    rises[i] = rise;
  }
}

/** Slopes ease off towards the summit, so that a wide range does not end in a flat top. */
function climb(rise: number, slope: number): number {
  return rise + (((270 - rise) * slope) >> 10);
}

/** `Math.min` without a branch, which here would be mispredicted half the time. */
function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}
