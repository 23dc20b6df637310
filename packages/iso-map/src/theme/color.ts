import { refuseArgument } from '@x/core/internal';

/** A pixel as the little-endian word of its RGBA bytes. */
export type Pixel = number;

/** A pixel's alpha byte, full. */
export const OPAQUE = 0xff000000;
/** The weight at which `mix` gives the upper colour alone. */
export const WHOLE_WEIGHT = 256;

/** Every other byte of a pixel, so that two channels share a word with room to multiply each. */
const RED_AND_BLUE = 0x00ff00ff;
const GREEN_AND_ALPHA = 0xff00ff00;
/** Half of `WHOLE_WEIGHT` in both channels, which makes the division round to the nearest. */
const ROUNDING = 0x00800080;

/** Reads `#rgb`, `#rrggbb` or `#rrggbbaa`, or throws a `TypeError` that names the argument. */
export function parseColor(name: string, color: unknown): Pixel {
  if (typeof color !== 'string' || !/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    refuseArgument(name, 'a colour such as #86b851', color);
  }
  const digits = color.length === 4 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  const rgba = Number.parseInt(digits.padEnd(8, 'f'), 16);
  return toPixel(rgba >>> 24, (rgba >> 16) & 255, (rgba >> 8) & 255, rgba & 255);
}

/**
 * An opaque colour in more or less light, from -1 to 1. Shadows lean to blue and highlights to
 * yellow, as they do in daylight.
 */
export function shade(pixel: Pixel, light: number): Pixel {
  const [r, g, b] = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  if (light < 0) return toPixel(r * (1 + light * 1.1), g * (1 + light), b * (1 + light * 0.72));
  const gain = 1 + light * 0.45;
  return toPixel(r * gain + light * 125, g * gain + light * 105, b * gain + light * 50);
}

/** An opaque colour under fog, whose brightness is from 0 to 255. */
export function dim(pixel: Pixel, brightness: number): Pixel {
  const share = brightness / 255;
  return toPixel(
    (pixel & 255) * share,
    ((pixel >> 8) & 255) * share,
    ((pixel >> 16) & 255) * share,
  );
}

/** `over` laid on `under` with a weight from 0 to `WHOLE_WEIGHT`, two channels at a time. */
export function mix(under: Pixel, over: Pixel, weight: number): Pixel {
  const redBlue = mixPair(under, over, weight) >> 8;
  return (redBlue & RED_AND_BLUE) | (mixPair(under >> 8, over >> 8, weight) & GREEN_AND_ALPHA);
}

function mixPair(under: number, over: number, weight: number): number {
  const kept = Math.imul(under & RED_AND_BLUE, WHOLE_WEIGHT - weight);
  return kept + Math.imul(over & RED_AND_BLUE, weight) + ROUNDING;
}

export function toPixel(r: number, g: number, b: number, a = 255): Pixel {
  return toByte(r) | (toByte(g) << 8) | (toByte(b) << 16) | (a << 24);
}

function toByte(value: number): number {
  return Math.min(Math.max(Math.round(value), 0), 255);
}
