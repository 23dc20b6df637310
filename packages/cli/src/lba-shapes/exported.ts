import { type Palette, readRessShapes, SHAPE_LIMITS, type Shape } from '@x/lba-shapes';
import { decodeMod, isModFile, modShapes } from '@x/lba-shapes/mod';
import { FileError } from '../command/errors';
import { readInput } from '../files/input';
import { warn } from '../terminal/problems';
import { decodeShapesFile, MAX_BYTES, shapeIndex, shapeName } from './read';

export interface Exported {
  /** By number. A mod has only some. */
  readonly shapes: ReadonlyMap<number, Shape>;
  readonly palette?: Palette;
  readonly isMod: boolean;
}

/** The shapes of an archive, a `.lsh` or a mod: all of them, or the one that `only` names. */
export function readExported(file: string, paletteFile?: string, only?: string): Exported {
  const game = paletteFile ? readInput(paletteFile, MAX_BYTES, readRessShapes) : undefined;
  const { shapes, palette, isMod } = readInput(file, MAX_BYTES, (bytes) => {
    if (isModFile(bytes)) return { shapes: modShapes(decodeMod(bytes), game?.shapes), isMod: true };
    const source = decodeShapesFile(file, bytes);
    return { shapes: new Map(source.shapes.entries()), palette: source.palette, isMod: false };
  });
  if (isMod && shapes.size === 0)
    throw new FileError(file, 'changes no shape. See what it does with list');
  const wanted = only
    ? [shapeIndex(only, isMod ? SHAPE_LIMITS.shapes : shapes.size)]
    : [...shapes.keys()];
  const found = new Map<number, Shape>();
  for (const index of wanted) {
    const shape = shapes.get(index);
    if (shape === undefined) throw new FileError(file, `does not change shape ${index}`);
    if (shape) found.set(index, shape);
  }
  const lacking = wanted.filter((index) => !found.has(index)).map((it) => shapeName(it) ?? it);
  if (lacking.length > 0) {
    const problem = `takes the outline of ${lacking.join(', ')} from the game. To see that, give the original RESS.HQR as --palette`;
    if (found.size === 0) throw new FileError(file, problem);
    warn(`${file}: ${problem}`);
  }
  return { shapes: found, palette: game?.palette ?? palette, isMod };
}
