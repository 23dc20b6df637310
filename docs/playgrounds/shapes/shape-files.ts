import {
  decodeShapes,
  encodeShapes,
  type Palette,
  RESS_SLOTS,
  readRessShapes,
  SHAPE_NAMES,
  type Shape,
  writeRessShapes,
} from '@x/lba-shapes';
import { decodeHqr, encodeHqr, setEntry } from '@x/lba-shapes/hqr';
import { applyMod, createMod, decodeMod, describeMod, type Mod } from '@x/lba-shapes/mod';
import type { OpenedFile } from '../shared/files';

/** An open archive or shapes file, with its edits. */
export interface ShapeFile {
  readonly name: string;
  readonly shapes: readonly Shape[];
  readonly palette: Palette;
  /** The archive that the palette came from. A shapes file has none of its own. */
  readonly paletteSource: string;
  readonly archive?: Archive;
}

interface Archive {
  /** What a mod is measured from: the archive as it was opened, unless it has a name of its own. */
  readonly original: Uint8Array;
  readonly originalName?: string;
  /** As it was opened, with what mods have changed besides its shapes. */
  readonly patched: Uint8Array;
}

export const SAMPLE_NAME = 'sample.hqr';

export async function fetchSample(): Promise<ShapeFile> {
  const response = await fetch(new URL('../../examples/RESS.HQR', import.meta.url));
  return readArchive({ name: SAMPLE_NAME, bytes: new Uint8Array(await response.arrayBuffer()) });
}

/** An archive, which may go on from the file that is `open` and so have the same original. */
export function readArchive({ name, bytes }: OpenedFile, open?: ShapeFile): ShapeFile {
  const { shapes, palette } = readRessShapes(bytes);
  const archive = { original: bytes, ...(open && passedOn(open, bytes)), patched: bytes };
  return { name, shapes: some(shapes), palette, paletteSource: name, archive };
}

/** An original that the user chose stays, and so does that of a download that is opened again. */
function passedOn(open: ShapeFile, next: Uint8Array): Archive | undefined {
  const { archive } = open;
  if (!archive || archive.originalName) return archive;
  const isDownload = !isSame(archive.original, next) && isSame(writeArchive(open), next);
  return isDownload
    ? { ...archive, originalName: `${open.name} as it was first opened` }
    : undefined;
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

export function withOriginal(file: ShapeFile, { name, bytes }: OpenedFile): ShapeFile {
  // Refuses anything but a RESS.HQR now, and not when the mod is made.
  readRessShapes(bytes);
  return { ...file, archive: { ...archiveOf(file), original: bytes, originalName: name } };
}

export function originalLabel({ name, archive }: ShapeFile): string {
  return archive?.originalName ?? `${name} as it was opened`;
}

/** A `.lsh` by itself, in the colours of the file that is open. */
export function readLsh(open: ShapeFile, { name, bytes }: OpenedFile): ShapeFile {
  const shapes = some(decodeShapes(bytes));
  return { ...open, name, shapes, archive: undefined };
}

function archiveOf({ archive }: ShapeFile): Archive {
  if (!archive) throw new Error('A mod needs an archive: open your RESS.HQR first');
  return archive;
}

export function writeArchive(file: ShapeFile): Uint8Array<ArrayBuffer> {
  const { patched } = archiveOf(file);
  const hasLostShapes = file.shapes.length < readRessShapes(patched).shapes.length;
  if (!hasLostShapes) return writeRessShapes(patched, file.shapes);
  // `writeRessShapes` keeps every number, even that of a shape which someone had added.
  return encodeHqr(setEntry(decodeHqr(patched), RESS_SLOTS.shapes, encodeShapes(file.shapes)));
}

export function makeMod(file: ShapeFile): Mod {
  const mod = createMod(decodeHqr(archiveOf(file).original), decodeHqr(writeArchive(file)));
  if (describeMod(mod).length > 0) return mod;
  throw new Error(
    `Nothing differs from ${originalLabel(file)}. If that is not the game's own, choose the original under Mod.`,
  );
}

/** The file with a mod applied over its edits, and words for what that did. */
export function withMod(file: ShapeFile, { bytes }: OpenedFile): [ShapeFile, string] {
  const mod = decodeMod(bytes);
  const before = decodeHqr(writeArchive(file));
  const { hqr, differences } = applyMod(before, mod);
  if (hqr === before || !file.archive) return [file, 'it is applied already'];
  const entries = hqr.entries.with(
    RESS_SLOTS.shapes,
    decodeHqr(file.archive.patched).entries[RESS_SLOTS.shapes],
  );
  const archive = { ...file.archive, patched: encodeHqr({ entries }) };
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
