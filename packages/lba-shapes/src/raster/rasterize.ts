import { createImage, type Image } from '@x/core';
import { checkImage, checkInteger, checkNumber, readOptions } from '@x/core/internal';
import { checkPalette, checkShape } from '../shapes/check';
import type { Palette, Point, Shape } from '../shapes/model';
import { paletteColor, type Rgb } from '../shapes/palette';
import { rotatePoints } from '../shapes/rotation';
import { drawLine } from './line';
import { MAX_SCALE, type Pose } from './pose';

export interface RasterizeOptions {
  /**
   * The colours that the shape's `color` indexes.
   * @defaultValue white lines
   */
  readonly palette?: Palette;
  /**
   * In pixels.
   * @defaultValue 528, or that of `out`
   */
  readonly width?: number;
  /**
   * In pixels.
   * @defaultValue 528, or that of `out`
   */
  readonly height?: number;
  /**
   * The pixel under the shape's origin.
   * @defaultValue the middle of the image
   */
  readonly origin?: Point;
  /**
   * Anticlockwise, at 4,096 units a turn.
   * @defaultValue 0
   */
  readonly angle?: number;
  /**
   * The game's divisor: twice the scale draws half the size.
   * @defaultValue 2500
   */
  readonly scale?: number;
  /**
   * The height in pixels of 1,000 world units. One unit of the shape is `zoom / scale` pixels.
   * @defaultValue 2500
   */
  readonly zoom?: number;
  /**
   * Fills the image first.
   * @defaultValue transparent, or what `out` holds
   */
  readonly background?: Rgb;
  /**
   * An image to draw over and return.
   * @defaultValue a new image
   */
  readonly out?: Image;
}

/** One pixel for each unit, with room for any of the game's shapes at any angle. */
export const defaultRasterizeOptions = {
  width: 528,
  height: 528,
  angle: 0,
  scale: 2500,
  zoom: 2500,
} as const;

/** 1 in the game's 16.16 fixed point. */
const ONE = 65536;
const MAX_ORIGIN = 0x40000000;

/**
 * Draws a shape by the game's rules for rounding and for lines, with the image as its window.
 *
 * @example
 * ```ts
 * import { rasterizeShape } from '@x/lba-shapes';
 *
 * const image = rasterizeShape(shape, { palette, background: [0, 0, 0] });
 * ```
 */
export function rasterizeShape(shape: Shape, options?: RasterizeOptions): Image {
  const { palette, width, height, background, out, origin, angle, scale, zoom } = readOptions(
    options,
    {
      ...defaultRasterizeOptions,
      palette: undefined,
      origin: undefined,
      background: undefined,
      out: undefined,
    },
  );
  checkShape(shape);
  if (out !== undefined) checkOut(out, options);
  const image = out ?? createImage(width, height);
  const middle = { x: image.width >> 1, y: image.height >> 1 };
  const pixels = projectPoints(
    shape.points,
    origin === undefined ? middle : origin,
    { angle, scale },
    zoom,
  );
  const color = lineColor(shape.color, palette);
  if (background !== undefined) fill(image, background);
  for (const [from, to] of shape.lines) drawLine(image, pixels[from], pixels[to], color);
  return image;
}

function checkOut(out: Image, options?: RasterizeOptions): void {
  checkImage('out', out);
  for (const side of ['width', 'height'] as const) {
    if ((options?.[side] ?? out[side]) !== out[side]) {
      throw new RangeError(`${side} must be that of out, ${out[side]}, or be left out`);
    }
  }
}

function projectPoints(
  points: readonly Point[],
  origin: Point,
  { angle, scale }: Pose,
  zoom: number,
): Point[] {
  checkNumber('angle', angle);
  checkInteger('scale', scale, 1, MAX_SCALE);
  checkInteger('zoom', zoom, 1, 1_000_000);
  checkInteger('origin.x', origin?.x, -MAX_ORIGIN, MAX_ORIGIN);
  checkInteger('origin.y', origin.y, -MAX_ORIGIN, MAX_ORIGIN);

  const factor = Math.trunc((zoom * ONE + (scale >> 1)) / scale);
  const toPixel = (start: number, coordinate: number): number =>
    Math.trunc((start * ONE + ONE / 2 + coordinate * factor) / ONE);
  return rotatePoints(points, angle).map(({ x, y }) => ({
    x: toPixel(origin.x, x),
    y: toPixel(origin.y, y),
  }));
}

function lineColor(index: number, palette?: Palette): Rgb {
  if (palette === undefined) return [255, 255, 255];
  checkPalette(palette);
  return paletteColor(palette, index);
}

function fill({ data }: Image, color: Rgb): void {
  for (const channel of [0, 1, 2]) checkInteger(`background[${channel}]`, color?.[channel], 0, 255);
  data.set([color[0], color[1], color[2], 255]);
  for (let filled = 4; filled < data.length; filled *= 2) data.copyWithin(filled, 0, filled);
}
