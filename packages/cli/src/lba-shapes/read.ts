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
import { refuse, text } from '../command/options';
import { extensionOf, readInput } from '../files/input';

/** The most that Node reads in one go. */
export const MAX_BYTES = 0x7fffffff;

export const paletteOption = text('RESS.HQR', 'Take the palette from here, as a .lsh has none');

export interface ShapesFile {
  readonly shapes: Shape[];
  readonly palette?: Palette;
  /** The same kind of file, with other shapes. */
  readonly encode: (shapes: readonly Shape[]) => Uint8Array;
}

export function readShapes(file: string, paletteFile?: string): ShapesFile {
  const source = readInput(file, MAX_BYTES, (bytes): ShapesFile => {
    try {
      return { shapes: decodeShapes(bytes), encode: encodeShapes };
    } catch (error) {
      // Both formats start with the same table, so only the extension says which was meant.
      if (!(error instanceof FormatError) || extensionOf(file) === 'lsh') throw error;
      return { ...readRessShapes(bytes), encode: (shapes) => writeRessShapes(bytes, shapes) };
    }
  });
  if (!paletteFile) return source;
  return { ...source, palette: readInput(paletteFile, MAX_BYTES, readRessShapes).palette };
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
