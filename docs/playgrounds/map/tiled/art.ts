import type { TiledPictures } from '@x/iso-map-pixi';
import { Texture } from 'pixi.js';
import { complain } from '../../shared/messages';
import { fileNameOf, importSource, type TiledSource } from './source';

const decoded = new WeakMap<Uint8Array, Promise<HTMLCanvasElement | undefined>>();

/** The picture at one of the map's paths, if its file has been opened and can be read. */
export async function pictureAt(
  { parts }: TiledSource,
  path: string,
): Promise<HTMLCanvasElement | undefined> {
  const name = fileNameOf(path);
  if (!Object.hasOwn(parts, name)) return undefined;
  if (!decoded.has(parts[name])) decoded.set(parts[name], decode(name, parts[name]));
  return decoded.get(parts[name]);
}

async function decode(name: string, bytes: Uint8Array): Promise<HTMLCanvasElement | undefined> {
  // A browser tells every other kind of picture by its bytes.
  const type = /\.svg$/i.test(name) ? 'image/svg+xml' : '';
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  try {
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    return canvas;
  } catch {
    complain(`Cannot read the picture ${name}. It is damaged, or of a kind that browsers lack.`);
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The designer's art, if it is isometric and all its pictures are here. */
export async function loadArt(source: TiledSource): Promise<TiledPictures | undefined> {
  const { art } = importSource(source);
  if (art.orientation === 'orthogonal' || !art.images.length) return undefined;
  const images: Record<string, Texture> = {};
  for (const path of art.images) {
    const picture = await pictureAt(source, path);
    if (!picture) return undefined;
    images[path] = Texture.from(picture, true);
  }
  return { art, images };
}
