import { type ByteInput, createReader, type FormatError, type Reader } from '@x/core';
import { checkRecord, type HqrRecord, recordError } from '../lzss/record';
import type { Method } from '../lzss/tokens';
import { checkCount, type Hqr, type HqrEntry, OFFSET_BYTES, RECORD_HEADER_BYTES } from './model';
import { hasSignature, MOD_MAGIC } from './signatures';

/**
 * Opens an archive and checks its layout, without unpacking or copying any entry. The result holds
 * a view of `bytes`, so leave them unchanged while you use it.
 *
 * @example
 * ```ts
 * import { decodeHqr } from '@x/lba-shapes/hqr';
 *
 * const slots = decodeHqr(bytes).entries.length;
 * ```
 */
export function decodeHqr(bytes: ByteInput): Hqr {
  const reader = createReader(bytes);
  const { offsets, order } = readTable(reader);
  const entries = new Array<HqrEntry | null>(offsets.length).fill(null);
  const none: HqrRecord[] = [];

  // Records lie end to end. The first at an offset is an entry, and the rest before the next
  // offset are its hidden entries.
  for (let index = 0, records = 0; index < order.length; ) {
    const slot = order[index];
    const start = reader.offset;
    const entry = readRecord(reader, slot, none);
    while (index < order.length && offsets[order[index]] === start) entries[order[index++]] = entry;

    const end = index < order.length ? offsets[order[index]] : reader.bytes.length;
    if (reader.offset < end) entry.hidden = [];
    checkCount(++records, 'records', start);
    while (reader.offset < end) {
      checkCount(++records, 'records', start);
      entry.hidden.push(readRecord(reader, slot, none));
    }
    if (reader.offset > end) throw badOffset(end, order[index]);
  }
  return { entries, order };
}

/** The offset of each slot, and the slots that are not blank in the order of their offsets. */
function readTable(reader: Reader): { offsets: Uint32Array; order: Uint32Array } {
  const { view, bytes } = reader;
  checkEnd(reader, OFFSET_BYTES);
  if (hasSignature(bytes, 0, MOD_MAGIC)) {
    throw recordError('bad-magic', 'an archive, found a mod file', 0);
  }
  const tableSize = view.getUint32(0, true);
  const isAligned = tableSize > 0 && tableSize % OFFSET_BYTES === 0;
  if (!isAligned || tableSize > bytes.length) {
    const found = `a file of ${bytes.length} bytes that is damaged, cut short or of another kind`;
    throw recordError(isAligned ? 'truncated' : 'bad-offset', `an archive, found ${found}`, 0);
  }
  const count = tableSize / OFFSET_BYTES - 1;
  checkCount(count, 'slots', 0);

  const fileSize = view.getUint32(count * OFFSET_BYTES, true);
  checkEnd(reader, fileSize);
  if (fileSize < bytes.length) {
    const expected = `the file size, ${bytes.length}, found ${fileSize}`;
    throw recordError('bad-offset', expected, count * OFFSET_BYTES);
  }
  const offsets = new Uint32Array(count);
  const slots = new Uint32Array(count);
  let used = 0;
  let previous = 0;
  let isSorted = true;
  for (let slot = 0; slot < count; slot++) {
    const offset = view.getUint32(slot * OFFSET_BYTES, true);
    if (offset === 0) continue;
    if (offset < tableSize || offset >= fileSize) throw badOffset(offset, slot);
    isSorted &&= offset >= previous;
    offsets[slot] = previous = offset;
    slots[used++] = slot;
  }
  const order = slots.subarray(0, used);
  if (!isSorted) order.sort((a, b) => offsets[a] - offsets[b]);
  reader.offset = tableSize;
  return { offsets, order };
}

type OpenEntry = HqrRecord & { hidden: HqrRecord[] };

function readRecord(reader: Reader, slot: number, hidden: HqrRecord[]): OpenEntry {
  const { view, bytes: source, offset: start } = reader;
  const offset = start + RECORD_HEADER_BYTES;
  checkEnd(reader, offset, slot);
  const size = view.getUint32(start, true);
  const storedSize = view.getUint32(start + 4, true);
  const method = view.getUint16(start + 8, true) as Method;
  const record = { method, size, storedSize, source, offset, hidden };
  checkEnd(reader, offset + storedSize, slot);
  checkRecord(record, slot);
  reader.offset = offset + storedSize;
  return record;
}

function checkEnd({ bytes, offset }: Reader, end: number, slot?: number): void {
  if (end > bytes.length) {
    const expected = `an archive of at least ${end} bytes, found ${bytes.length}`;
    throw recordError('truncated', expected, offset, slot);
  }
}

function badOffset(found: number, slot: number): FormatError {
  const expected = `the offset of a record, found ${found}`;
  return recordError('bad-offset', expected, slot * OFFSET_BYTES, slot);
}
