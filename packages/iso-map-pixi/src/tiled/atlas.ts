import { createImage } from '@x/core';
import type { TileRect } from '@x/iso-map';
import { BufferImageSource, type SCALE_MODE, type TextureSource } from 'pixi.js';
import { SOURCE_OPTIONS } from '../gpu/source';
import { type Cutting, copyPixels, hasWalls } from './pixels';

// All the art is packed on a few sheets of our own. A collection of images is then drawn in one call,
// and a tile's neighbours in its file do not bleed into it from afar.

/** A picture on a sheet. Its rectangle is in texels. */
export interface Packed extends TileRect {
  readonly sheet: number;
  /** Where that was in the whole picture, from 0 to 1. */
  readonly part: TileRect;
  readonly hasWalls: boolean;
}

export interface Atlas {
  readonly sheets: readonly TextureSource[];
  readonly places: ReadonlyMap<Cutting, Packed>;
}

/** The last mipmap in which pictures are still apart. */
export const MAX_LEVEL = 3;
const GAP = 2 ** MAX_LEVEL;
/** Every GPU with WebGL 2 takes this. A larger picture gets a sheet of its own size. */
const SHEET_SIDE = 2048;

const room = (pixels: number): number => GAP * Math.ceil(pixels / GAP + 1);

/** Shelf packing, the tallest first. */
export function packAtlas(cuttings: readonly Cutting[], magFilter: SCALE_MODE): Atlas {
  const places = new Map<Cutting, Packed>();
  const sizes: { width: number; height: number }[] = [];
  let [x, y, shelfEnd] = [0, 0, 0];
  for (const cutting of cuttings.toSorted((a, b) => b.image.height - a.image.height)) {
    const { width, height } = cutting.image;
    if (x + width > SHEET_SIDE) [x, y] = [0, shelfEnd];
    if (sizes.length === 0 || (x === 0 && y > 0 && y + height > SHEET_SIDE)) {
      sizes.push({ width: 0, height: 0 });
      [y, shelfEnd] = [0, 0];
    }
    const sheet = sizes.length - 1;
    places.set(cutting, {
      sheet,
      x,
      y,
      width,
      height,
      part: cutting.part,
      hasWalls: hasWalls(cutting),
    });
    sizes[sheet].width = Math.max(sizes[sheet].width, x + room(width) - GAP);
    sizes[sheet].height = Math.max(sizes[sheet].height, y + room(height) - GAP);
    shelfEnd = Math.max(shelfEnd, y + room(height));
    x += room(width);
  }
  const images = sizes.map(({ width, height }) => createImage(width, height));
  for (const [{ image }, { sheet, x, y }] of places) copyPixels(image, images[sheet], x, y);
  const sheets = images.map(
    ({ width, height, data }) =>
      new BufferImageSource({
        ...SOURCE_OPTIONS,
        resource: new Uint8Array(data.buffer),
        width,
        height,
        autoGenerateMipmaps: true,
        scaleMode: undefined,
        magFilter,
        minFilter: 'linear',
        mipmapFilter: 'nearest',
      }),
  );
  return { sheets, places };
}
