import {
  type ByteInput,
  createReader,
  createWriter,
  FormatError,
  finishWriter,
  readU16,
  readU32,
  skipBytes,
  writeBytes,
  writeU8,
  writeU16,
  writeU32,
} from '@x/core';
import { toBytes } from '@x/core/internal';
import { parseJson } from '@x/core/json';
import { decodeText } from '@x/core/text';
import * as v from 'valibot';
import { decodeHqr } from '../hqr/decode';
import { createEntry } from '../hqr/edit';
import { encodeHqr } from '../hqr/encode';
import { hasSignature, MOD_MAGIC } from '../hqr/signatures';
import { unpackRecord } from '../lzss/decompress';
import { checksumOf } from './checksums';
import { MOD_LIMITS, type Mod } from './model';
import { checkModBytes } from './patch';
import { checkMod, parseMod } from './schema';

// A file is the magic, a u16 version, and the u32 size and CRC-32 of the rest. That is an HQR
// archive: the mod as ASCII JSON in slot 0, with a slot's number in the place of each patch's bytes.
const VERSION = 2;

/**
 * Writes a mod file (`.lbamod`).
 *
 * @example
 * ```ts
 * import { blankEntry } from '@x/lba-shapes/hqr';
 * import { createMod, encodeMod } from '@x/lba-shapes/mod';
 *
 * const file = encodeMod(createMod(hqr, blankEntry(hqr, 2)));
 * ```
 */
export function encodeMod(mod: Mod): Uint8Array<ArrayBuffer> {
  checkMod(mod);
  const patches: Uint8Array[] = [];
  const json = JSON.stringify(mapData(mod, (data) => patches.push(data))).replace(
    /[\x80-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  checkModBytes(json.length, MOD_LIMITS.indexBytes);
  const parts = [Uint8Array.from(json, (letter) => letter.charCodeAt(0)), ...patches];
  checkModBytes(parts.reduce((sum, { length }) => sum + length, 0));
  const body = encodeHqr({ entries: parts.map((data) => createEntry(data, { method: 2 })) });

  const writer = createWriter();
  for (const letter of MOD_MAGIC) writeU8(writer, letter.charCodeAt(0), 'the magic');
  writeU16(writer, VERSION, 'the version');
  writeU32(writer, body.length, 'the size');
  writeU32(writer, checksumOf(body), 'the checksum');
  writeBytes(writer, body);
  checkModBytes(writer.length);
  return finishWriter(writer);
}

/**
 * Reads a mod file, and checks that it is whole.
 *
 * @example
 * ```ts
 * import { decodeMod, describeMod } from '@x/lba-shapes/mod';
 *
 * console.log(describeMod(decodeMod(bytes)).join('\n'));
 * ```
 */
export function decodeMod(bytes: ByteInput): Mod {
  const { entries } = decodeHqr(readBody(bytes));
  checkModBytes(entries.reduce((sum, entry) => sum + (entry?.size ?? 0), 0));
  checkModBytes(entries[0]?.size ?? 0, MOD_LIMITS.indexBytes);
  let next = 0;
  const readPart = (slot: number): Uint8Array => {
    const entry = entries[slot];
    if (entry && slot === next++) return unpackRecord(entry, slot);
    throw new FormatError(
      'bad-field',
      `Expected the parts of the mod in order, found part ${slot}`,
    );
  };
  const json = decodeText(readPart(0), { maxBytes: MOD_LIMITS.indexBytes });
  return mapData(parseMod(parseJson(json), v.number()), readPart);
}

/** Whether the bytes start as a mod file does, to tell one from an archive. */
export function isModFile(bytes: ByteInput): boolean {
  return hasSignature(toBytes(bytes), 0, MOD_MAGIC);
}

function readBody(bytes: ByteInput): Uint8Array {
  const reader = createReader(bytes);
  checkModBytes(reader.bytes.length);
  if (!isModFile(bytes)) {
    throw new FormatError('bad-magic', `Expected a mod file, which starts with ${MOD_MAGIC}`, {
      offset: 0,
    });
  }
  skipBytes(reader, MOD_MAGIC.length, 'the magic');
  const version = readU16(reader, 'the version');
  if (version < 1 || version > VERSION) {
    const problem = `Expected a mod file of version 1 to ${VERSION}, found ${version}`;
    throw new FormatError('unsupported-version', problem, { offset: MOD_MAGIC.length });
  }
  const size = readU32(reader, 'the size');
  const checksum = readU32(reader, 'the checksum');
  const offset = skipBytes(reader, size, 'the changes');
  const body = reader.bytes.subarray(offset);
  if (checksumOf(body) === checksum) return body;
  throw new FormatError('bad-checksum', 'Expected an undamaged mod file, found a wrong checksum', {
    offset,
  });
}

function mapData<From, To>(mod: Mod<From>, convert: (data: From) => To): Mod<To> {
  const entries = mod.entries.map((change) => ({
    ...change,
    records: change.records.map((patch) => ({ ...patch, data: convert(patch.data) })),
  }));
  return { ...mod, entries };
}
