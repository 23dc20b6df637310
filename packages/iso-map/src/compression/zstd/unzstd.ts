import { createReader, type Reader, readBytes, readU8, readU32, skipBytes } from '@x/core';
import { ensure } from '../ensure';
import { bitsAt } from './bits';
import { readLiterals } from './literals';
import { append, type Frame, runSequences } from './sequences';

// Zstandard (RFC 8878) is decoded here because the other decoders need WebAssembly or, as fzstd does,
// copy on past the end of their output, so that 19 bytes can keep them busy for a very long time.

const MAGIC = 0xfd2fb528;
const RAW = 0;
const RUN = 1;
const COMPRESSED = 2;

/** Unpacks into `out` and returns the length. Throws an `Error` if the data is bad or does not fit. */
export function unzstd(packed: Uint8Array, out: Uint8Array): number {
  const reader = createReader(packed);
  let end = 0;
  while (reader.offset < packed.length) end += readFrame(reader, out.subarray(end));
  return end;
}

function readFrame(reader: Reader, out: Uint8Array): number {
  ensure(readU32(reader, 'a magic number') === MAGIC, 'its magic number is wrong');
  const flags = readU8(reader, 'a frame header');
  ensure(!(flags & 0b1011), 'it needs a dictionary');
  // The size of the window and of the content are of no use, since all output stays at hand.
  const isOneSegment = (flags >> 5) & 1;
  skipBytes(reader, 1 - isOneSegment + [isOneSegment, 2, 4, 8][flags >> 6], 'a frame header');

  const frame: Frame = { out, end: 0, recent: [1, 4, 8], tables: [] };
  for (let isLast = 0; !isLast; ) {
    const header = bitsAt(readBytes(reader, 3, 'a block header'), 0, 24);
    readBlock(reader, (header >> 1) & 3, header >> 3, frame);
    isLast = header & 1;
  }
  if (flags & 0b100) skipBytes(reader, 4, 'a checksum');
  return frame.end;
}

function readBlock(reader: Reader, kind: number, size: number, frame: Frame): void {
  const room = frame.out.length - frame.end;
  if (kind === RAW) {
    append(frame, readBytes(reader, size, 'a block'));
  } else if (kind === RUN) {
    ensure(size <= room, 'it holds more');
    frame.out.fill(readU8(reader, 'a block'), frame.end, frame.end + size);
    frame.end += size;
  } else {
    ensure(kind === COMPRESSED, 'a block is of no known kind');
    const block = createReader(readBytes(reader, size, 'a block'));
    runSequences(block, readLiterals(block, frame, room), frame);
  }
}
