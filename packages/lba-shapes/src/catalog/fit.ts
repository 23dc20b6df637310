import { type ByteInput, FormatError } from '@x/core';
import { toBytes } from '@x/core/internal';
import { tooFewShapes } from '../ress';
import { decodeShapes } from '../shapes/decode';
import { commonFileType, type EntryType, entryType } from './entry-type';

/**
 * Throws a `FormatError` unless `data` can take the place of an entry's `old` content: a palette or
 * an image needs the same size, shapes no fewer shapes, and sound, video or dialogs the same type.
 * Anything can follow text or unknown data, but for a common file such as a PNG.
 *
 * @example
 * ```ts
 * import { checkFit } from '@x/lba-shapes/catalog';
 *
 * checkFit(palette, bytes); // throws unless they are 768 bytes
 * ```
 */
export function checkFit(old: ByteInput, data: ByteInput): void {
  const [before, now] = [toBytes(old, 'old'), toBytes(data, 'data')];
  const [expected, found] = [entryType(before), entryType(now)];
  if (!fits(before, now, expected, found)) {
    const problem = `Expected data like the slot's ${label(before, expected)}, found ${label(now, found)}`;
    throw new FormatError('wrong-type', problem);
  }
  if (expected !== 'shapes') return;
  const [least, count] = [before, now].map((file) => decodeShapes(file).length);
  if (count < least) throw tooFewShapes(least, count);
}

function fits(
  old: Uint8Array,
  data: Uint8Array,
  expected: EntryType | null,
  found: EntryType | null,
): boolean {
  if (expected === 'palette' || expected === 'image') {
    return data.length === old.length && !commonFileType(data);
  }
  // A common file in a slot may be an earlier mistake, which must not stop its mending.
  if (commonFileType(old)) return true;
  return expected && expected !== 'text' ? found === expected : !commonFileType(data);
}

function label({ length }: Uint8Array, type: EntryType | null): string {
  return `${length} bytes of ${type ? `type ${type}` : 'no known type'}`;
}
