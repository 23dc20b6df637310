import { createImage, type Image } from '@x/core';
import type { TileRect } from '@x/iso-map';
import {
  CanvasSource,
  ImageSource,
  Texture,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js';
import { hasStraightAlpha } from '../gpu/source';

/** The pixels of a picture, premultiplied, without its empty border. */
export interface Cutting {
  readonly image: Image;
  /** Where they were in the whole picture, from 0 to 1. */
  readonly part: TileRect;
}

/** Cuts a rectangle of pixels out of a texture, or the whole of it. It is `null` if nothing shows. */
export type Cut = (texture: Texture, rect?: TileRect, transparent?: string) => Cutting | null;

/** Whatever its resolution, since Tiled counts a file's own pixels. */
export function pixelSize({ orig, source }: Texture): { width: number; height: number } {
  const [width, height] = [orig.width, orig.height].map((it) => Math.round(it * source.resolution));
  return { width, height };
}

/** Reads each source back from the GPU once, which takes any kind of texture. It changes the target. */
export function createCutter(renderer: WebGLRenderer): Cut {
  const sources = new Map<TextureSource, Uint8ClampedArray>();
  return (texture, rect = { x: 0, y: 0, ...pixelSize(texture) }, transparent = '') => {
    const { source, orig, uvs } = texture;
    if (!sources.has(source)) sources.set(source, readBack(renderer, source));
    const pixels = sources.get(source) as Uint8ClampedArray;
    const key = Number.parseInt(transparent.slice(1), 16);
    const isStraight = hasStraightAlpha(source);

    // A sprite sheet may have trimmed the texture, and turned it.
    const kept = texture.trim ?? { x: 0, y: 0, width: orig.width, height: orig.height };
    const size = pixelSize(texture);
    const [width, height] = [rect.width, rect.height].map(Math.ceil);
    const image = createImage(Math.min(width, size.width), Math.min(height, size.height));
    const { data } = image;
    for (let y = 0, to = 0; y < image.height; y++) {
      const v = ((rect.y + y + 0.5) / source.resolution - kept.y) / kept.height;
      for (let x = 0; x < image.width; x++, to += 4) {
        const u = ((rect.x + x + 0.5) / source.resolution - kept.x) / kept.width;
        if (u < 0 || u >= 1 || v < 0 || v >= 1) continue;
        const column = (uvs.x0 + u * (uvs.x1 - uvs.x0) + v * (uvs.x3 - uvs.x0)) * source.pixelWidth;
        const row = (uvs.y0 + u * (uvs.y1 - uvs.y0) + v * (uvs.y3 - uvs.y0)) * source.pixelHeight;
        const at = 4 * (Math.floor(row) * source.pixelWidth + Math.floor(column));
        if (((pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2]) === key) continue;
        const factor = isStraight ? pixels[at + 3] / 0xff : 1;
        for (let channel = 0; channel < 3; channel++)
          data[to + channel] = pixels[at + channel] * factor;
        data[to + 3] = pixels[at + 3];
      }
    }
    return trim(image, rect);
  };
}

function readBack(renderer: WebGLRenderer, source: TextureSource): Uint8ClampedArray {
  // PixiJS takes a `CanvasSource` for the screen, and would read that.
  const { resource, alphaMode } = source;
  const twin = source instanceof CanvasSource && new ImageSource({ resource, alphaMode });
  const whole = new Texture({ source: twin || source });
  const { pixels } = renderer.texture.getPixels(whole);
  whole.destroy(!!twin);
  return pixels;
}

function trim(whole: Image, size: TileRect): Cutting | null {
  let [left, top, right, bottom] = [whole.width, whole.height, 0, 0];
  for (let y = 0, alpha = 3; y < whole.height; y++) {
    for (let x = 0; x < whole.width; x++, alpha += 4) {
      if (!whole.data[alpha]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (left >= right) return null;
  const image = createImage(right - left, bottom - top);
  copyPixels(whole, image, -left, -top);
  const [across, down] = [1 / size.width, 1 / size.height];
  const part = {
    x: left * across,
    y: top * down,
    width: image.width * across,
    height: image.height * down,
  };
  return { image, part };
}

/** Copies what falls on `to`, with the corner of `from` at `x` and `y`. */
export function copyPixels(from: Image, to: Image, x: number, y: number): void {
  const [left, right] = [Math.max(x, 0), Math.min(x + from.width, to.width)];
  for (let row = Math.max(y, 0); row < Math.min(y + from.height, to.height); row++) {
    const start = 4 * ((row - y) * from.width + left - x);
    to.data.set(from.data.subarray(start, start + 4 * (right - left)), 4 * (row * to.width + left));
  }
}

/**
 * Whether its lower outline is the V of two walls that meet at a near corner, as a house's is. A tree's
 * is not, since its crown hangs well above the ground.
 */
export function hasWalls({ image: { width, height, data } }: Cutting): boolean {
  const baseAt = (share: number): number => {
    const column = Math.floor(share * width);
    let row = height - 1;
    while (row >= 0 && data[4 * (row * width + column) + 3] < 0x80) row--;
    return row;
  };
  // A wall on diamonds of 2 to 1 rises by half of its run.
  const slopeTo = (share: number): number =>
    (height - 1 - baseAt(share)) / (Math.abs(share - 0.5) * width);
  return [0.2, 0.8].map(slopeTo).every((slope) => slope > 0.2 && slope < 0.9);
}

/** Whether it is opaque at a place in the whole picture, from 0 to 1 each way. */
export function isSolidAt({ image, part }: Cutting, u: number, v: number): boolean {
  const x = Math.floor(((u - part.x) / part.width) * image.width);
  const y = Math.floor(((v - part.y) / part.height) * image.height);
  return x >= 0 && x < image.width && image.data[4 * (y * image.width + x) + 3] === 0xff;
}

/** A white tile, for a terrain that the art has nothing for. */
export function plainDiamond(): Cutting {
  const image = createImage(128, 64);
  for (let row = 0; row < image.height; row++) {
    const inset = Math.abs(2 * row + 1 - image.height) - 1;
    image.data.fill(0xff, 4 * (row * image.width + inset), 4 * ((row + 1) * image.width - inset));
  }
  return { image, part: { x: 0, y: 0, width: 1, height: 1 } };
}
