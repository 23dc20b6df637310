import { FormatError } from '@x/core';
import type { Palette } from '../../shapes/model';
import { formatRgb } from '../colors';
import type { Stamp } from '../stamp';
import type { Figure } from './figure';
import type { Paint } from './paint';

/** The palette index for a drawing: an export's own unless it was recoloured, else the nearest. */
export function chooseColor(figures: readonly Figure[], palette?: Palette, stamp?: Stamp): number {
  const painted = figures.filter(({ paint }) => paint !== undefined);
  const paints = [...new Set(painted.map(({ paint }) => paint as Paint))];
  if (stamp && paints.every((paint) => paint === stamp.rgb)) return stamp.color;

  const [first] = paints;
  const found = paints.slice(0, 5).map(describe).join(', ') + (paints.length > 5 ? ', …' : '');
  if (paints.length > 1 || typeof first !== 'number') {
    const culprit = painted.find(({ paint }) => paint !== first) ?? painted[0];
    const problem = `Expected one plain colour, found ${found}. Choose one with the color option`;
    throw new FormatError('needs-color', problem, { line: culprit.element.line });
  }
  if (palette) return nearestIndex(palette, first);
  const problem = `Expected a palette to look up ${found} in, found none. Give a palette, or the color option`;
  throw new FormatError('needs-color', problem);
}

function describe(paint: Paint): string {
  return typeof paint === 'number' ? formatRgb(paint) : paint;
}

/** By distance in RGB. The first of equals wins. */
function nearestIndex(palette: Palette, rgb: number): number {
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < 256; index++) {
    const red = palette[index * 3] - (rgb >> 16);
    const green = palette[index * 3 + 1] - ((rgb >> 8) & 0xff);
    const blue = palette[index * 3 + 2] - (rgb & 0xff);
    const distance = red * red + green * green + blue * blue;
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}
