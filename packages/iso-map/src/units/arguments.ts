import { refuseArgument, showArgument } from '@x/core/internal';
import type { Columns, Units } from './model';

export function expectUnits(units: Units, name = 'units'): void {
  if (!units?.statuses) refuseArgument(name, 'what createUnits gives', units);
}

/** The first slot whose id is at least this one. */
export function firstSlotFrom(ids: Int32Array, unit: number): number {
  let slot = 0;
  for (let after = ids.length; slot < after; ) {
    const middle = (slot + after) >> 1;
    if (ids[middle] < unit) slot = middle + 1;
    else after = middle;
  }
  return slot;
}

/** The unit's place in the arrays, or −1. */
export function findSlot({ ids }: Pick<Columns, 'ids'>, unit: number): number {
  if (typeof unit !== 'number') return -1;
  if (ids[unit] === unit) return unit;
  const slot = firstSlotFrom(ids, unit);
  return ids[slot] === unit ? slot : -1;
}

export function wasGivenOut({ nextId }: Units, unit: number): boolean {
  return Number.isInteger(unit) && unit >= 0 && unit < nextId;
}

/** The unit's place in the arrays, or a `RangeError` that names the argument. */
export function slotOf(units: Units, unit: number, name = 'unit'): number {
  const slot = findSlot(units, unit);
  if (slot >= 0) return slot;
  const found = `${showArgument(unit)}${wasGivenOut(units, unit) ? ', which was removed' : ''}`;
  throw new RangeError(`${name} must be the id of a unit, but is ${found}`);
}
