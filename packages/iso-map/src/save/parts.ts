import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import {
  FormatError,
  type Reader,
  readBytes,
  readU16,
  readU32,
  type Writer,
  writeBytes,
  writeU32,
} from '@x/core';
import { parseJson } from '@x/core/json';
import { expectJson, refuseField } from '../map/fields';
import type { Tile } from '../map/model';

// The parts from which the bodies of saves are made.

/** Room for 800,000 chests. */
export const MAX_JSON_BYTES = 32 * 1024 * 1024;

/** Writes an object of named values as JSON. One that JSON would change gets a `FormatError`. */
export function writeJson(writer: Writer, path: string, fields: object): void {
  expectFields(fields);
  const bytes = utf8fromString(JSON.stringify(fields));
  expectJsonSize(path, bytes.length);
  writeU32(writer, bytes.length, 'the length');
  writeBytes(writer, bytes);
}

export function readJson(reader: Reader, path: string): Record<string, unknown> {
  reader.path = path;
  const length = readU32(reader, 'the length of the JSON');
  expectJsonSize(path, length);
  const fields = parseJson(decodeUtf8(readBytes(reader, length, 'the JSON'), path));
  if (typeof fields !== 'object' || !fields || Array.isArray(fields)) {
    refuseField('bad-field', path, 'a JSON object', 'another value');
  }
  expectFields(fields);
  return fields as Record<string, unknown>;
}

function expectFields(fields: object): void {
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) expectJson(name, value);
  }
}

function expectJsonSize(path: string, length: number): void {
  if (length <= MAX_JSON_BYTES) return;
  const problem = `Expected at most ${MAX_JSON_BYTES} bytes of JSON, found ${length}`;
  throw new FormatError('too-large', problem, { path });
}

export function decodeUtf8(bytes: Uint8Array, path?: string): string {
  try {
    return utf8toString(bytes);
  } catch {
    throw new FormatError('bad-field', 'Expected text in UTF-8, found other bytes', { path });
  }
}

export function writeList<Item>(
  writer: Writer,
  items: readonly Item[],
  write: (writer: Writer, item: Item) => void,
): void {
  writeU32(writer, items.length, 'the count');
  for (const item of items) write(writer, item);
}

/** The list grows as it is read, so a false count runs out of bytes before it takes any memory. */
export function readList<Item>(
  reader: Reader,
  path: string,
  read: (reader: Reader) => Item,
): Item[] {
  reader.path = path;
  const items: Item[] = [];
  for (const count = readU32(reader, 'the count'); items.length < count; ) {
    reader.path = `${path}[${items.length}]`;
    items.push(read(reader));
  }
  return items;
}

export function readTile(reader: Reader): Tile {
  return { x: readU16(reader, 'x'), y: readU16(reader, 'y') };
}
