import { generateMap, type IsoMap, Terrain, terrainStyle, tileVariant } from '@x/iso-map';
import { importTiled } from '@x/iso-map/tiled';
import type { TiledPictures } from '@x/iso-map-pixi';
import type { TileArt } from './pixi-views';

/** A generated map as a designer would have it: a layer of ground, and one of trees. */
export interface Level {
  readonly map: IsoMap;
  readonly tiled: TiledPictures;
  /** The same pictures, for a rival. */
  readonly tileArt: TileArt;
}

const TILE = { width: 64, height: 32 };
/** A frame of the sheet has room for a tree. */
const FRAME_HEIGHT = 80;
const RIPPLE_MS = 200;
const VARIANTS = 2;

export async function tiledLevel(isAnimated: boolean): Promise<Level> {
  const world = generateMap({ seed: 7 });
  const { width, height, terrain, terrainTypes } = world;
  const tree = 1 + VARIANTS * terrainTypes.length;
  const variant = (i: number): number =>
    tileVariant({ x: i % width, y: Math.floor(i / width) }, VARIANTS);
  const water = 1 + VARIANTS * Terrain.Water;
  const layers = [
    Array.from(terrain, (it, i) => 1 + VARIANTS * it + (it === Terrain.Water ? 0 : variant(i))),
    Array.from(terrain, (it, i) => (it === Terrain.Forest && variant(i) ? tree : 0)),
  ];
  const animation = [water - 1, water].map((tileid) => ({ tileid, duration: RIPPLE_MS }));
  const tiles = Array.from({ length: tree - 1 }, (_, id) => ({
    id,
    type: terrainTypes[Math.floor(id / VARIANTS)].name,
    animation: isAnimated && id === water - 1 ? animation : [],
  }));
  const sheet = { image: 'sheet', columns: tree, tilewidth: TILE.width, tileheight: FRAME_HEIGHT };
  const { map, art } = importTiled(
    JSON.stringify({
      orientation: 'isometric',
      ...{ width, height, tilewidth: TILE.width, tileheight: TILE.height },
      tilesets: [{ firstgid: 1, name: 'sheet', ...sheet, tiles }],
      layers: layers.map((data) => ({ type: 'tilelayer', width, height, data })),
    }),
  );

  const { Rectangle, Texture } = await import('pixi.js');
  const texture = Texture.from(drawSheet(world, tree));
  const frames = Array.from({ length: tree }, (_, id) => {
    const frame = new Rectangle(id * TILE.width, 0, TILE.width, FRAME_HEIGHT);
    // Trimmed, as a sprite packer leaves it, so that the rival fills no more than it must.
    if (id + 1 < tree) Object.assign(frame, { y: FRAME_HEIGHT - TILE.height, height: TILE.height });
    return new Texture({ source: texture.source, frame });
  });
  return {
    map: { ...map, castle: world.castle },
    tiled: { art, images: { sheet: texture } },
    tileArt: {
      source: texture.source,
      texturesAt: ({ x, y }) => layers.flatMap((gids) => frames[gids[y * width + x] - 1] ?? []),
      lift: 0,
    },
  };
}

/** Diamonds of each terrain, and last a tree. */
function drawSheet({ terrainTypes }: IsoMap, count: number): HTMLCanvasElement {
  const size = { width: count * TILE.width, height: FRAME_HEIGHT };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (let id = 0; id < count; id++) {
    const type = terrainTypes[Math.floor(id / VARIANTS)];
    pen.fillStyle = type ? terrainStyle(type).color : '#164a1e';
    pen.fill(new Path2D(type ? 'M32 47L65 64L32 81L-1 64Z' : 'M32 0L58 66H6Z'));
    pen.fillStyle = '#0003';
    pen.fillRect(20 + 16 * (id % VARIANTS), 60, 8, 4);
    pen.translate(TILE.width, 0);
  }
  return canvas;
}
