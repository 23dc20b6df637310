import type { IsoMap, Projection } from '@x/iso-map';
import type { ArtTile } from '@x/iso-map/tiled';
import { DOMAdapter, type Texture } from 'pixi.js';
import type { Picture } from '../options';
import type { TiledPictures, Tiles } from './options';
import { pixelSize } from './pixels';

/** A game's own tiles, by terrain name, as art in which every tile has been painted. */
export function diamondTiles(
  byTerrain: ReadonlyMap<string, readonly Picture[]>,
  map: IsoMap,
): Tiles {
  const all = map.terrainTypes.flatMap(({ name }, terrain) =>
    (byTerrain.get(name) ?? []).map((picture) => ({ picture, terrain })),
  );
  function picturesFor(camera: Projection): TiledPictures {
    // In the pictures' own pixels, as a designer's art is.
    const tileWidth = Math.max(
      2,
      ...all.map(({ picture }) => pixelSize(picture.texture).width / (picture.span ?? 1)),
    );
    const projection = {
      tileWidth,
      tileHeight: (tileWidth * camera.tileHeight) / camera.tileWidth,
      lift: 0,
    };
    const gids = all.map((_, i) => i + 1);
    return {
      images: Object.fromEntries(all.map(({ picture }, i) => [gids[i], picture.texture])),
      art: {
        orientation: 'isometric',
        projection,
        origin: { x: 0, y: 0 },
        stagger: null,
        width: map.width,
        height: map.height,
        images: gids.map(String),
        tiles: Object.fromEntries(
          all.map(({ picture }, i) => [gids[i], placeTile(picture, `${gids[i]}`, projection)]),
        ),
        layers: [],
        terrain: new Uint8Array(0),
        marked: [],
        brushes: all.map(({ terrain }, i) => ({
          gid: gids[i],
          set: -1,
          marks: Array(8).fill(terrain),
          probability: 1,
        })),
      },
    };
  }
  return { picturesFor, pictured: new Map(), standIns: new Map(), check: () => {} };
}

/** Places in a texture: one on a tile's face, and then its corners. */
const PROBES = [
  [0.5, 0.7],
  [0.02, 0.02],
  [0.98, 0.02],
  [0.02, 0.98],
  [0.98, 0.98],
];

/**
 * Whether a texture is a tile with clear corners, and no square of ground. One that is only on the GPU
 * goes by its shape.
 */
export function isDiamond({ source, uvs, orig }: Texture): boolean {
  if (source.uploadMethodId !== 'image') return orig.width === 2 * orig.height;
  const canvas = DOMAdapter.get().createCanvas(PROBES.length, 1);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (const [i, [u, v]] of PROBES.entries()) {
    const x = (uvs.x0 + u * (uvs.x1 - uvs.x0) + v * (uvs.x3 - uvs.x0)) * source.pixelWidth;
    const y = (uvs.y0 + u * (uvs.y1 - uvs.y0) + v * (uvs.y3 - uvs.y0)) * source.pixelHeight;
    pen.drawImage(source.resource, Math.floor(x), Math.floor(y), 1, 1, i, 0, 1, 1);
  }
  const { data } = pen.getImageData(0, 0, PROBES.length, 1);
  return PROBES.every((_, i) => data[4 * i + 3] > 0 === (i === 0));
}

function placeTile(
  { texture, anchor, span = 1 }: Picture,
  image: string,
  { tileWidth, tileHeight }: Projection,
): ArtTile {
  const size = pixelSize(texture);
  const width = span * tileWidth;
  const height = (width * size.height) / size.width;
  const center = anchor ?? texture.defaultAnchor ?? { x: 0.5, y: 1 - tileHeight / 2 / height };
  return {
    corner: { x: -center.x * width, y: -center.y * height },
    across: { x: width, y: 0 },
    down: { x: 0, y: height },
    frames: [{ picture: { image, x: 0, y: 0, ...size }, milliseconds: 0 }],
    isTerrain: true,
  };
}
