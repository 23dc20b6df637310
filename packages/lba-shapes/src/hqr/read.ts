import { checkInteger, readOptions } from '@x/core/internal';
import { unpackRecord } from '../lzss/decompress';
import { countSlots, type Hqr } from './model';

export interface ReadEntryOptions {
  /**
   * Reads this one of the slot's hidden entries, counted from 0.
   * @defaultValue the entry itself
   */
  readonly hidden?: number;
}

/**
 * A copy of a slot's data, unpacked, or `null` for a blank slot.
 *
 * @example
 * ```ts
 * import { readEntry } from '@x/lba-shapes/hqr';
 *
 * const data = readEntry(hqr, 46);
 * ```
 */
export function readEntry(
  hqr: Hqr,
  slot: number,
  options?: ReadEntryOptions,
): Uint8Array<ArrayBuffer> | null {
  const { hidden } = readOptions(options, { hidden: undefined });
  checkInteger('slot', slot, 0, countSlots(hqr) - 1);
  const entry = hqr.entries[slot];
  if (!entry) return null;
  if (hidden === undefined) return unpackRecord(entry, slot);
  if (entry.hidden.length === 0) {
    throw new RangeError(`hidden is given, but slot ${slot} has no hidden entries`);
  }
  checkInteger('hidden', hidden, 0, entry.hidden.length - 1);
  return unpackRecord(entry.hidden[hidden], slot);
}
