import { type ByteInput, FormatError } from '@x/core';
import { toBytes } from '@x/core/internal';
import { decodeHqr } from './hqr/decode';
import { setEntry } from './hqr/edit';
import { encodeHqr } from './hqr/encode';
import type { Hqr } from './hqr/model';
import { readEntry } from './hqr/read';
import { isSameBytes } from './same-bytes';
import { decodeShapes } from './shapes/decode';
import { encodeShapes } from './shapes/encode';
import { PALETTE_BYTES, type Palette, type Shape } from './shapes/model';

/** Where LBA2's `RESS.HQR` keeps them, counted from 0. */
export const RESS_SLOTS = { palette: 0, shapes: 46 } as const;

export interface RessShapes {
  readonly shapes: Shape[];
  readonly palette: Palette;
}

/**
 * The shapes in LBA2's `RESS.HQR`, and the palette that their colours index.
 *
 * @example
 * ```ts
 * import { readRessShapes } from '@x/lba-shapes';
 *
 * const { shapes, palette } = readRessShapes(bytes);
 * ```
 */
export function readRessShapes(ress: ByteInput): RessShapes {
  const { shapes, palette } = openRess(decodeHqr(ress));
  return { shapes, palette };
}

/**
 * A copy of `RESS.HQR` with these shapes. Every other entry keeps its stored bytes, and unchanged
 * shapes give the same file. Shapes may be added but not removed: the game finds them by number.
 *
 * @example
 * ```ts
 * import { scaleShape, writeRessShapes } from '@x/lba-shapes';
 *
 * const modded = writeRessShapes(bytes, shapes.with(0, scaleShape(shapes[0], 1.5)));
 * ```
 */
export function writeRessShapes(
  ress: ByteInput,
  shapes: readonly Shape[],
): Uint8Array<ArrayBuffer> {
  const hqr = decodeHqr(ress);
  const old = openRess(hqr);
  const file = encodeShapes(shapes);
  if (shapes.length < old.shapes.length) throw tooFewShapes(old.shapes.length, shapes.length);
  const unchanged = isSameBytes(file, old.file);
  return unchanged ? toBytes(ress).slice() : encodeHqr(setEntry(hqr, RESS_SLOTS.shapes, file));
}

export function openRess(hqr: Hqr): RessShapes & { readonly file: Uint8Array } {
  const { entries } = hqr;
  if (entries.length <= RESS_SLOTS.shapes) throw notRess(`it has only ${entries.length} slots`);
  const isPalette = entries[RESS_SLOTS.palette]?.size === PALETTE_BYTES;
  const palette = isPalette && readEntry(hqr, RESS_SLOTS.palette);
  if (!palette) throw notRess(`slot ${RESS_SLOTS.palette} is not a palette`);
  const file = readEntry(hqr, RESS_SLOTS.shapes);
  if (!file) throw notRess(`slot ${RESS_SLOTS.shapes} is blank`);
  try {
    return { shapes: decodeShapes(file), palette, file };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw notRess(`slot ${RESS_SLOTS.shapes} is not a valid shapes file. ${error.message}`);
  }
}

export function tooFewShapes(least: number, found: number): FormatError {
  const problem = `Expected at least ${least} shapes, since the game finds them by number, found ${found}`;
  return new FormatError('too-few-shapes', problem, { path: 'shapes' });
}

function notRess(reason: string): FormatError {
  const problem = `This archive is not LBA2's RESS.HQR (LBA1's has no shapes): ${reason}`;
  return new FormatError('not-lba2-ress', problem);
}
