import type { IsoMap, Projection } from '@x/iso-map';
import type { ArtTile } from '@x/iso-map/tiled';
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
        brushes: all.map(({ terrain }, i) => ({
          gid: gids[i],
          set: -1,
          marks: Array(8).fill(terrain),
          probability: 1,
        })),
      },
    };
  }
  return { picturesFor, pictured: new Map(), check: () => {} };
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
