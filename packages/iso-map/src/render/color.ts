/** A pixel as the little-endian word of its RGBA bytes. */
export type Pixel = number;

/** Reads `#rgb`, `#rrggbb` or `#rrggbbaa`, or throws a `TypeError` that names the argument. */
export function parseColor(name: string, color: string): Pixel {
  if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    throw new TypeError(`${name} must be a colour such as #86b851, but is ${color}`);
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

/** `over` laid on `under` with a weight from 0 to 256, two channels at a time. */
export function mix(under: Pixel, over: Pixel, weight: number): Pixel {
  const redBlue = mixPair(under, over, weight) >> 8;
  return (redBlue & 0xff00ff) | (mixPair(under >> 8, over >> 8, weight) & 0xff00ff00);
}

function mixPair(under: number, over: number, weight: number): number {
  const rounding = 0x800080;
  return Math.imul(under & 0xff00ff, 256 - weight) + Math.imul(over & 0xff00ff, weight) + rounding;
}

export function toPixel(r: number, g: number, b: number, a = 255): Pixel {
  return toByte(r) | (toByte(g) << 8) | (toByte(b) << 16) | (a << 24);
}

function toByte(value: number): number {
  return Math.min(Math.max(Math.round(value), 0), 255);
}
