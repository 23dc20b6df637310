import { escapeMarkup } from '@x/core';
import { checkInteger, readOptions, refuseArgument } from '@x/core/internal';
import { checkShape } from '../../shapes/check';
import { SHAPE_LIMITS, SHAPE_NAMES, type Shape } from '../../shapes/model';
import { PAGE_COLOR, pageReach } from '../../shapes/page';
import { formatRgb } from '../colors';
import {
  checkSvgOptions,
  LINE_STYLE,
  lineRgb,
  pathData,
  type ShapeToSvgOptions,
  spinning,
} from './markup';

export interface ShapesToSvgSheetOptions extends ShapeToSvgOptions {
  /**
   * Shapes in a row.
   * @defaultValue as many as make the sheet about square
   */
  readonly columns?: number;
  /**
   * What follows each shape's number in its label.
   * @defaultValue `SHAPE_NAMES`
   */
  readonly names?: readonly string[];
  /**
   * Each shape's number, for a sheet of only some of a file's shapes.
   * @defaultValue 0, 1, 2 and so on
   */
  readonly numbers?: readonly number[];
}

const CELL = 200;
const LABEL_HEIGHT = 32;
const LABEL_STYLE = 'font-family="sans-serif" font-size="14" text-anchor="middle" fill="#aab0bf"';

/**
 * An SVG picture of all the shapes in a grid, each above its number and name.
 *
 * @example
 * ```ts
 * import { shapesToSvgSheet } from '@x/lba-shapes/svg';
 *
 * const svg = shapesToSvgSheet(shapes, { palette, columns: 6 });
 * ```
 */
export function shapesToSvgSheet(
  shapes: readonly Shape[],
  options?: ShapesToSvgSheetOptions,
): string {
  if (!Array.isArray(shapes)) refuseArgument('shapes', 'an array', shapes);
  const look = readOptions(options, {
    palette: undefined,
    turnsPerSecond: 0,
    columns: Math.ceil(Math.sqrt(shapes.length)) || 1,
    names: SHAPE_NAMES,
    numbers: [...shapes.keys()],
  });
  checkSvgOptions(look);
  const { columns, names, numbers } = look;
  if (!Array.isArray(names)) refuseArgument('names', 'an array', names);
  if (!Array.isArray(numbers)) refuseArgument('numbers', 'an array', numbers);
  checkInteger('columns', columns, 1, SHAPE_LIMITS.shapes);

  const cells = shapes.map((shape, index) => {
    checkShape(shape, `shapes[${index}]`);
    const x = ((index % columns) + 0.5) * CELL;
    const y = Math.floor(index / columns) * (CELL + LABEL_HEIGHT) + CELL / 2;
    const number = numbers[index];
    checkInteger(`numbers[${index}]`, number, 0);
    const name = escapeMarkup(`${number} ${names[number] ?? ''}`.trim());
    const label = `<text y="${(CELL + LABEL_HEIGHT) / 2}">${name}</text>`;
    return `  <g transform="translate(${x} ${y})">${drawing(shape, look)}${label}</g>\n`;
  });
  const width = columns * CELL;
  const height = (Math.ceil(shapes.length / columns) || 1) * (CELL + LABEL_HEIGHT);
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" ${LABEL_STYLE}>
  <rect ${size} fill="${formatRgb(PAGE_COLOR)}"/>
${cells.join('')}</svg>
`;
}

function drawing(shape: Shape, options: ShapeToSvgOptions): string {
  const reach = pageReach(shape, Boolean(options.turnsPerSecond));
  const pen = `stroke="${formatRgb(lineRgb(shape, options))}" stroke-width="${reach / 50}"`;
  const scale = `transform="scale(${(CELL / 2 / reach).toPrecision(4)})"`;
  return spinning(`<path d="${pathData(shape)}" ${scale} ${pen} ${LINE_STYLE}/>`, options);
}
