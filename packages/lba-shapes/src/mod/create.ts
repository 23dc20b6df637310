import { checkString, readOptions } from '@x/core/internal';
import { countSlots, type Hqr, type HqrEntry, recordsOf } from '../hqr/model';
import { RESS_SLOTS } from '../ress';
import { baseRanges, rangeChecksum, type Survey, slotChecksum, survey } from './checksums';
import type { EntryChange, Mod, ModDetails } from './model';
import { checkModBytes, createPatch, type Source } from './patch';
import { shapeChanges } from './shapes';

/**
 * What turns `original` into `modded`, to share without the game's data. It holds each redrawn
 * shape, and the changed parts of other entries. An entry that was only packed anew is no change.
 *
 * @example
 * ```ts
 * import { setEntry } from '@x/lba-shapes/hqr';
 * import { createMod, encodeMod } from '@x/lba-shapes/mod';
 *
 * const file = encodeMod(createMod(hqr, setEntry(hqr, 1, bytes), { name: 'New font' }));
 * ```
 */
export function createMod(original: Hqr, modded: Hqr, details?: ModDetails): Mod {
  const given = Object.entries(
    readOptions(details, { name: undefined, author: undefined, description: undefined }, 'details'),
  ).filter((field): field is [string, string] => field[1] !== undefined);
  for (const [name, text] of given) checkString(name, text);
  const [oldSlots, slots] = [countSlots(original, 'original'), countSlots(modded, 'modded')];
  const [from, to] = [survey(original), survey(modded)];
  const shapes = shapeChanges(from, to);
  const changed = Array.from({ length: Math.max(oldSlots, slots) }, (_, slot) => slot).filter(
    (slot) =>
      slotChecksum(from.records[slot]) !== slotChecksum(to.records[slot]) &&
      !(shapes && slot === RESS_SLOTS.shapes),
  );
  const leftOut = new Set(changed);
  const checksums = baseRanges(oldSlots).map((range) => rangeChecksum(from, range, leftOut));
  const entries = entryChanges(from, to, changed);
  const base = { slots: oldSlots, checksums };
  return { ...Object.fromEntries(given), base, slots, entries, shapes: shapes ?? [] };
}

function entryChanges(from: Survey, to: Survey, slots: readonly number[]): EntryChange[] {
  // Content that was moved or copied from another slot is the game's too.
  const sources = new Map<number, Source>();
  const seen = new Set<readonly number[]>();
  for (const [slot, checksums] of from.records.entries()) {
    if (seen.has(checksums)) continue;
    seen.add(checksums);
    for (const [record, checksum] of checksums.entries()) sources.set(checksum, { slot, record });
  }
  const firstSlots = new Map<HqrEntry, number>();
  let bytes = 0;
  return slots.map((slot) => {
    const entry = to.hqr.entries[slot];
    const change = {
      slot,
      before: slotChecksum(from.records[slot]),
      after: slotChecksum(to.records[slot]),
    };
    if (entry && firstSlots.has(entry))
      return { ...change, records: [], sameAs: firstSlots.get(entry) };
    if (entry) firstSlots.set(entry, slot);
    const records = recordsOf(entry).map((it, record) => {
      bytes += it.size;
      checkModBytes(bytes);
      const checksum = to.records[slot][record];
      const isInPlace = checksum === from.records[slot]?.[record];
      return createPatch(from.hqr, it, (!isInPlace && sources.get(checksum)) || { slot, record });
    });
    return { ...change, records };
  });
}
