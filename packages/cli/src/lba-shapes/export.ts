import { join } from 'node:path';
import { encodeShapes } from '@x/lba-shapes';
import { UsageError } from '../command/errors';
import { choice, force, number, outputOption, required, text } from '../command/options';
import { defineVerb } from '../command/verb';
import type { Content } from '../files/atomic';
import { isFolder } from '../files/folder';
import { extensionOf } from '../files/input';
import { reportWritten, writeOutputs } from '../files/output';
import { warn } from '../terminal/problems';
import { readExported } from './exported';
import { loadPainter } from './pictures';
import { paletteOption, shapeName } from './read';

const FORMATS = ['svg', 'png', 'gif', 'lsh'] as const;
type Format = (typeof FORMATS)[number];

export default defineVerb({
  summary: 'Save the shapes of an archive, a .lsh or a mod as SVG, PNG, spinning GIF or .lsh',
  operands: ['FILE'],
  options: {
    output: required(outputOption('OUT', 'A folder, or one .svg, .png, .gif or .lsh file')),
    to: choice(FORMATS, 'Only this format (default: SVG and PNG, and GIF too with --spin)'),
    shape: text('SHAPE', 'Only this shape, by number or name'),
    size: number('PIXELS', 'The side of a PNG or GIF (default: 400)'),
    spin: number('TURNS', 'Turns a second of an SVG (default: 0) or a GIF (default: 1)'),
    palette: paletteOption,
    force,
  },
  examples: [
    'lba-shapes export RESS.HQR -o shapes/',
    'lba-shapes export RESS.HQR --shape heart --spin 0.5 -o heart.gif',
    'lba-shapes export RESS.HQR -o my.lsh',
    'lba-shapes export my.lbamod --palette RESS.HQR -o preview/',
  ],
  async run([file], { output, to, shape, size, spin, force, palette: paletteFile }) {
    const single = singleFormat(output, to);
    const only = single ?? to;
    checkUse(only, size, spin);
    if (single && !shape && (single === 'png' || single === 'gif')) {
      throw new UsageError(
        `one ${single.toUpperCase()} holds one shape: add --shape, or give a folder`,
      );
    }
    const { shapes, palette, isMod } = readExported(file, paletteFile, shape);
    if (isMod && only === 'lsh' && !shape) {
      throw new UsageError("a .lsh would number a mod's shapes afresh: add --shape");
    }
    const look = { palette, turnsPerSecond: spin };

    const files = new Map<string, () => Content>();
    for (const format of only ? [only] : FORMATS.slice(0, spin ? 3 : 2)) {
      if (format === 'lsh') {
        files.set('shapes.lsh', () => encodeShapes([...shapes.values()]));
        continue;
      }
      const draw = await loadPainter(format, { ...look, size: size ?? 400 });
      for (const [index, drawn] of single && !shape ? [] : shapes) {
        const name = `${`${index}`.padStart(2, '0')}-${shapeName(index) ?? 'shape'}.${format}`;
        files.set(name, () => draw(drawn));
      }
    }
    if (!shape && (only ?? 'svg') === 'svg') {
      const { shapesToSvgSheet } = await import('@x/lba-shapes/svg');
      files.set('sheet.svg', () =>
        shapesToSvgSheet([...shapes.values()], { ...look, numbers: [...shapes.keys()] }),
      );
    }
    const outputs = [...files].map(([name, content]) => ({
      file: single ? output : join(output, name),
      content,
    }));
    return reportWritten(
      await writeOutputs(outputs, { force, folder: single ? undefined : output }),
    );
  },
});

/** The format of the one file that `output` names, or `undefined` if it is a folder. */
function singleFormat(output: string, to?: Format): Format | undefined {
  if (output === '-' && !to) throw new UsageError('-o - needs --to');
  if (output === '-') return to;
  const named = FORMATS.find((format) => format === extensionOf(output));
  if (!named || /[/\\]$/.test(output) || isFolder(output)) return undefined;
  if (to && to !== named) throw new UsageError(`--to is ${to}, but ${output} is named as ${named}`);
  return named;
}

function checkUse(only?: Format, size?: number, spin?: number): void {
  if (size !== undefined && !(Number.isInteger(size) && size >= 16 && size <= 4096)) {
    throw new UsageError(`--size must be a whole number from 16 to 4096, but is ${size}`);
  }
  if (spin && (only === 'png' || only === 'lsh')) {
    throw new UsageError(`a .${only} file cannot spin: for --spin, export to gif or svg`);
  }
  if (size !== undefined && (only === 'svg' || only === 'lsh'))
    warn('--size is only for PNG and GIF');
}
