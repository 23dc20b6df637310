import type { HqrRecord } from './record';
import { copyDistance, copyLength, GROUP_END } from './tokens';

// Whole words run over: in the output by 8 literals and a copy of 20, in the input by 8 bytes
// past a group of 17.
const SPARE_OUTPUT = 28;
const SPARE_INPUT = 25;

/**
 * Unpacks four bytes at a time. It stops near the end or before a bad copy, and returns where.
 * `| 0` spares the engine its overflow checks.
 */
export function expandByWords(
  { method, size, storedSize, source, offset }: HqrRecord,
  output: Uint8Array,
): [read: number, written: number, flags: number] {
  const from = new DataView(source.buffer, source.byteOffset + offset, storedSize);
  const to = new DataView(output.buffer);
  const lastWrite = (size - SPARE_OUTPUT) | 0;
  const lastRead = (storedSize - SPARE_INPUT) | 0;
  let read = 0;
  let written = 0;
  let flags = 1;

  while (flags === 1 && read <= lastRead) {
    flags = from.getUint8(read++) | GROUP_END;
    while (written <= lastWrite) {
      // Moving whole words and keeping the literals in them is cheaper than a branch for each.
      const setBits = 31 - Math.clz32(~flags & (flags + 1));
      to.setInt32(written, from.getInt32(read, true), true);
      if (setBits > 4) to.setInt32((written + 4) | 0, from.getInt32((read + 4) | 0, true), true);
      flags >>= setBits;
      read = (read + setBits) | 0;
      written = (written + setBits) | 0;
      if (flags === 0) {
        // The last set bit was the group's end, and no literal.
        read--;
        written--;
        flags = 1;
        break;
      }

      const token = from.getUint16(read, true);
      const distance = copyDistance(token);
      const length = copyLength(token, method);
      if (distance > written) break;
      copyBack(to, written, distance, length);
      read = (read + 2) | 0;
      written = (written + length) | 0;
      flags >>= 1;
    }
  }
  return [offset + read, written, flags];
}

function copyBack(view: DataView, at: number, distance: number, length: number): void {
  const start = (at - distance) | 0;
  if (distance >= 4) {
    copyWord(view, start, at, 0);
    copyWord(view, start, at, 4);
    if (length > 8) {
      copyWord(view, start, at, 8);
      copyWord(view, start, at, 12);
      copyWord(view, start, at, 16);
    }
  } else if (distance === 1) {
    const word = Math.imul(view.getUint8(start), 0x01010101);
    for (let done = 0; done < 20; done += 4) view.setInt32((at + done) | 0, word, true);
  } else {
    // Only the first `distance` bytes of this word are right, so each write covers the rest.
    const word = view.getInt32(start, true);
    for (let done = 0; done < length; done += distance) view.setInt32((at + done) | 0, word, true);
  }
}

function copyWord(view: DataView, from: number, to: number, offset: number): void {
  view.setInt32((to + offset) | 0, view.getInt32((from + offset) | 0, true), true);
}
