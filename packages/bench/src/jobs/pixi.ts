import {
  generateMap,
  type IsoMap,
  locateTile,
  placeBuilding,
  placeWall,
  Terrain,
  type Tile,
} from '@x/iso-map';
import { expectThat, type Job, type Rival } from '../harness/job';
import type { Zoom } from '../inputs/game-frames';
import { middlePixel, play } from '../inputs/gpu';
import { openPhaser } from '../inputs/phaser-view';
import { openLayer, openTilemap } from '../inputs/pixi-players';
import {
  dragging,
  exploring,
  type Film,
  paving,
  type Scene,
  still,
  zooming,
} from '../inputs/pixi-scenes';
import { chunkedTilemap, openStage, spritePool } from '../inputs/pixi-views';

const ROUNDS = 24;
const zoomName = (zoom: Zoom): string => (zoom === 'whole map' ? zoom : `zoom ${zoom}`);
const generated = (): IsoMap => generateMap({ seed: 7 });

/** These two redo every tile in every frame, which suits them only close up. */
async function openRedrawers(scenes: readonly Scene[]): Promise<Rival[]> {
  const [{ map, camera }] = scenes;
  const stage = await openStage(camera);
  const pool = spritePool(stage, map);
  const phaser = await openPhaser(
    map,
    scenes.map((it) => ({ ...it, markers: [] })),
    'WEBGL',
  );
  return [
    play('a PixiJS sprite a tile', stage.app.canvas, scenes.length, (i) => pool(scenes[i])),
    play(`Phaser ${phaser.version}, culled by hand`, phaser.canvas, scenes.length, (i) =>
      phaser.step(i, 'by hand'),
    ),
  ];
}

const drag = (zoom: Zoom): Job => ({
  name: `A whole frame, dragged, fog changing, ${zoomName(zoom)}`,
  only: 'chromium',
  async setup() {
    const scenes = dragging(generated(), zoom);
    const isWhole = zoom === 'whole map';
    const rivals = [await openTilemap(scenes, isWhole ? 32 : zoom < 0.1 ? 16 : 8)];
    if (!isWhole && zoom >= 0.05) rivals.push(...(await openRedrawers(scenes)));
    return { ...(await openLayer(scenes)), rivals, rounds: isWhole ? ROUNDS / 4 : ROUNDS };
  },
});

const other = (name: string, film: Film, zoom: number, makeMap = generated): Job => ({
  name: `${name}, zoom ${zoom}`,
  only: 'chromium',
  async setup() {
    const scenes = film(makeMap(), zoom);
    return { ...(await openLayer(scenes)), rivals: [await openTilemap(scenes, 8)], rounds: ROUNDS };
  },
});

function allOf(terrain: number): () => IsoMap {
  return () => {
    const map = generated();
    return { ...map, terrain: map.terrain.map(() => terrain) };
  };
}

/** The castle within two rings of wall, with a gate and twelve houses. */
function walledTown(): IsoMap {
  let map = generated();
  const { x, y } = map.castle as Tile;
  map = placeBuilding(map, { kind: 'gate', x, y: y + 8, width: 2, height: 1, openTo: 'all' });
  for (let i = 0; i < 12; i++) {
    const place = { x: x - 6 + 2 * (i >> 1), y: y + (i % 2 ? 4 : -5) };
    map = placeBuilding(map, { kind: 'house', ...place, width: 2, height: 2 });
  }
  for (const radius of [8, 11]) {
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([dx, dy]) => ({ x: x + radius * dx, y: y + radius * dy }));
    for (const [i, from] of corners.entries())
      map = placeWall(map, { from, to: corners[(i + 1) % 4] }).map;
  }
  return map;
}

const crowd = (count: number): Job => ({
  name: `Dragged, with ${count.toLocaleString('en')} walking sprites, zoom 0.1`,
  only: 'chromium',
  async setup() {
    const scenes = dragging(generated(), 0.1);
    const [{ map, camera }] = scenes;
    const castle = map.castle as Tile;
    const places = scenes.map((_, frame) =>
      Array.from({ length: count }, (_, i) => {
        const distance = 19 * Math.sqrt(i / count) + 0.05 * frame;
        return {
          x: castle.x + distance * Math.cos(2.4 * i),
          y: castle.y + distance * Math.sin(2.4 * i),
        };
      }),
    );
    // With no fog, so that all of them are drawn.
    const layer = await openLayer(scenes, (i, { diamond }) => ({
      fog: undefined,
      sprites: places[i].map(({ x, y }) => ({ x, y, texture: diamond })),
    }));
    const stage = await openStage(camera);
    const drawGround = await chunkedTilemap(
      stage,
      map,
      scenes.map((it) => ({ ...it, fog: scenes[0].fog })),
      8,
    );
    const group = stage.app.stage.addChild(new stage.pixi.Container({ sortableChildren: true }));
    const sprites = places[0].map(() =>
      group.addChild(
        new stage.pixi.Sprite({ texture: stage.diamond, anchor: 0.5, scale: camera.zoom }),
      ),
    );
    const rival = play(
      '@pixi/tilemap 5.0.2 and sprites sorted by zIndex',
      stage.app.canvas,
      scenes.length,
      (index) => {
        for (const [i, place] of places[index].entries()) {
          sprites[i].position = locateTile(map, scenes[index].camera, place);
          sprites[i].zIndex = place.x + place.y;
        }
        drawGround(index);
      },
    );
    return { ...layer, rivals: [rival], rounds: ROUNDS };
  },
});

/** Its first call is the figure that counts, as the browser then has no compiled shader to reuse. */
const firstPicture: Job = {
  name: 'The first picture, from createMapLayer to its last pixel, zoom 0.25',
  only: 'chromium',
  async setup() {
    const { createMapLayer } = await import('@x/iso-map-pixi');
    const [{ map, camera, fog }] = still(generated(), 0.25);
    const { app } = await openStage(camera);
    let isWhole = false;
    return {
      ours() {
        const layer = createMapLayer({ map });
        layer.update({ map, camera, fog });
        app.renderer.render(layer);
        isWhole = middlePixel(app.canvas) > 0 && layer.isSharp();
        layer.destroy();
      },
      check: () => void expectThat(isWhole, 'the first picture is sharp'),
    };
  },
};

export default [
  firstPicture,
  ...([1, 0.25, 0.05, 0.02, 'whole map'] as const).map(drag),
  other('Still', still, 0.25),
  other('Zooming out', zooming, 0.25),
  other('Exploring', exploring, 0.25),
  other('A new piece of road in every frame', paving, 0.1),
  other('Dragged over nothing but forest', dragging, 0.25, allOf(Terrain.Forest)),
  other('Dragged over nothing but water', dragging, 0.25, allOf(Terrain.Water)),
  other('Dragged over nothing but mountains', dragging, 0.25, allOf(Terrain.Mountains)),
  other('Dragged over a walled town', dragging, 0.25, walledTown),
  ...[1000, 5000].map(crowd),
] satisfies Job[];
