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
  // The first sweep finds zeros, and takes them for the summit so that they do not hold it down.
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
    const hardness = least(4 + Math.abs(left + (Math.imul(right - left, x & 3) >> 2)), 40);
    const behind = i - way * width;
    const near = rises[behind];
    // Slopes are steepest half-way up, and ease into the foothills and into a summit of 250.
    const slope = Math.imul(Math.imul(near + 60, 270 - near), hardness);
    // A diagonal step is about 7/5 as long as a straight one.
    const diagonal = least(rises[behind - 1], rises[behind + 1]) + (Math.imul(slope, 7) >> 17);
    const straight = least(rise, near) + (Math.imul(slope, 5) >> 17);
    rise = least(least(diagonal, rises[i] | unswept), straight);
    rises[i] = rise;
  }
}

/** `Math.min` without a branch, which here would be mispredicted half the time. */
function least(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}
