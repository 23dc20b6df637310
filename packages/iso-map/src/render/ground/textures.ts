import { createImage } from '@x/core';
import { toPixel } from '../../theme/color';
import { HASH_LIMIT, hashPlace } from '../../view/hash';
import { ellipse, fillPolygon, type Polygon, stroke } from '../polygon';
import { type Raster, toRaster } from '../raster';
import { renderScratch } from '../scratch';
import { LEVELS } from './palette';
import { type Pen, patterns } from './patterns';

/**
 * Sheets of levels of light over a tile, at one size, each drawn on first use. A sheet is stored
 * column by column, with a spare row so that rounding at the tile's bottom corner stays inside it.
 */
export interface Textures {
  readonly width: number;
  readonly height: number;
  readonly patterns: (Int8Array | undefined)[];
}

const VARIANTS = 16;
const MAX_WIDTH = 256;

/** There are two sizes for each doubling, so all of them together stay small. */
export function texturesFor(tileWidth: number): Textures {
  const step = Math.round(Math.log2(Math.min(tileWidth, MAX_WIDTH)) * 2);
  const height = Math.round(2 ** (step / 2 - 1)) | 0;
  const sizes = renderScratch().textures;
  const textures = sizes.get(height) ?? {
    width: height * 2,
    height,
    patterns: new Array(patterns.length * VARIANTS).fill(undefined),
  };
  sizes.set(height, textures);
  return textures;
}

export function patternSheet(textures: Textures, pattern: number, x: number, y: number): Int8Array {
  const sheet = pattern * VARIANTS + (hashPlace(x, y) & (VARIANTS - 1));
  textures.patterns[sheet] ??= drawPattern(textures, pattern, sheet % VARIANTS);
  return textures.patterns[sheet];
}

function drawPattern({ width, height }: Textures, pattern: number, variant: number): Int8Array {
  const raster = toRaster(createImage(width, height + 1));
  const pixels = raster.pixels.fill(LEVELS);
  patterns[pattern].draw?.(createPen(raster, variant));
  const sheet = new Int8Array(pixels.length);
  for (let column = 0, at = 0; column < width; column++) {
    for (let i = column; i < pixels.length; i += width) sheet[at++] = (pixels[i] & 255) - LEVELS;
  }
  return sheet;
}

/** The raster keeps the level in its red channel. */
function createPen(raster: Raster, seed: number): Pen {
  const scale = raster.width / MAX_WIDTH;
  const fill = (level: number, polygon: Polygon): void => {
    const placed = polygon.map((value, i) => (value + MAX_WIDTH / (i % 2 ? 4 : 2)) * scale);
    fillPolygon(raster, placed, toPixel(LEVELS + level, 0, 0));
  };
  let drawn = 0;
  return {
    between: (min, max) => min + ((max - min) * hashPlace(seed, drawn++)) / HASH_LIMIT,
    polygon: (level, ...corners) => fill(level, corners),
    blob: (level, x, y, radiusX, radiusY) => fill(level, ellipse(x, y, radiusX, radiusY)),
    line: (level, x0, y0, x1, y1) => fill(level, stroke(x0, y0, x1, y1, 1)),
  };
}
