import { type Canvas, ellipse, fillPolygon, type Polygon, stroke } from '../canvas';
import { toPixel } from '../color';
import type { Pattern } from '../theme';
import { LEVELS } from './palette';
import { type Pen, patterns } from './patterns';
import { scatter } from './scatter';

/**
 * Levels of light over a tile, at one size. A sheet is stored column by column, as it is drawn,
 * with one spare row so that rounding at the tile's bottom corner stays inside it.
 */
export interface Textures {
  readonly width: number;
  readonly height: number;
  /** `VARIANTS` sheets for each pattern, drawn on first use. */
  readonly patterns: Map<Pattern, Int8Array>;
  /** One sheet for each value of `shadowSheet`. */
  readonly shadows: Int8Array;
}

export const VARIANTS = 16;

const MAX_WIDTH = 256;
const SHADOW_LENGTHS = [0, 0.14, 0.4, 0.85];

/** There are two sizes for each doubling, so all of them together stay small. */
const sizes: Textures[] = [];

export function texturesFor(tileWidth: number): Textures {
  const step = Math.round(Math.log2(Math.min(tileWidth, MAX_WIDTH)) * 2);
  const height = Math.round(2 ** (step / 2 - 1));
  const width = height * 2;
  sizes[step] ??= { width, height, patterns: new Map(), shadows: drawShadows(width, height) };
  return sizes[step];
}

export function patternSheets(textures: Textures, pattern: Pattern): Int8Array {
  const sheets = textures.patterns.get(pattern) ?? drawPattern(textures, pattern);
  textures.patterns.set(pattern, sheets);
  return sheets;
}

/** The sheet for a tile whose neighbours at x - 1 and y - 1 are this much higher than it. */
export function shadowSheet(leftRise: number, rightRise: number, isWater: boolean): number {
  if (isWater) return (leftRise > 0 ? 4 : 0) + (rightRise > 0 ? 2 : 0) + 1;
  const left = leftRise > 1.5 ? 3 : leftRise > 0.6 ? 2 : leftRise > 0.25 ? 1 : 0;
  return left * 4 + (rightRise > 0.25 ? 2 : 0);
}

function drawShadows(width: number, height: number): Int8Array {
  return fillSheets(width, height, SHADOW_LENGTHS.length * 4, (sheet) => (column, row) => {
    const across = (column + 0.5) / width - 0.5;
    const down = (row + 0.5) / height;
    const [fromLeft, fromRight] = [down + across, down - across];
    const length = SHADOW_LENGTHS[sheet >> 2];
    const fromShore = Math.min(length ? fromLeft : 1, sheet & 2 ? fromRight : 1);
    if (sheet & 1) return Math.max(50 * fade(fromShore, 0.07, 0.14), 20 * fade(fromShore, 0, 0.9));
    const cast = length && 26 * fade(fromLeft, length * 0.6, length * 1.15);
    return -Math.min(cast + 14 * fade(fromShore, 0, 0.25), 30);
  });
}

/** 1 up to `start`, falling to 0 at `end`. */
function fade(distance: number, start: number, end: number): number {
  return Math.min(Math.max((end - distance) / (end - start), 0), 1);
}

function drawPattern({ width, height }: Textures, pattern: Pattern): Int8Array {
  return fillSheets(width, height, VARIANTS, (variant) => {
    const pixels = new Int32Array(width * height).fill(LEVELS);
    patterns[pattern](createPen({ width, height, pixels }, variant));
    return (column, row) => (pixels[row * width + column] & 255) - LEVELS;
  });
}

/** The canvas keeps the level in its red channel. */
function createPen(canvas: Canvas, seed: number): Pen {
  const scale = canvas.width / MAX_WIDTH;
  const fill = (level: number, polygon: Polygon): void => {
    const placed = polygon.map((value, i) => (value + (i % 2 ? 64 : 128)) * scale);
    fillPolygon(canvas, placed, toPixel(LEVELS + level, 0, 0));
  };
  let drawn = 0;
  return {
    between: (min, max) => min + ((max - min) * scatter(seed, drawn++)) / 2 ** 24,
    polygon: (level, ...corners) => fill(level, corners),
    blob: (level, x, y, radiusX, radiusY) => fill(level, ellipse(x, y, radiusX, radiusY)),
    line: (level, x0, y0, x1, y1) => fill(level, stroke(x0, y0, x1, y1, 1)),
  };
}

function fillSheets(
  width: number,
  height: number,
  count: number,
  openSheet: (sheet: number) => (column: number, row: number) => number,
): Int8Array {
  const sheets = new Int8Array(count * width * (height + 1));
  for (let sheet = 0, at = 0; sheet < count; sheet++) {
    const levelAt = openSheet(sheet);
    for (let column = 0; column < width; column++) {
      for (let row = 0; row <= height; row++)
        sheets[at++] = levelAt(column, Math.min(row, height - 1));
    }
  }
  return sheets;
}
