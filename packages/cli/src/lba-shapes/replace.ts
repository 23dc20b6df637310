import { basename } from 'node:path';
import { type Palette, recolorShape, SHAPE_NAMES, type Shape } from '@x/lba-shapes';
import { findColor } from '@x/lba-shapes/svg';
import { FileError, UsageError } from '../command/errors';
import { defineVerb } from '../command/verb';
import { isFolder, listFiles } from '../files/folder';
import { extensionOf } from '../files/input';
import {
  blankShape,
  DRAWING_OPTIONS,
  type DrawingOptions,
  editShapes,
  readDrawing,
} from './drawings';
import { readShapes, type ShapesFile, shapeIndex } from './read';

export default defineVerb({
  summary: 'Give a shape a new drawing or colour, or replace shapes from a folder or a .lsh file',
  operands: ['FILE', 'SHAPE|DIR|ALL.lsh', '[NEW.svg|NEW.lsh]'],
  options: DRAWING_OPTIONS,
  examples: [
    'lba-shapes replace RESS.HQR heart shapes/04-heart.svg',
    'lba-shapes replace RESS.HQR 0 logo.svg --color yellow -o modded/RESS.HQR',
    'lba-shapes replace RESS.HQR heart --color gold',
    'lba-shapes replace RESS.HQR shapes/',
    'lba-shapes replace RESS.HQR my.lsh',
  ],
  run: ([file, which, drawing], options) =>
    editShapes(file, options, (source) => {
      const { shapes, palette } = source;
      if (drawing === undefined) {
        if (
          options.color !== undefined &&
          !extensionOf(which) &&
          which !== '-' &&
          !isFolder(which)
        ) {
          refuseUnused(options, ['size', 'detail', 'keep-hidden'], 'a new colour');
          const index = shapeIndex(which, shapes.length);
          return [[index, recolorShape(shapes[index], colorIndex(options.color, palette))]];
        }
        if (isFolder(which)) return fromFolder(which, source, options);
        if (['', 'svg'].includes(extensionOf(which)) && which !== '-') {
          throw new UsageError(
            `give a SHAPE with NEW.svg or --color, a folder or a .lsh file, not only "${which}"`,
          );
        }
        return allShapes(which, shapes.length, options);
      }
      const index = shapeIndex(which, shapes.length);
      const isDrawing = !['lsh', 'hqr'].includes(extensionOf(drawing));
      if (isDrawing) return [[index, readDrawing(drawing, shapes[index], palette, options)]];
      const given = readyShapes(drawing, options);
      const shape = given[given.length === 1 ? 0 : index];
      if (!shape) throw new FileError(drawing, `has ${given.length} shapes, so no shape ${index}`);
      return [[index, shape]];
    }),
});

function colorIndex(color: number | string, palette?: Palette): number {
  if (typeof color === 'number') return color;
  if (palette) return findColor(palette, color);
  throw new UsageError(`there is no palette to look up ${color} in: add --palette RESS.HQR`);
}

function refuseUnused(options: DrawingOptions, names: (keyof DrawingOptions)[], job: string): void {
  const given = names.find((name) => options[name] !== undefined && options[name] !== false);
  if (given) throw new UsageError(`--${given} is for an SVG drawing, not for ${job}`);
}

function readyShapes(file: string, options: DrawingOptions): Shape[] {
  refuseUnused(options, ['color', 'size', 'detail', 'keep-hidden'], file);
  return readShapes(file).shapes;
}

function allShapes(file: string, least: number, options: DrawingOptions): [number, Shape][] {
  const shapes = readyShapes(file, options);
  if (shapes.length >= least) return [...shapes.entries()];
  const problem = `has ${shapes.length} of the ${least} shapes. Name the SHAPE to replace before it`;
  throw new FileError(file, problem);
}

/** A drawing is named as `export` names it, or by a shape's number or name alone. */
async function fromFolder(
  folder: string,
  source: ShapesFile,
  options: DrawingOptions,
): Promise<[number, Shape][]> {
  const files = new Map<number, string>();
  for (const file of await listFiles(folder, ['svg'])) {
    const stem = basename(file).slice(0, -'.svg'.length).toLowerCase();
    if (stem === 'sheet') continue;
    const index = Number(
      /^\d+(?![a-z\d])/.exec(stem)?.[0] ?? (SHAPE_NAMES as readonly string[]).indexOf(stem),
    );
    if (index < 0)
      throw new FileError(file, 'names no shape. Call it such as 04-heart.svg or heart.svg');
    if (files.has(index))
      throw new FileError(file, `is for shape ${index}, as is ${files.get(index)}`);
    files.set(index, file);
  }
  if (files.size === 0) throw new FileError(folder, 'holds no drawing of a shape');
  const { shapes, palette } = source;
  return [...files]
    .sort(([a], [b]) => a - b)
    .map(([index, file]) => {
      if (index > shapes.length && !files.has(index - 1)) {
        throw new FileError(file, `is for shape ${index}, but there is no shape ${index - 1}`);
      }
      return [index, readDrawing(file, shapes[index] ?? blankShape(source), palette, options)];
    });
}
