import { type ByteInput, FormatError } from '@x/core';
import { toBytes } from '@x/core/internal';
import { encode } from 'fast-png';
import { checkPalette } from '../shapes/check';
import type { Palette } from '../shapes/model';
import { PALETTE_COLORS, paletteColor } from '../shapes/palette';
import { imageSize } from './sizes';

/**
 * An entry of type `image` as an indexed PNG, in which each pixel keeps its palette index.
 *
 * @example
 * ```ts
 * import { imageToPng } from '@x/lba-shapes/png';
 *
 * const png = imageToPng(new Uint8Array(256 * 256), palette);
 * ```
 */
export function imageToPng(pixels: ByteInput, palette: Palette): Uint8Array<ArrayBuffer> {
  const data = toBytes(pixels, 'pixels');
  checkPalette(palette);
  const size = imageSize(data);
  if (!size) {
    const problem = `Expected an image of 256 × 256 or 640 × 480 bytes, found ${data.length} bytes`;
    throw new FormatError('wrong-type', problem);
  }
  const colors = Array.from({ length: PALETTE_COLORS }, (_, at) => [...paletteColor(palette, at)]);
  return encode({ ...size, data, channels: 1, palette: colors }).slice();
}
