import { barredByFences, heightOf, isTooSteep } from '../barriers';
import { bit, stepX, stepY } from '../directions';
import type { Cliffs, CostMap } from '../model';
import { keepRows, type RowsAround } from './rows';

/** Gives, for each place of three rows, the directions in which some tile of the unit is barred. */
export function createBarrierRows(map: CostMap): (y: number) => RowsAround<Uint8Array> {
  const { width, height, closedSteps, cliffs, options } = map;
  const size = options.unitSize;
  const blankRows = (count: number): Uint8Array[] =>
    Array.from({ length: count }, () => new Uint8Array(width + 2));
  const addCliffs = cliffs && createCliffFinder(map, cliffs);

  const tilesOf = keepRows(blankRows(size + 2), (y, barred) => {
    barred.fill(0);
    if (y < 0 || y >= height) return;
    if (closedSteps) {
      for (let x = 0, tile = y * width; x < width; x++, tile++) {
        if (closedSteps[tile]) barred[x + 1] = barredByFences(closedSteps[tile]);
      }
    }
    addCliffs?.(y, barred);
  });
  const placesOf = keepRows(blankRows(3), (y, barred) => {
    barred.set(tilesOf(y));
    for (let extra = 1; extra < size; extra++) {
      const below = tilesOf(y + extra);
      for (let x = 1; x <= width; x++) barred[x] |= below[x];
    }
    for (let extra = 1; extra < size; extra++) {
      for (let x = 1; x <= width; x++) barred[x] |= barred[x + 1];
    }
  });
  return (y) => [placesOf(y - 1), placesOf(y), placesOf(y + 1)];
}

/** Gives what adds a row's steps that are too steep. Heights off the map are `NaN`, so none to them is. */
function createCliffFinder(
  { width, height, terrain }: CostMap,
  cliffs: Cliffs,
): (y: number, barred: Uint8Array) => void {
  const lines = [0, 1, 2].map(() => new Float64Array(width + 2));
  const heightsOf = keepRows(lines, (y, heights) => {
    heights.fill(Number.NaN);
    if (y < 0 || y >= height) return;
    for (let x = 0; x < width; x++) heights[x + 1] = heightOf(cliffs, terrain, y * width + x);
  });
  return (y, barred) => {
    const level = heightsOf(y);
    for (let direction = 0; direction < 8; direction++) {
      const next = heightsOf(y + stepY(direction));
      const dx = stepX(direction);
      for (let x = 1; x <= width; x++) {
        if (isTooSteep(cliffs, next[x + dx] - level[x])) barred[x] |= bit(direction);
      }
    }
  };
}
