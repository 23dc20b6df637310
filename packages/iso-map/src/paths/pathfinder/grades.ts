import type { Runs } from '../../reach/runs';
import type { CostMap } from '../model';
import { isShut } from '../places';
import { keepRows, type RowsAround } from './rows';

export interface Grader {
  /** The costs of the passable terrains, in order: grade 1 is the first. */
  readonly prices: Float64Array;
  /** Valid until the next call. */
  readonly gradesAround: (y: number) => RowsAround<Int32Array>;
}

export function createGrader(map: CostMap): Grader {
  const prices = map.costs.filter(Number.isFinite).sort();
  const gradeOf = Int32Array.from(map.costs, (cost) => prices.indexOf(cost) + 1);
  const lines = [0, 1, 2].map(() => new Int32Array(map.width + 2));
  const gradesOf = keepRows(lines, (y, grades) => gradeRow(map, gradeOf, y, grades));
  return { prices, gradesAround: (y) => [gradesOf(y - 1), gradesOf(y), gradesOf(y + 1)] };
}

/**
 * A tile's grade is 0 where the unit does not fit, and otherwise the rank of its cost.
 * `grades` has a closed tile at each end.
 */
function gradeRow(map: CostMap, gradeOf: Int32Array, y: number, grades: Int32Array): void {
  const { width, height, terrain, blocked, options } = map;
  const size = options.unitSize;
  grades.fill(0);
  if (y < 0 || y + size > height) return;
  for (let x = 1, tile = y * width; x <= width; x++, tile++) {
    grades[x] = blocked[tile] && isShut(map, tile) ? 0 : gradeOf[terrain[tile]];
  }
  for (let extra = 1; extra < size; extra++) {
    for (let x = 1, tile = (y + extra) * width; x <= width; x++, tile++) {
      if ((blocked[tile] && isShut(map, tile)) || !gradeOf[terrain[tile]]) grades[x] = 0;
    }
  }
  for (let extra = 1; extra < size; extra++) {
    for (let x = 1; x <= width; x++) if (!grades[x + 1]) grades[x] = 0;
  }
}

/** A row's runs of open tiles, and the least cost among them. */
export function describeRow(
  grades: Int32Array,
  prices: Float64Array,
): { runs: Runs; cheapest: number } {
  const runs: number[] = [];
  let cheapest = Infinity;
  for (let x = 1; x < grades.length; x++) {
    const grade = grades[x];
    if (grade === grades[x - 1]) continue;
    if (!grade || !grades[x - 1]) runs.push(x - 1);
    if (grade && prices[grade - 1] < cheapest) cheapest = prices[grade - 1];
  }
  return { runs, cheapest };
}
