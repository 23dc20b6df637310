import { type Canvas, ellipse, fillPolygon, type Polygon, stroke } from '../canvas';
import { toPixel } from '../color';
import { LEVELS } from './palette';
import { type Pen, patterns } from './patterns';
import { scatter } from './scatter';

/**
 * Sheets of levels of light over a tile, at one size, each drawn on first use. A sheet is stored
 * column by column, with a spare row so that rounding at the tile's bottom corner stays inside it.
 */
export interface Textures {
  readonly width: number;
  readonly height: number;
  readonly patterns: (Int8Array | undefined)[];
  readonly shadows: (Int8Array | undefined)[];
}

const VARIANTS = 16;
const MAX_WIDTH = 256;
const SHADOW_LENGTHS = [0, 0.14, 0.4, 0.85];

/** A kind of shadow is the index of its length times 4, plus these. */
const IS_WATER = 1;
const BELOW_RIGHT = 2;

/** There are two sizes for each doubling, so all of them together stay small. */
const sizes: Textures[] = [];

export function texturesFor(tileWidth: number): Textures {
  const step = Math.round(Math.log2(Math.min(tileWidth, MAX_WIDTH)) * 2);
  const height = Math.round(2 ** (step / 2 - 1)) | 0;
  sizes[step] ??= {
    width: height * 2,
    height,
    patterns: new Array(patterns.length * VARIANTS).fill(undefined),
    shadows: new Array(SHADOW_LENGTHS.length * 4).fill(undefined),
  };
  return sizes[step];
}

export function patternSheet(textures: Textures, pattern: number, x: number, y: number): Int8Array {
  const sheet = pattern * VARIANTS + (scatter(x, y) & (VARIANTS - 1));
  textures.patterns[sheet] ??= drawPattern(textures, pattern, sheet % VARIANTS);
  return textures.patterns[sheet];
}

/** For a tile whose neighbours at x - 1 and y - 1 are so many steps of relief higher. */
export function shadowSheet(
  textures: Textures,
  left: number,
  right: number,
  isWater: boolean,
): Int8Array {
  const length = left > 96 ? 3 : left > 38 ? 2 : left > 16 ? 1 : 0;
  const kind = isWater
    ? (left > 0 ? 4 : 0) + (right > 0 ? BELOW_RIGHT : 0) + IS_WATER
    : length * 4 + (right > 16 ? BELOW_RIGHT : 0);
  textures.shadows[kind] ??= drawShadow(textures, kind);
  return textures.shadows[kind];
}

function drawShadow({ width, height }: Textures, kind: number): Int8Array {
  const sheet = new Int8Array(width * (height + 1));
  const length = SHADOW_LENGTHS[kind >> 2];
  for (let column = 0, at = 0; column < width; column++) {
    const across = (column + 0.5) / width - 0.5;
    for (let row = 0; row <= height; row++) {
      const down = (row + 0.5) / height;
      const fromLeft = length ? down + across : 1;
      const fromEither = Math.min(fromLeft, kind & BELOW_RIGHT ? down - across : 1);
      const cast = length && 26 * fade(fromLeft, length * 0.6, length * 1.15);
      sheet[at++] =
        kind & IS_WATER
          ? Math.max(50 * fade(fromEither, 0.07, 0.14), 20 * fade(fromEither, 0, 0.9))
          : -Math.min(cast + 14 * fade(fromEither, 0, 0.25), 30);
    }
  }
  return sheet;
}

/** 1 up to `start`, falling to 0 at `end`. */
function fade(distance: number, start: number, end: number): number {
  return Math.min(Math.max((end - distance) / (end - start), 0), 1);
}

function drawPattern({ width, height }: Textures, pattern: number, variant: number): Int8Array {
  const pixels = new Int32Array(width * (height + 1)).fill(LEVELS);
  patterns[pattern].draw?.(createPen({ width, height: height + 1, pixels }, variant));
  const sheet = new Int8Array(pixels.length);
  for (let column = 0, at = 0; column < width; column++) {
    for (let i = column; i < pixels.length; i += width) sheet[at++] = (pixels[i] & 255) - LEVELS;
  }
  return sheet;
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
