import { createWriter, FormatError, finishWriter, writeBytes } from '@x/core';
import { applyDelta, createDelta, getDeltaTargetSize } from 'fossil-delta';
import type { Hqr } from '../hqr/model';
import { unpackRecord } from '../lzss/decompress';
import type { HqrRecord } from '../lzss/record';
import { isSameBytes } from '../same-bytes';
import { MOD_LIMITS, type RecordPatch } from './model';

export type Source = NonNullable<RecordPatch['source']>;

/** A record as its difference from a record of the original, so that it holds none of that. */
export function createPatch(original: Hqr, record: HqrRecord, source: Source): RecordPatch {
  const { method } = record;
  const data = unpackRecord(record);
  const old = readSource(original, source);
  if (old && isSameBytes(old, data)) return { method, source, data: new Uint8Array() };
  if (!old) return { method, data };
  // The library works in arrays of numbers, which take many times the memory of bytes.
  const deltas: Uint8Array[] = [];
  const starts: number[] = [];
  let size = 0;
  for (let at = 0; at < data.length; at += MOD_LIMITS.deltaBytes) {
    const delta = createDelta(old, data.subarray(at, at + MOD_LIMITS.deltaBytes));
    deltas.push(delta);
    starts.push(size);
    size += delta.length;
  }
  if (size >= data.length) return { method, data };
  return { method, source, data: join(deltas), ...(starts[1] && { splits: starts.slice(1) }) };
}

/** A patch's content, or `null` if the archive lacks what it was made from. */
export function applyPatch(
  hqr: Hqr,
  { source, data, splits = [] }: RecordPatch,
): Uint8Array | null {
  if (!source) return data;
  const old = readSource(hqr, source);
  if (!old || data.length === 0) return old;
  const deltas = [0, ...splits].map((start, index) => data.subarray(start, splits[index]));
  try {
    if (deltas.some((delta) => getDeltaTargetSize(delta) > MOD_LIMITS.deltaBytes)) return null;
    return join(deltas.map((delta) => applyDelta(old, delta)));
  } catch {
    // The library throws plain errors, as when the result fails the delta's own checksum.
    return null;
  }
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  const writer = createWriter(parts.reduce((sum, { length }) => sum + length, 0));
  for (const part of parts) writeBytes(writer, part);
  return finishWriter(writer);
}

export function checkModBytes(bytes: number, limit: number = MOD_LIMITS.bytes): void {
  if (bytes > limit) {
    throw new FormatError('too-large', `Expected at most ${limit} bytes in a mod, found ${bytes}`);
  }
}

function readSource({ entries }: Hqr, { slot, record }: Source): Uint8Array | null {
  const entry = entries[slot];
  const found = record === 0 ? entry : entry?.hidden[record - 1];
  return found ? unpackRecord(found, slot) : null;
}
