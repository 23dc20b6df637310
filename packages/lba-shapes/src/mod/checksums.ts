import { FormatError } from '@x/core';
import crc32 from 'crc-32';
import { type Hqr, type HqrEntry, recordsOf } from '../hqr/model';
import { unpackRecord } from '../lzss/decompress';
import { openRess, RESS_SLOTS } from '../ress';
import { encodeShapes } from '../shapes/encode';
import type { Shape } from '../shapes/model';
import { BASE_RANGES, type BorrowedShape } from './model';

/** An archive with the checksums of its content, which do not depend on how it was packed. */
export interface Survey {
  readonly hqr: Hqr;
  /** For each slot, one for each of its records. */
  readonly records: readonly (readonly number[])[];
  /** Present for LBA2's `RESS.HQR`. */
  readonly shapes?: readonly Shape[];
}

export function checksumOf(bytes: Uint8Array): number {
  return crc32.buf(bytes) >>> 0;
}

export function shapeChecksum(shape?: Shape | BorrowedShape): number | null {
  if (!shape) return null;
  return 'outlineOf' in shape ? shape.checksum : checksumOf(encodeShapes([shape]));
}

/** Of a slot, from those of its records. A blank or absent one has none. */
export function slotChecksum(records: readonly number[] = []): number | null {
  return records.length > 0 ? combine(records) : null;
}

export function survey(hqr: Hqr): Survey {
  const known = new Map<HqrEntry | null, number[]>();
  const records = hqr.entries.map((entry, slot) => {
    const sums =
      known.get(entry) ?? recordsOf(entry).map((it) => checksumOf(unpackRecord(it, slot)));
    known.set(entry, sums);
    return sums;
  });
  return { hqr, records, shapes: shapesOf(hqr) };
}

/** The slots that each of a base's checksums covers. */
export function baseRanges(slots: number): number[][] {
  const length = Math.ceil(slots / BASE_RANGES) || 1;
  return Array.from({ length: Math.ceil(slots / length) }, (_, range) =>
    Array.from(
      { length: Math.min(length, slots - range * length) },
      (_, at) => range * length + at,
    ),
  );
}

/** Of the slots of a range that a mod does not change. Shapes are left to other mods too. */
export function rangeChecksum(archive: Survey, range: number[], changed: Set<number>): number {
  const isLeftOut = (slot: number): boolean =>
    changed.has(slot) || (slot === RESS_SLOTS.shapes && archive.shapes !== undefined);
  return combine(range.map((slot) => (isLeftOut(slot) ? 0 : combine(archive.records[slot] ?? []))));
}

function combine(checksums: readonly number[]): number {
  const view = new DataView(new ArrayBuffer(checksums.length * 4));
  for (const [index, checksum] of checksums.entries()) view.setUint32(index * 4, checksum, true);
  return checksumOf(new Uint8Array(view.buffer));
}

function shapesOf(hqr: Hqr): Shape[] | undefined {
  try {
    return hqr.entries[RESS_SLOTS.shapes]?.hidden.length === 0 ? openRess(hqr).shapes : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
