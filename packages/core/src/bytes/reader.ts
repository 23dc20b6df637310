import { FormatError } from '../format-error';
import { type ByteInput, toBytes } from './input';

/** A little-endian cursor. Each read moves `offset`, and throws rather than pass the end. */
export interface Reader {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  offset: number;
  /** The part of the model being read, for errors. */
  path?: string;
}

export function createReader(input: ByteInput): Reader {
  const bytes = toBytes(input);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { bytes, view, offset: 0, path: undefined };
}

/** Steps over `length` bytes and returns where they start. `what` names them in an error. */
export function skipBytes(reader: Reader, length: number, what: string): number {
  const { offset, path } = reader;
  const left = reader.bytes.length - offset;
  if (!(length >= 0 && length <= left)) {
    const problem = `Expected ${length} bytes for ${what}, found ${Math.max(left, 0)}`;
    throw new FormatError('truncated', problem, { path, offset });
  }
  reader.offset += length;
  return offset;
}

export function readU8(reader: Reader, what: string): number {
  return reader.bytes[skipBytes(reader, 1, what)];
}

export function readU16(reader: Reader, what: string): number {
  return reader.view.getUint16(skipBytes(reader, 2, what), true);
}

export function readI16(reader: Reader, what: string): number {
  return reader.view.getInt16(skipBytes(reader, 2, what), true);
}

export function readU32(reader: Reader, what: string): number {
  return reader.view.getUint32(skipBytes(reader, 4, what), true);
}

export function readF64(reader: Reader, what: string): number {
  return reader.view.getFloat64(skipBytes(reader, 8, what), true);
}

/** A view of the next `length` bytes, not a copy. */
export function readBytes(reader: Reader, length: number, what: string): Uint8Array {
  return reader.bytes.subarray(skipBytes(reader, length, what), reader.offset);
}
