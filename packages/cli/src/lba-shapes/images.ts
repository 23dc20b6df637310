import { basename } from 'node:path';
import { type Palette, RESS_SLOTS } from '@x/lba-shapes';
import { entryType } from '@x/lba-shapes/catalog';
import { decodeHqr, FormatError, type Hqr, readEntry } from '@x/lba-shapes/hqr';
import { decodePalette, findPalette } from '@x/lba-shapes/png';
import { FileError, UsageError } from '../command/errors';
import { text } from '../command/options';
import { readInput } from '../files/input';
import { MAX_BYTES } from './read';

// What get and put share to take an image to and from PNG.

export const imagePaletteOption = text(
  'FILE',
  "The colours of a PNG: RESS.HQR, or a palette saved with get (default: the archive's own)",
);

/** The slot of `RESS.HQR` that has each island's shading tables, and so its palette. */
const ISLANDS = new Map(
  Object.entries({
    ...{ citadel: 27, desert: 29, emeraude: 30, moon: 30, otringal: 31, celebrat: 32 },
    ...{ celebra2: 32, platform: 33, mosquibe: 34, knartas: 35, ilotcx: 36, ascence: 37 },
    ...{ souscelb: 38, citabau: 42 },
  }),
);

export function imagePalette(file: string, hqr: Hqr, slot: number, paletteFile?: string): Palette {
  if (paletteFile) return readInput(paletteFile, MAX_BYTES, (bytes) => paletteFor(file, bytes));
  const palette = findPalette(hqr, slot);
  if (palette) return palette;
  throw new FileError(file, `has no palette for slot ${slot}: add --palette RESS.HQR`);
}

export function refusePalette(paletteFile?: string): void {
  if (paletteFile) throw new UsageError('--palette is only for an image that goes to or from PNG');
}

function paletteFor(file: string, bytes: Uint8Array): Palette {
  const ress = archiveIn(bytes);
  if (!ress) return decodePalette(bytes);
  const island = /^(\w+)\.ile\b/.exec(basename(file).toLowerCase())?.[1] ?? '';
  const slot = ISLANDS.get(island) ?? RESS_SLOTS.palette;
  const data = ress.entries[slot] && readEntry(ress, slot);
  if (data && entryType(data) !== 'image') return decodePalette(data);
  throw new FormatError('wrong-type', `Expected RESS.HQR, found no palette in slot ${slot}`);
}

function archiveIn(bytes: Uint8Array): Hqr | undefined {
  try {
    return decodeHqr(bytes);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
