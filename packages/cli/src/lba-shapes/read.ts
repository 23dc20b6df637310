import {
  decodeShapes,
  encodeShapes,
  FormatError,
  type Palette,
  readRessShapes,
  SHAPE_NAMES,
  type Shape,
  writeRessShapes,
} from '@x/lba-shapes';
import { decodeHqr, type Hqr } from '@x/lba-shapes/hqr';
import { UsageError } from '../command/errors';
import { refuse, text } from '../command/options';
import { extensionOf, readInput } from '../files/input';

/** The most that Node reads in one go. */
export const MAX_BYTES = 0x7fffffff;

export const paletteOption = text(
  'RESS.HQR',
  'Take the palette from here, as a .lsh or a mod has none',
);

export interface ShapesFile {
  readonly shapes: Shape[];
  readonly palette?: Palette;
  /** The archive that holds them, unless the file is a bare `.lsh`. */
  readonly archive?: Uint8Array;
}

export function readArchive(file: string): Hqr {
  return readInput(file, MAX_BYTES, decodeHqr);
}

export function readShapes(file: string, paletteFile?: string): ShapesFile {
  const source = readInput(file, MAX_BYTES, (bytes) => decodeShapesFile(file, bytes));
  if (!paletteFile) return source;
  return { ...source, palette: readInput(paletteFile, MAX_BYTES, readRessShapes).palette };
}

export function decodeShapesFile(file: string, bytes: Uint8Array): ShapesFile {
  return bareShapes(file, bytes) ?? { ...readRessShapes(bytes), archive: bytes };
}

/** The file as a `.lsh`, if it is one. */
export function bareShapes(file: string, bytes: Uint8Array): ShapesFile | undefined {
  try {
    return { shapes: decodeShapes(bytes) };
  } catch (error) {
    // Both formats start with the same table, so only the extension says which was meant.
    if (!(error instanceof FormatError) || extensionOf(file) === 'lsh') throw error;
    return undefined;
  }
}

/** The same kind of file with other shapes, or a bare one if the output is named `.lsh`. */
export function encodeFor(
  output: string,
  { archive }: ShapesFile,
  shapes: readonly Shape[],
): Uint8Array {
  const extension = extensionOf(output);
  if (archive && extension !== 'lsh') return writeRessShapes(archive, shapes);
  if (extension !== 'hqr') return encodeShapes(shapes);
  throw new UsageError(`a .lsh cannot be saved as ${output}: put it into an archive with replace`);
}

export function shapeName(index: number): string | undefined {
  return SHAPE_NAMES[index];
}

/** The number of the shape that the user gave by number or by name. */
export function shapeIndex(shape: string, count: number): number {
  const names: readonly string[] = SHAPE_NAMES.slice(0, count);
  const index = /^\d+$/.test(shape) ? Number(shape) : names.indexOf(shape.toLowerCase());
  if (index >= 0 && index < count) return index;
  return refuse('SHAPE', `a number below ${count} or one of ${names.join(', ')}`, shape);
}

export function slotNumber(slot: string): number {
  return /^\d+$/.test(slot) ? Number(slot) : refuse('SLOT', 'a number, counted from 0', slot);
}
