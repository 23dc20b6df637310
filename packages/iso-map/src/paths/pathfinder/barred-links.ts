import { isAllowed, type Stops } from '../barriers';
import { bit, linkedSteps, opposite, Steps, stepX, stepY, toLinks } from '../directions';
import type { RowsAround } from './rows';

/**
 * Takes the barred steps out of a row's `links`, which start at column `first`, and fills `back`
 * with the links of the same tiles for a backward search.
 *
 * The search drops a turn only in favour of a way over ground that is no dearer, within the 3 × 3
 * tiles round it. Where a barrier may lie across that way, every step is therefore linked as dearer.
 */
export function barLinks(
  barred: RowsAround<Uint8Array>,
  grades: Int32Array,
  links: Uint16Array,
  back: Uint16Array,
  first: number,
): void {
  const [above, level, below] = barred;
  back.set(links);
  for (let i = 0, x = first + 1; i < links.length; i++, x++) {
    const nearby =
      (inwardOf(above, x) & ~Steps.TowardsLesserY) |
      inwardOf(level, x) |
      (inwardOf(below, x) & ~Steps.TowardsGreaterY);
    if (!nearby) continue;
    const steps = grades[x] ? linkedSteps(links[i]) : 0;
    let outward = steps;
    let inward = steps;
    for (let direction = 0; direction < 8; direction++) {
      if (!(steps & bit(direction))) continue;
      if (!isAllowed(stops, barred, x, 1, direction)) outward ^= bit(direction);
      const nextX = x + stepX(direction);
      const nextY = 1 + stepY(direction);
      if (!isAllowed(stops, barred, nextX, nextY, opposite(direction))) inward ^= bit(direction);
    }
    links[i] = toLinks(0, outward);
    back[i] = toLinks(0, inward);
  }
}

/** The barred steps of three tiles in a row, but for those that leave their three columns. */
const inwardOf = (row: Uint8Array, x: number): number =>
  (row[x - 1] & ~Steps.TowardsLesserX) | row[x] | (row[x + 1] & ~Steps.TowardsGreaterX);

const stops: Stops<RowsAround<Uint8Array>> = (rows, x, y, direction) =>
  (rows[y][x] & bit(direction)) !== 0;
