import { createImage, type Image } from '@x/core';
import {
  depthKey,
  depthOrder,
  type IsoMap,
  locateTile,
  pickTile,
  type Tile,
  type TileList,
  tilesInView,
} from '@x/iso-map';
import {
  type Frame,
  type MinimapFrame,
  renderFrame,
  renderMap,
  renderMinimap,
  renderMinimapFrame,
} from '@x/iso-map/render';
import { expectThat, type Facts, type Job } from '../harness/job';
import { FRAMES, type GameFrame, gameFrames, onScreen, type Zoom } from '../inputs/game-frames';
import { openPhaser } from '../inputs/phaser-view';
import { tiledWorld } from '../inputs/tiled-maps';

type Player = (index: number) => Image;

const place = (side: number, zoom: Zoom): string =>
  `${side} × ${side}, ${zoom === 'whole map' ? zoom : `zoom ${zoom}`}`;

function playFrames(map: IsoMap, frames: readonly GameFrame[]): Player {
  let out: Frame | undefined;
  return onScreen((index) => {
    const { camera, fog, markers } = frames[index];
    out = renderFrame(map, camera, { fog, markers, out });
    return out.image;
  });
}

function playWhole(map: IsoMap, frames: readonly GameFrame[]): Player {
  const out = createImage(frames[0].camera.width, frames[0].camera.height);
  return onScreen((index) => {
    const { camera, fog, markers } = frames[index];
    return renderMap(map, camera, { fog, markers, out });
  });
}

function expectSame(play: Player, fresh: Player): undefined {
  for (let index = 0; index < FRAMES - 1; index++) play(index);
  const { data } = fresh(FRAMES - 1);
  const isSame = play(FRAMES - 1).data.every((byte, i) => byte === data[i]);
  expectThat(isSame, 'a frame matches a fresh picture');
}

const besidePhaser = (side: number, zoom: number): Job => ({
  name: `renderFrame, a running game, ${place(side, zoom)}`,
  only: 'chromium',
  async setup() {
    const map = tiledWorld(side);
    const frames = gameFrames(map, zoom);
    const { version, setupTime, draw } = await openPhaser(map, frames);
    const ours = playFrames(map, frames);
    return {
      ours,
      cases: FRAMES,
      rivals: [
        { name: `Phaser ${version}, culled by hand`, run: (index) => draw(index, 'by hand') },
        { name: 'Phaser as it comes', run: (index) => draw(index, 'its own') },
      ],
      check(): Facts {
        expectThat(draw(0, 'by hand') > 0 && draw(0, 'its own') > 0, 'Phaser draws the map');
        expectSame(ours, playWhole(map, frames));
        return [["Phaser's set-up", `${Math.round(setupTime)} ms`]];
      },
    };
  },
});

const repairing = (side: number, zoom: Zoom): Job => ({
  name: `renderFrame beside renderMap, a running game, ${place(side, zoom)}`,
  setup() {
    const map = tiledWorld(side);
    const frames = gameFrames(map, zoom);
    const [ours, run] = [playFrames(map, frames), playWhole(map, frames)];
    return {
      ours,
      cases: FRAMES,
      rivals: [{ name: 'renderMap', run }],
      check: () => expectSame(ours, run),
    };
  },
});

const minimap = (side: number): Job => ({
  name: `renderMinimapFrame, a running game, ${side} × ${side} in 256 pixels`,
  setup() {
    const map = tiledWorld(side);
    const frames = gameFrames(map, 0.0625);
    const image = createImage(256, 256);
    let out: MinimapFrame | undefined;
    const ours: Player = (index) => {
      out = renderMinimapFrame(map, { ...frames[index], out });
      return out.image;
    };
    const run: Player = (index) => renderMinimap(map, { ...frames[index], out: image });
    return {
      ours,
      cases: FRAMES,
      rivals: [{ name: 'renderMinimap', run }],
      check: () => expectSame(ours, run),
    };
  },
});

const ordering: Job = {
  name: 'depthOrder, 10,000 units round 400 buildings',
  setup() {
    // Streets two tiles wide run between the buildings, and the units stand in them.
    const things = [
      ...Array.from({ length: 400 }, (_, i) => ({
        x: (i % 20) * 10,
        y: Math.floor(i / 20) * 5,
        width: 8,
        height: 3,
      })),
      ...Array.from({ length: 10_000 }, (_, i) => ({
        x: ((i * 7919) % 2003) / 10,
        y: (i % 20) * 5 + 3 + (i % 7) / 7,
      })),
    ];
    const sortByKey = (): Uint32Array => {
      const keys = Float64Array.from(things, depthKey);
      return Uint32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b]);
    };
    return {
      ours: () => depthOrder(things),
      rivals: [{ name: 'a sort by one key, which is wrong round buildings', run: sortByKey }],
      check(): undefined {
        const order = depthOrder(things);
        expectThat(new Set(order).size === things.length, 'each thing is listed once');
        expectThat(order.indexOf(0) < order.indexOf(400), 'a unit follows the wall behind it');
      },
    };
  },
};

const listing: Job = {
  name: `tilesInView, ${place(1000, 0.0625)}`,
  setup() {
    const map = tiledWorld(1000);
    const [{ camera, fog }] = gameFrames(map, 0.0625);
    const out = tilesInView(map, camera);
    const ours = (): TileList => tilesInView(map, camera, { fog, out });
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
};

const picking: Job = {
  name: `locateTile, then pickTile, ${place(1000, 0.0625)}`,
  setup() {
    const map = tiledWorld(1000);
    const castle = map.castle as Tile;
    const [{ camera }] = gameFrames(map, 0.0625);
    const ours = (): Tile | null => pickTile(map, camera, locateTile(map, camera, castle));
    return {
      ours,
      check(): undefined {
        expectThat(ours()?.x === castle.x && ours()?.y === castle.y, 'the castle is picked');
      },
    };
  },
};

export default [
  // Phaser's tiles are then 256, 64 and 16 pixels wide.
  ...[1000, 250].flatMap((side) => [1, 0.25, 0.0625].map((zoom) => besidePhaser(side, zoom))),
  // A whole picture costs most at about zoom 0.016, where tiles are smallest but all are traced.
  ...([1, 0.25, 0.0625, 0.016, 'whole map'] as const).map((zoom) => repairing(1000, zoom)),
  repairing(250, 'whole map'),
  ...[1000, 250].map(minimap),
  ordering,
  listing,
  picking,
] satisfies Job[];
