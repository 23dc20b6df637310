import { type ByteInput, createReader, FormatError, readU32 } from '@x/core';
import { checkInteger } from '@x/core/internal';
import { countSlots, type Hqr } from '../hqr/model';
import { readEntry } from '../hqr/read';
import { RESS_SLOTS } from '../ress';
import { PALETTE_BYTES, type Palette } from '../shapes/model';

/** In LBA2's `RESS.HQR`, an island's sky and sea come 16 slots before its shading tables. */
const SKIES = { first: 11, last: 26, toShading: 16 };
/** In LBA1's `RESS.HQR`. */
const GLOBE = { slot: 7, palette: 5 };
/** Shading tables open with eleven numbers, the second of which says where their palette is. */
const SHADING_HEADER_BYTES = 44;

/**
 * The palette through which the game shows the image in a slot, or `null` if the archive has none
 * for it, as with `HOLOMAP.HQR` and the islands.
 *
 * @example
 * ```ts
 * import { findPalette } from '@x/lba-shapes/png';
 *
 * const colors = findPalette(hqr, 6);
 * ```
 */
export function findPalette(hqr: Hqr, slot: number): Palette | null {
  checkInteger('slot', slot, 0, countSlots(hqr));
  const paletteAt = (at: number): Palette | null =>
    hqr.entries[at]?.size === PALETTE_BYTES ? readEntry(hqr, at) : null;
  const [own, main] = [paletteAt(slot + 1), paletteAt(RESS_SLOTS.palette)];
  if (own || !main) return own;
  if (slot === GLOBE.slot) return paletteAt(GLOBE.palette) ?? main;
  const shading = slot + SKIES.toShading;
  const isSky = slot >= SKIES.first && slot <= SKIES.last && hqr.entries[shading];
  const tables = isSky && readEntry(hqr, shading);
  return (tables && shadingPalette(tables)) || main;
}

/** The colours in a palette's entry, or in an island's shading tables from LBA2's `RESS.HQR`. */
export function decodePalette(data: ByteInput): Palette {
  const { bytes } = createReader(data);
  const palette = bytes.length === PALETTE_BYTES ? bytes.slice() : shadingPalette(bytes);
  if (palette) return palette;
  const problem = `Expected a palette of ${PALETTE_BYTES} bytes or shading tables, found ${bytes.length} other bytes`;
  throw new FormatError('wrong-type', problem);
}

function shadingPalette(tables: Uint8Array): Palette | null {
  if (tables.length < SHADING_HEADER_BYTES + PALETTE_BYTES) return null;
  const reader = createReader(tables);
  const [version, start] = [readU32(reader, 'the version'), readU32(reader, 'the offset')];
  // A small version tells them from a picture, whose first pixels could pass for an offset.
  const fits =
    version < 256 && start >= SHADING_HEADER_BYTES && start + PALETTE_BYTES <= tables.length;
  return fits ? tables.slice(start, start + PALETTE_BYTES) : null;
}
