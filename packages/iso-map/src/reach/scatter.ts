import type { Random } from '../random/seed';
import { countUpTo, type Regions } from './regions';

/**
 * Up to `count` different indices of tiles that `fit`, all equally likely, from the runs whose
 * region is `wanted`. There are fewer only if no more fit.
 */
export function scatter(
  { starts, ends, regions }: Regions,
  wanted: (region: number) => boolean,
  fits: (index: number) => boolean,
  count: number,
  random: Random,
): number[] {
  let left = 0;
  const tilesBefore = starts.map((start, run) => {
    const before = left;
    if (wanted(regions[run])) left += ends[run] - start;
    return before;
  });
  // A Fisher–Yates shuffle of the tiles' ranks, which stores only those that it has moved.
  const moved = new Map<number, number>();
  const picked: number[] = [];
  while (picked.length < count && left > 0) {
    const place = random(left--);
    const rank = moved.get(place) ?? place;
    moved.set(place, moved.get(left) ?? left);
    const run = countUpTo(tilesBefore, rank) - 1;
    const index = starts[run] + rank - tilesBefore[run];
    if (fits(index)) picked.push(index);
  }
  return picked;
}
