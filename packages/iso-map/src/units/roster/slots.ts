import { checkInteger, refuseArgument } from '@x/core/internal';
import { expectUnits, findSlot } from '../arguments';
import type { Units } from '../model';
import { unitScratch } from '../scratch';

/** For looking up many ids: a table from the low bits of each to its slot. Two may collide. */
export interface SlotIndex {
  readonly ids: Int32Array;
  readonly table: Int32Array;
}

export function indexSlots(ids: Int32Array): SlotIndex {
  const memory = unitScratch();
  if (memory.slots?.ids === ids) return memory.slots;
  const size = 4 << (32 - Math.clz32(ids.length));
  const table = memory.slots?.table.length === size ? memory.slots.table : new Int32Array(size);
  for (let slot = 0; slot < ids.length; slot++) table[ids[slot] & (size - 1)] = slot;
  memory.slots = { ids, table };
  return memory.slots;
}

export function lookUpSlot(index: SlotIndex, id: number): number {
  const guess = index.table[id & (index.table.length - 1)];
  return index.ids[guess] === id ? guess : findSlot(index, id);
}

/**
 * For each id, that unit's place in the arrays of `units`, such as those of its `numbers`. It is −1
 * where no unit has the id, and for the −1 with which `findTargets` says "nobody".
 * @example
 * ```ts
 * import { createUnits, unitSlots } from '@x/iso-map';
 *
 * const units = createUnits([{ x: 5, y: 5, speed: 1 }], { numbers: { health: 100 } });
 * const [slot] = unitSlots(units, [0]);
 * console.log(units.numbers.health[slot]); // 100
 * ```
 */
export function unitSlots(units: Units, ids: ArrayLike<number>): Int32Array {
  expectUnits(units);
  if (typeof ids !== 'object' || typeof ids?.length !== 'number')
    refuseArgument('ids', "a list of units' ids", ids);
  const index = indexSlots(units.ids);
  const slots = new Int32Array(ids.length);
  for (let i = 0; i < slots.length; i++) {
    const id = ids[i];
    if (!Number.isInteger(id) || id < -1) checkInteger(`ids[${i}]`, id, -1);
    slots[i] = id < 0 ? -1 : lookUpSlot(index, id);
  }
  return slots;
}
