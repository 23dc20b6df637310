import type { MapSize, TileRect } from '@x/iso-map';
import { uniteRects } from '@x/iso-map/internal';
import { Texture, TextureSource, type WebGLRenderer } from 'pixi.js';
import { SOURCE_OPTIONS, watchForBlank } from './source';

/** A texture of one texel a tile, which is uploaded a changed rectangle at a time. */
export interface TileTexture {
  readonly source: TextureSource;
  readonly invalidate: (rects: readonly TileRect[]) => void;
  /** Brings the texture up to date. `read` gives the texels of a rectangle as they now are. */
  readonly upload: (renderer: WebGLRenderer, read: (rect: TileRect) => Uint8Array) => void;
}

/** Past this many rectangles, one upload of the whole is cheaper. */
const MAX_RECTS = 2048;
/** An upload costs about as much as this many more tiles in it. */
const UPLOAD_TILES = 4096;
const DEFAULT_ALIGNMENT = 4;

export function createTileTexture(
  { width, height }: MapSize,
  format: 'r8unorm' | 'rgba8unorm',
): TileTexture {
  const whole = { x: 0, y: 0, width, height };
  // With no resource, PixiJS only allocates it. The map and the fog are the copy to restore from.
  const source = new TextureSource({ ...SOURCE_OPTIONS, width, height, format });
  const isBlank = watchForBlank(source);
  let stale: TileRect[] = [];
  return {
    source,
    invalidate(rects) {
      stale = stale.length + rects.length > MAX_RECTS ? [whole] : stale.concat(rects);
    },
    upload(renderer, read) {
      const { gl, texture: textures } = renderer;
      const { format, type } = textures.getGlSource(source);
      const rects = isBlank(renderer) ? [whole] : joinIfCheaper(stale);
      stale = [];
      if (rects.length === 0) return;
      // PixiJS cannot upload a rectangle, so this goes round it. Binding another texture first
      // makes it select the unit too.
      textures.bind(Texture.EMPTY);
      textures.bind(source);
      const premultiplies =
        source.format !== 'r8unorm' && gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
      if (premultiplies) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
      for (const rect of rects) {
        const { x, y, width, height } = rect;
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, format, type, read(rect));
      }
      gl.pixelStorei(gl.UNPACK_ALIGNMENT, DEFAULT_ALIGNMENT);
      if (premultiplies) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    },
  };
}

/** The rectangles, or one round them all where they lie close together. */
function joinIfCheaper(rects: readonly TileRect[]): readonly TileRect[] {
  if (rects.length < 2) return rects;
  const cost = ({ width, height }: TileRect): number => UPLOAD_TILES + width * height;
  const joined = rects.reduce(uniteRects);
  return cost(joined) < rects.reduce((sum, rect) => sum + cost(rect), 0) ? [joined] : rects;
}
