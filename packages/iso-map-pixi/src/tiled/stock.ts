import { fitPicture } from '@x/iso-map/internal';
import type { ArtLayer, ArtObject, TilePicture } from '@x/iso-map/tiled';
import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { type Packed, packAtlas } from './atlas';
import { covers, createDecal, type Decal, type Drawing, resize } from './decal';
import type { TiledPictures } from './options';
import { type Cutting, createCutter, pixelSize, plainDiamond } from './pixels';

/** The art as the GPU holds it. */
export interface Stock {
  readonly sheets: readonly TextureSource[];
  readonly tiles: ReadonlyMap<number, Decal>;
  /** The gids of those that hide the whole of their diamond. */
  readonly covering: ReadonlySet<number>;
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
    covering: new Set(
      tiles
        .filter(([, tile]) => covers(tile, cuttingOf(tile.frames[0].picture), art.projection))
        .map(([gid]) => gid),
    ),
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
