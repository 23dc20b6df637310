import { checkNumber, checkObject } from '@x/core/internal';
import { MAX_MAP_SIDE } from '../../map/model';
import { expectUnits } from '../arguments';
import { bucketOf, Cell, cellOf, listByCell } from '../cells';
import type { Position, Units } from '../model';
import { unitScratch } from '../scratch';

/** Cells of 4 tiles suit the ranges of weapons and of sight. */
const CELLS_PER_TILE = 0.25;

/**
 * The ids of the units at most `radius` from a point, the nearest first. The first call on some
 * units indexes them, and further calls cost only what they find.
 * @example
 * ```ts
 * import { createUnits, findUnitsNear } from '@x/iso-map';
 *
 * const units = createUnits([{ x: 5, y: 5, speed: 1 }, { x: 9, y: 5, speed: 1 }]);
 * console.log(findUnitsNear(units, { x: 8, y: 5 }, 2)); // [1]
 * ```
 */
export function findUnitsNear(units: Units, point: Position, radius: number): number[] {
  expectUnits(units);
  checkObject('point', point);
  checkNumber('point.x', point.x);
  checkNumber('point.y', point.y);
  if (radius !== Infinity) checkNumber('radius', radius, 0);
  const squared = (slot: number): number => {
    const dx = units.x[slot] - point.x;
    const dy = units.y[slot] - point.y;
    return dx * dx + dy * dy;
  };
  return slotsAround(units, point, radius)
    .filter((slot) => squared(slot) <= radius * radius)
    .sort((a, b) => squared(a) - squared(b) || a - b)
    .map((slot) => units.ids[slot]);
}

/** The slots of the units in the cells that the disc's square touches, or of all if that is quicker. */
function slotsAround({ x, y }: Units, point: Position, radius: number): number[] {
  const cellAt = (coordinate: number): number =>
    cellOf(Math.max(-0.5, Math.min(coordinate, MAX_MAP_SIDE)), CELLS_PER_TILE);
  const [left, right] = [cellAt(point.x - radius), cellAt(point.x + radius)];
  const [top, bottom] = [cellAt(point.y - radius), cellAt(point.y + radius)];
  if ((right - left + 1) * (bottom - top + 1) > x.length) return [...x.keys()];

  const memory = unitScratch();
  if (memory.nearby?.x !== x || memory.nearby.y !== y) {
    memory.nearby = listByCell(x, y, CELLS_PER_TILE, memory.nearby);
  }
  const { heads, nexts } = memory.nearby;
  const slots: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (
        let slot = heads[bucketOf(heads, column, row)];
        slot !== Cell.Nobody;
        slot = nexts[slot]
      ) {
        // A bucket may hold other cells too.
        if (cellAt(x[slot]) === column && cellAt(y[slot]) === row) slots.push(slot);
      }
    }
  }
  return slots;
}
