import { createImage, type Image } from '@x/core';
import {
  type Camera,
  clampCamera,
  createFog,
  createPathfinder,
  depthKey,
  findPath,
  type IsoMap,
  locateTile,
  panCamera,
  pickTile,
  screenToTile,
  type Tile,
  type TileList,
  tilesInView,
  tileToScreen,
  updateFog,
  zoomCamera,
} from '@x/iso-map';
import { renderMap, renderMinimap, type SceneOptions } from '@x/iso-map/render';
import { expectThat, type Facts, type Job } from '../harness/job';
import { type Drawing, drag, player, tour, type Zoom } from '../inputs/panning';
import { openPhaser } from '../inputs/phaser-view';
import { tiledWorld } from '../inputs/tiled-maps';

const square = (side: number): string => `${side} × ${side}`;

function checkFrame(map: IsoMap, camera: Camera, image: Image, options?: SceneOptions): undefined {
  const { width, height, data } = image;
  const fresh = renderMap(map, camera, options).data;
  expectThat(
    data.every((byte, i) => byte === fresh[i]),
    'it matches a fresh picture',
  );
  for (let pixel = 0; pixel < width * height; pixel += 997) {
    const tile = pickTile(map, camera, { x: pixel % width, y: Math.floor(pixel / width) }, options);
    const isDrawn = data[pixel * 4] + data[pixel * 4 + 1] + data[pixel * 4 + 2] > 0;
    expectThat(isDrawn || !tile, 'every pixel with a tile under it is drawn');
  }
}

/** The dearest state of a game: all explored, little in sight, and a long route. */
function lateGame(map: IsoMap): SceneOptions {
  const castle = map.castle as Tile;
  const explored = updateFog(createFog(map), [{ ...castle, radius: map.width }]);
  const route = findPath(createPathfinder(map), castle, map.strongholds[0]);
  expectThat(route !== null, 'the stronghold can be reached');
  const fog = updateFog(explored, [{ ...castle, radius: 30 }]);
  return { fog, routes: [route], markers: [map.strongholds[0]] };
}

const againstPhaser = (side: number, renderer: 'CANVAS' | 'WEBGL', draw: Drawing): Job => ({
  name: `${draw}, panning ${square(side)} at zoom 1, beside Phaser.${renderer}`,
  only: 'chromium',
  async setup() {
    const map = tiledWorld(side);
    const cameras = draw === 'renderFrame' ? drag(map, 1) : tour(map, 1);
    const phaser = await openPhaser(map, cameras[0], renderer);
    const ours = player(draw, map, cameras);
    const target = side === 1000 ? 10 : undefined;
    return {
      ours,
      cases: cameras.length,
      rivals: [
        { name: phaser.name, run: (frame) => phaser.draw(cameras[frame]), target },
        ...(renderer === 'WEBGL' ? [{ name: 'its culling alone', run: phaser.cull }] : []),
      ],
      check() {
        expectThat(phaser.draw(cameras[0]) === 255, 'Phaser draws the map');
        return checkFrame(map, cameras[0], ours(0));
      },
    };
  },
});

const againstSmallMap = (side: number, zoom: number): Job => ({
  name: `renderMap, ${square(side)} against ${square(250)}, zoom ${zoom}`,
  setup() {
    const [map, small] = [tiledWorld(side), tiledWorld(250)];
    const cameras = tour(map, zoom);
    const ours = player('renderMap', map, cameras);
    const run = player('renderMap', small, tour(small, zoom));
    return {
      ours,
      cases: cameras.length,
      rivals: [{ name: 'a frame of the small map', run, target: 1 / 1.2 }],
      check: () => checkFrame(map, cameras[0], ours(0)),
    };
  },
});

const atZoom = (draw: Drawing, side: number, zoom: Zoom): Job => ({
  name: `${draw} with fog and a route, ${square(side)}, ${zoom === 'fit' ? 'whole map' : `zoom ${zoom}`}`,
  setup() {
    const map = tiledWorld(side);
    const cameras = draw === 'renderFrame' ? drag(map, zoom) : tour(map, zoom);
    const options = lateGame(map);
    const ours = player(draw, map, cameras, options);
    return {
      ours,
      cases: cameras.length,
      check: () => checkFrame(map, cameras[0], ours(0), options),
    };
  },
});

const minimap = (side: number): Job => ({
  name: `renderMinimap, ${square(side)} in 256 pixels`,
  setup() {
    const map = tiledWorld(side);
    const options = { ...lateGame(map), camera: tour(map, 0.1)[0], out: createImage(256, 256) };
    const ours = (): Image => renderMinimap(map, options);
    return {
      ours,
      check(): undefined {
        const isOpaque = ours().data.every((byte, i) => i % 4 < 3 || byte === 255);
        expectThat(isOpaque, 'every pixel is drawn');
      },
    };
  },
});

const listing = (side: number, zoom: number): Job => ({
  name: `tilesInView, ${square(side)}, zoom ${zoom}`,
  setup() {
    const map = tiledWorld(side);
    const [camera] = tour(map, zoom);
    const out = tilesInView(map, camera);
    const ours = (): TileList => tilesInView(map, camera, { out });
    return {
      ours,
      check(): Facts {
        const { count, x, y } = ours();
        const seen = pickTile(map, camera, { x: 0, y: 719 });
        const isListed = x.some((column, i) => i < count && column === seen?.x && y[i] === seen.y);
        expectThat(isListed, 'the tile in the corner is listed');
        return [['tiles', count.toLocaleString('en')]];
      },
    };
  },
});

const picking = (side: number): Job => ({
  name: `locateTile, then pickTile, ${square(side)}`,
  setup() {
    const map = tiledWorld(side);
    const castle = map.castle as Tile;
    const [camera] = tour(map, 0.1);
    const ours = (): Tile | null => pickTile(map, camera, locateTile(map, camera, castle));
    return {
      ours,
      check(): undefined {
        expectThat(ours()?.x === castle.x && ours()?.y === castle.y, 'the castle is picked');
      },
    };
  },
});

const projecting: Job = {
  name: 'tileToScreen, screenToTile and depthKey, 1,000 tiles',
  setup() {
    const tiles = Array.from({ length: 1000 }, (_, i) => ({ x: i, y: 999 - i }));
    const ours = (): number =>
      tiles.reduce((sum, tile) => sum + Math.floor(depthKey(screenToTile(tileToScreen(tile)))), 0);
    return {
      ours,
      check(): undefined {
        expectThat(ours() === 999_000, 'each tile keeps its depth');
      },
    };
  },
};

const steering: Job = {
  name: 'panCamera, zoomCamera and clampCamera',
  setup() {
    const map = tiledWorld(1000);
    const [camera] = tour(map, 0.25);
    const pointer = { x: 30, y: 40 };
    const ours = (): Camera => clampCamera(zoomCamera(panCamera(camera, pointer), 2, pointer), map);
    return {
      ours,
      check(): undefined {
        expectThat(ours().zoom === 0.5, 'the zoom doubles');
      },
    };
  },
};

export default [
  ...[1000, 250].flatMap((side) =>
    (['renderFrame', 'renderMap'] as const).flatMap((draw) => [
      againstPhaser(side, 'WEBGL', draw),
      againstPhaser(side, 'CANVAS', draw),
    ]),
  ),
  againstSmallMap(1000, 1),
  againstSmallMap(1000, 0.05),
  againstSmallMap(3163, 1),
  // Tiles lose their patterns below zoom 0.04, and the map last fills the view at about 0.008.
  ...[1, 0.25, 0.04, 0.02, 0.014, 0.008].map((zoom) => atZoom('renderMap', 1000, zoom)),
  ...[250, 1000, 3163].map((side) => atZoom('renderMap', side, 'fit')),
  atZoom('renderFrame', 1000, 0.008),
  atZoom('renderFrame', 3163, 'fit'),
  ...[250, 1000, 3163].map(minimap),
  ...[1000, 3163].flatMap((side) => [listing(side, 1), listing(side, 0.02), picking(side)]),
  projecting,
  steering,
] satisfies Job[];
