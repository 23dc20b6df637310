import {
  decodeShapes,
  type Palette,
  RESS_SLOTS,
  readRessShapes,
  SHAPE_NAMES,
  type Shape,
  writeRessShapes,
} from '@x/lba-shapes';
import { decodeHqr, encodeHqr } from '@x/lba-shapes/hqr';
import { applyMod, createMod, decodeMod, describeMod, encodeMod } from '@x/lba-shapes/mod';
import type { OpenedFile } from '../shared/files';

/** An open archive or shapes file, with its edits. */
export interface ShapeFile {
  readonly name: string;
  readonly shapes: readonly Shape[];
  /** How many it came with. The game finds those by number, so they cannot be removed. */
  readonly ownShapes: number;
  readonly palette: Palette;
  /** The archive that the palette came from. A shapes file has none of its own. */
  readonly paletteSource: string;
  /** As it was opened, and with what mods have changed besides its shapes. */
  readonly archive?: { readonly original: Uint8Array; readonly patched: Uint8Array };
}

export const SAMPLE_NAME = 'sample.hqr';

export async function fetchSample(): Promise<ShapeFile> {
  const response = await fetch(new URL('../../examples/RESS.HQR', import.meta.url));
  return readArchive({ name: SAMPLE_NAME, bytes: new Uint8Array(await response.arrayBuffer()) });
}

export function readArchive({ name, bytes }: OpenedFile): ShapeFile {
  const { shapes, palette } = readRessShapes(bytes);
  const archive = { original: bytes, patched: bytes };
  return {
    name,
    shapes: some(shapes),
    ownShapes: shapes.length,
    palette,
    paletteSource: name,
    archive,
  };
}

/** A `.lsh` by itself, in the colours of the file that is open. */
export function readLsh(open: ShapeFile, { name, bytes }: OpenedFile): ShapeFile {
  const shapes = some(decodeShapes(bytes));
  return { ...open, name, shapes, ownShapes: shapes.length, archive: undefined };
}

export function writeArchive({ archive, shapes }: ShapeFile): Uint8Array<ArrayBuffer> {
  if (!archive) throw new Error('A mod needs an archive: open your RESS.HQR first');
  return writeRessShapes(archive.patched, shapes);
}

export function writeMod(file: ShapeFile): Uint8Array<ArrayBuffer> {
  const modded = writeArchive(file);
  const mod = createMod(decodeHqr(file.archive?.original ?? modded), decodeHqr(modded));
  if (describeMod(mod).length === 0) throw new Error('Nothing has been changed yet');
  return encodeMod(mod);
}

/** The file with a mod applied over its edits, and words for what that did. */
export function withMod(file: ShapeFile, { bytes }: OpenedFile): [ShapeFile, string] {
  const mod = decodeMod(bytes);
  const before = decodeHqr(writeArchive(file));
  const { hqr, differences } = applyMod(before, mod);
  if (hqr === before || !file.archive) return [file, 'it is applied already'];
  const { original } = file.archive;
  const entries = hqr.entries.with(
    RESS_SLOTS.shapes,
    decodeHqr(original).entries[RESS_SLOTS.shapes],
  );
  const archive = { original, patched: encodeHqr({ entries }) };
  const others = differences.map((place) => `the archive is not the mod's base in ${place}`);
  const credit = [mod.name, mod.author && `by ${mod.author}`].filter(Boolean).join(' ');
  return [
    { ...file, ...readRessShapes(encodeHqr(hqr)), archive },
    [credit, mod.description, ...describeMod(mod), ...others].filter(Boolean).join('; '),
  ];
}

/** Such as `4 heart`. Only the game's own shapes have names. */
export function labelOf(index: number): string {
  return `${index} ${SHAPE_NAMES[index] ?? 'shape'}`;
}

function some(shapes: Shape[]): Shape[] {
  if (shapes.length === 0) throw new Error('It holds no shapes');
  return shapes;
}
