import { FormatError } from '../format-error';

/** A growing little-endian buffer. A value that does not fit its type is refused, never wrapped. */
export interface Writer {
  bytes: Uint8Array<ArrayBuffer>;
  view: DataView;
  length: number;
  /** The part of the model being written, for errors. */
  path?: string;
}

/** With the exact size as `capacity`, the writer never copies. */
export function createWriter(capacity = 256): Writer {
  const bytes = new Uint8Array(capacity);
  return { bytes, view: new DataView(bytes.buffer), length: 0, path: undefined };
}

/** The bytes written, in a buffer of exactly their size. The writer must not be used again. */
export function finishWriter({ bytes, length }: Writer): Uint8Array<ArrayBuffer> {
  return length === bytes.length ? bytes : bytes.slice(0, length);
}

export function writeU8(writer: Writer, value: number, what: string): void {
  checkFit(writer, value, 0, 0xff, what);
  const offset = extend(writer, 1);
  writer.bytes[offset] = value;
}

export function writeU16(writer: Writer, value: number, what: string): void {
  checkFit(writer, value, 0, 0xffff, what);
  const offset = extend(writer, 2);
  writer.view.setUint16(offset, value, true);
}

export function writeI16(writer: Writer, value: number, what: string): void {
  checkFit(writer, value, -0x8000, 0x7fff, what);
  const offset = extend(writer, 2);
  writer.view.setInt16(offset, value, true);
}

export function writeU32(writer: Writer, value: number, what: string): void {
  checkFit(writer, value, 0, 0xffffffff, what);
  const offset = extend(writer, 4);
  writer.view.setUint32(offset, value, true);
}

export function writeF64(writer: Writer, value: number, what: string): void {
  if (!Number.isFinite(value)) refuse(writer, `${what} to be a finite number`, value);
  const offset = extend(writer, 8);
  writer.view.setFloat64(offset, value, true);
}

export function writeBytes(writer: Writer, bytes: Uint8Array): void {
  const offset = extend(writer, bytes.length);
  writer.bytes.set(bytes, offset);
}

/** Returns where the new bytes start. It may replace `bytes` and `view`, so read them afterwards. */
function extend(writer: Writer, count: number): number {
  const offset = writer.length;
  writer.length += count;
  if (writer.length > writer.bytes.length) {
    const grown = new Uint8Array(Math.max(writer.length, writer.bytes.length * 2));
    grown.set(writer.bytes);
    writer.bytes = grown;
    writer.view = new DataView(grown.buffer);
  }
  return offset;
}

function checkFit(writer: Writer, value: number, min: number, max: number, what: string): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    refuse(writer, `${what} to be a whole number from ${min} to ${max}`, value);
  }
}

function refuse({ path, length }: Writer, expected: string, found: number): never {
  const place = path ? { path } : { offset: length };
  throw new FormatError('out-of-range', `Expected ${expected}, found ${found}`, place);
}
