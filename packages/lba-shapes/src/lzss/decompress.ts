import { type ByteInput, checkInteger, toBytes } from '@x/core';
import { checkRecord, type HqrRecord, recordError, wrongSize } from './record';
import { copyDistance, copyLength, type Method } from './tokens';

// Copying in whole words runs over: by up to 8 literals, then 20 bytes of a copy.
const SPARE_OUTPUT = 28;
const SPARE_INPUT = 10;

/** Unpacks `size` bytes. Like the game, it ignores any stored bytes that are left after them. */
export function decompress(
  packed: ByteInput,
  size: number,
  method: Method,
): Uint8Array<ArrayBuffer> {
  checkInteger('size', size, 0, Number.MAX_SAFE_INTEGER);
  checkInteger('method', method, 0, 2);
  const source = toBytes(packed);
  return unpackRecord({ method, size, storedSize: source.length, source, offset: 0 });
}

/** `slot` names the record in errors. */
export function unpackRecord(record: HqrRecord, slot?: number): Uint8Array<ArrayBuffer> {
  checkRecord(record, slot);
  const { method, size, source, offset } = record;
  return method ? expand(record, slot) : source.slice(offset, offset + size);
}

function expand(record: HqrRecord, slot?: number): Uint8Array<ArrayBuffer> {
  const { method, size, source } = record;
  const output = new Uint8Array(size);
  const from = new DataView(source.buffer, source.byteOffset, source.length);
  const to = new DataView(output.buffer);
  const end = record.offset + record.storedSize;
  let read = record.offset;
  let written = 0;
  let flags = 0;
  let tokensLeft = 0;

  while (written < size) {
    if (tokensLeft === 0) {
      flags = source[read++];
      tokensLeft = 8;
    }
    const hasRoom = written + SPARE_OUTPUT <= size && read + SPARE_INPUT <= end;
    if (hasRoom) {
      // Moving eight bytes and keeping the literals among them is cheaper than a branch for each.
      const literals = 31 - Math.clz32(~flags & (flags + 1));
      to.setInt32(written, from.getInt32(read, true), true);
      to.setInt32(written + 4, from.getInt32(read + 4, true), true);
      read += literals;
      written += literals;
      flags >>= literals;
      tokensLeft -= literals;
      if (tokensLeft === 0) continue;
    } else if (read + 2 - (flags & 1) > end) {
      throw wrongSize(record, slot);
    }

    if (flags & 1) {
      output[written++] = source[read++];
    } else {
      const token = from.getUint16(read, true);
      const distance = copyDistance(token);
      const stop = written + copyLength(token, method);
      if (distance > written) {
        const expected = `a copy from at most ${written} bytes back, found ${distance}`;
        throw recordError('bad-copy', expected, read, slot);
      }
      if (stop > size) throw wrongSize(record, slot);
      if (hasRoom && distance >= 4) {
        const start = written - distance;
        to.setInt32(written, to.getInt32(start, true), true);
        to.setInt32(written + 4, to.getInt32(start + 4, true), true);
        to.setInt32(written + 8, to.getInt32(start + 8, true), true);
        to.setInt32(written + 12, to.getInt32(start + 12, true), true);
        to.setInt32(written + 16, to.getInt32(start + 16, true), true);
      } else {
        for (let at = written; at < stop; at++) output[at] = output[at - distance];
      }
      read += 2;
      written = stop;
    }
    flags >>= 1;
    tokensLeft--;
  }
  return output;
}
