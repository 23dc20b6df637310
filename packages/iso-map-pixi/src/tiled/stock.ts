import type { Point } from '@x/iso-map';
import { fitPicture } from '@x/iso-map/internal';
import type { ArtFrames, ArtLayer, ArtObject, ArtQuad, TilePicture } from '@x/iso-map/tiled';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { Box } from '../gpu/box';
import { type Packed, packAtlas } from './atlas';
import type { TiledPictures } from './options';
import { type Cutting, createCutter, pixelSize, plainDiamond } from './pixels';

/** A picture with its place, ready to be drawn. */
export interface Decal extends ArtQuad {
  /** A frame is `null` if nothing of it shows. */
  readonly frames: readonly { readonly packed: Packed | null; readonly milliseconds: number }[];
  /** Round what shows of all its frames. */
  readonly box: Box;
}

/** The art as the GPU holds it. */
export interface Stock {
  readonly sheets: readonly TextureSource[];
  readonly tiles: ReadonlyMap<number, Decal>;
  /** Of each object and each image layer. */
  readonly others: ReadonlyMap<ArtObject | ArtLayer, Decal>;
  /** A white tile. */
  readonly plain: Decal;
}

export function createStock(renderer: WebGLRenderer, { art, images }: TiledPictures): Stock {
  const cut = createCutter(renderer);
  const cuttings = new Map<string, Cutting | null>();
  const fit = (picture: TilePicture): TilePicture =>
    fitPicture(picture, pixelSize(images[picture.image]));
  const cuttingOf = (picture: TilePicture): Cutting | null => {
    const { image, transparent, ...rect } = fit(picture);
    const key = `${rect.x} ${rect.y} ${rect.width} ${rect.height} ${transparent} ${image}`;
    if (!cuttings.has(key)) cuttings.set(key, cut(images[image], rect, transparent));
    return cuttings.get(key) ?? null;
  };
  const others = art.layers.flatMap((layer): [ArtObject | ArtLayer, Drawing][] => {
    if (!layer.visible || layer.type === 'tilelayer') return [];
    if (layer.type === 'objectgroup') return layer.objects.map((object) => [object, object]);
    const { image, transparent, corner } = layer;
    const { width, height } = pixelSize(images[image]);
    const frames = [
      { picture: { image, transparent, x: 0, y: 0, width, height }, milliseconds: 0 },
    ];
    return [[layer, { corner, across: { x: width, y: 0 }, down: { x: 0, y: height }, frames }]];
  });
  const tiles = Object.entries(art.tiles).map(
    ([gid, tile]) => [Number(gid), resize(tile, fit(tile.frames[0].picture))] as const,
  );
  for (const [, { frames }] of [...tiles, ...others])
    for (const { picture } of frames) cuttingOf(picture);

  const diamond = plainDiamond();
  const isCrisp = art.images.some((path) => images[path].source.magFilter === 'nearest');
  const all = [diamond, ...cuttings.values()].filter((cutting) => cutting !== null);
  const { sheets, places } = packAtlas(all, isCrisp ? 'nearest' : 'linear');
  const pack = (drawing: Drawing): Decal =>
    createDecal(
      drawing,
      drawing.frames.map(({ picture, milliseconds }) => {
        const cutting = cuttingOf(picture);
        return { packed: cutting && (places.get(cutting) as Packed), milliseconds };
      }),
    );
  const { tileWidth, tileHeight } = art.projection;
  return {
    sheets,
    tiles: new Map(tiles.map(([gid, tile]) => [gid, pack(tile)])),
    others: new Map(others.map(([owner, drawing]) => [owner, pack(drawing)])),
    plain: createDecal(
      {
        corner: { x: -tileWidth / 2, y: -tileHeight / 2 },
        across: { x: tileWidth, y: 0 },
        down: { x: 0, y: tileHeight },
      },
      [{ packed: places.get(diamond) as Packed, milliseconds: 0 }],
    ),
  };
}

type Drawing = ArtQuad & { readonly frames: ArtFrames };

/** A tile whose file has another size than Tiled noted grows from its lower left corner. */
function resize(tile: Drawing, found: TilePicture): Drawing {
  const { corner, frames } = tile;
  const noted = frames[0].picture;
  const scale = ({ x, y }: Point, by: number): Point => ({ x: x * by, y: y * by });
  const across = scale(tile.across, found.width / noted.width);
  const down = scale(tile.down, found.height / noted.height);
  const left = (...sides: Point[]): number => Math.min(sides[0].x + sides[1].x, 0);
  const bottom = (...sides: Point[]): number => Math.max(sides[0].y + sides[1].y, 0);
  const x = corner.x + left(tile.across, tile.down) - left(across, down);
  const y = corner.y + bottom(tile.across, tile.down) - bottom(across, down);
  return { corner: { x, y }, across, down, frames };
}

function createDecal({ corner, across, down }: ArtQuad, frames: Decal['frames']): Decal {
  const at = (u: number, v: number): Point => ({
    x: corner.x + u * across.x + v * down.x,
    y: corner.y + u * across.y + v * down.y,
  });
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { packed } of frames) {
    if (!packed) continue;
    const { x, y, width, height } = packed.part;
    for (const point of [
      at(x, y),
      at(x + width, y),
      at(x, y + height),
      at(x + width, y + height),
    ]) {
      box.left = Math.min(box.left, point.x);
      box.top = Math.min(box.top, point.y);
      box.right = Math.max(box.right, point.x);
      box.bottom = Math.max(box.bottom, point.y);
    }
  }
  return { corner, across, down, frames, box };
}

/** As in Tiled, an animation stops at a frame that lasts no time. */
export function frameAt({ frames }: Decal, milliseconds: number): Packed | null {
  const period = frames.reduce((sum, frame) => sum + (frame.milliseconds || Infinity), 0);
  let left = milliseconds % period;
  for (const frame of frames) {
    left -= frame.milliseconds || Infinity;
    if (left < 0) return frame.packed;
  }
  return frames[0].packed;
}
