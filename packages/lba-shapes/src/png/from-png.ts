import { type ByteInput, FormatError } from '@x/core';
import { readOptions, toBytes } from '@x/core/internal';
import type { DecodedPng } from 'fast-png';
import { isSameBytes } from '../same-bytes';
import { checkPalette } from '../shapes/check';
import type { Palette } from '../shapes/model';
import { nearestColor, splitRgb } from '../shapes/palette';
import { paletteRgb } from '../svg/colors';
import { readPng } from './read';
import { IMAGE_SIZES, imageSize } from './sizes';

export interface ImageFromPngOptions {
  /**
   * The image whose place it takes. The PNG must have its size, and a pixel whose colour has not
   * changed keeps its index, though the palette has that colour twice.
   * @defaultValue none
   */
  readonly replaced?: ByteInput;
}

export interface ImportedImage {
  /** A palette index for each pixel: the entry's content. */
  readonly pixels: Uint8Array<ArrayBuffer>;
  /** How many pixels have a colour that the palette lacks, and got the nearest. */
  readonly approximated: number;
}

/**
 * A PNG of 256 × 256 or 640 × 480 opaque pixels as an entry of type `image`. A file that still has
 * the palette from `imageToPng` keeps its indices, and any other is matched by colour.
 *
 * @example
 * ```ts
 * import { imageFromPng } from '@x/lba-shapes/png';
 *
 * const { pixels, approximated } = imageFromPng(bytes, palette);
 * ```
 */
export function imageFromPng(
  file: ByteInput,
  palette: Palette,
  options?: ImageFromPngOptions,
): ImportedImage {
  const { replaced } = readOptions(options, { replaced: undefined });
  checkPalette(palette);
  const old = replaced === undefined ? undefined : toBytes(replaced, 'replaced');
  const size = old && imageSize(old);
  if (old && !size) throw new RangeError(`replaced must be an image, but has ${old.length} bytes`);
  const png = readPng(toBytes(file, 'file'), size ? [size] : IMAGE_SIZES);
  const ownColors = Uint8Array.from(png.palette?.flatMap((color) => color.slice(0, 3)) ?? []);
  const hasOurIndices = png.channels === 1 && isSameBytes(ownColors, palette);

  const nearest = new Map<number, number>();
  const pixels = new Uint8Array(png.width * png.height);
  let approximated = 0;
  for (let at = 0; at < pixels.length; at++) {
    const rgb = colorAt(png, at);
    const kept = hasOurIndices ? sampleAt(png, at) : old?.[at];
    if (kept !== undefined && paletteRgb(palette, kept) === rgb) {
      pixels[at] = kept;
      continue;
    }
    pixels[at] = nearest.get(rgb) ?? nearestColor(palette, splitRgb(rgb));
    nearest.set(rgb, pixels[at]);
    if (paletteRgb(palette, pixels[at]) !== rgb) approximated++;
  }
  return { pixels, approximated };
}

/** A pixel as 0xRRGGBB. */
function colorAt(png: DecodedPng, at: number): number {
  const [red, green, blue, alpha = 255] = channelsAt(png, at) ?? [];
  if (red !== undefined && alpha === 255) return (red << 16) | (green << 8) | blue;
  const path = `pixel ${at % png.width},${Math.floor(at / png.width)}`;
  if (red === undefined) {
    throw new FormatError('bad-field', "Expected an index in the PNG's own palette", { path });
  }
  const problem = 'Expected an opaque picture, found transparency. Flatten it first';
  throw new FormatError('unsupported-content', problem, { path });
}

/** Red, green, blue and perhaps alpha, from 0 to 255. */
function channelsAt(png: DecodedPng, at: number): number[] | undefined {
  const { channels, depth, palette, transparency } = png;
  if (palette && channels === 1) return palette[sampleAt(png, at)];
  const samples = Array.from({ length: channels }, (_, it) => sampleAt(png, at * channels + it));
  if (transparency && samples.every((it, channel) => it === transparency[channel]))
    return [0, 0, 0, 0];
  const levels = samples.map((sample) => Math.round((sample * 255) / (2 ** depth - 1)));
  return channels > 2 ? levels : [levels[0], levels[0], ...levels];
}

/** Small samples are packed from the high bit. Both widths fill whole bytes, so no row is padded. */
function sampleAt({ data, depth }: DecodedPng, at: number): number {
  if (depth >= 8) return data[at];
  const bit = at * depth;
  return (data[bit >> 3] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
}
