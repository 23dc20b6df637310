import { createMap, createPathfinder, findPath, generateMap, Terrain } from '@x/iso-map';
import { decodeMap, encodeGame, encodeMap } from '@x/iso-map/save';
import { expect, test } from 'vitest';
import { sandbox } from './sandbox';

const map = generateMap({ seed: -7, width: 260, height: 250 });
const save = Buffer.from(encodeMap(map));
const [chest] = map.chests;

const tiledFiles = {
  'maps/a.TMX': `<map orientation="isometric" width="2" height="1" tilewidth="64" tileheight="32">
    <tileset firstgid="1" source="../ground.tsx"/>
    <layer name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
    <imagelayer name="Sky"><image source="sky.png"/></imagelayer>
  </map>`,
  'ground.tsx': `<tileset name="ground" tilewidth="64" tileheight="32" tilecount="2" columns="2">
    <tile id="0" type="Forest"/>
  </tileset>`,
  'mapping.json': '{ "ground:1": "Desert" }',
};

test("generate gives the library's map", () => {
  const box = sandbox();
  box.run('iso-map generate --seed -7 --width 260 --height 250 -o a.isomap');
  expect(box.read('a.isomap')).toEqual(save);
});

test("generate leaves the game's sizes only when asked", () => {
  const { run } = sandbox();
  const line = 'iso-map generate --seed 1 --width 1200 --height 200 -o -';
  expect(run(line).status).toBe(2);
  expect(decodeMap(run(`${line} --any-size`).bytes)).toMatchObject({ width: 1200, height: 200 });
});

test('info counts every tile', () => {
  const box = sandbox({ 'a.isomap': save });
  const info = box.json('iso-map info -', { input: save });
  expect(info).toMatchObject({ width: 260, height: 250, castle: map.castle });
  const forest = map.terrain.filter((it) => it === Terrain.Forest).length;
  expect(info.terrain[Terrain.Forest].tiles).toBe(forest);
  expect(box.run('iso-map info a.isomap').out).toMatch(new RegExp(`Forest +${forest} `));
});

test('convert takes the map out of a saved game', () => {
  const box = sandbox({ 'a.isogame': encodeGame({ map, data: { gold: 5 } }) });
  expect(box.run('iso-map convert a.isogame -o -').bytes).toEqual(save);
});

test("path gives the library's route", () => {
  const box = sandbox({ 'a.isomap': save });
  const found = box.json(`iso-map path a.isomap castle ${chest.x},${chest.y} --directions 4`);
  expect(found).toEqual(findPath(createPathfinder(map, { directions: 4 }), map.castle, chest));
});

test('path warns if there is no route, and refuses a tile off the map', () => {
  const terrain = Uint8Array.of(Terrain.Meadow, Terrain.Water, Terrain.Meadow);
  const box = sandbox({ 'a.isomap': encodeMap(createMap({ width: 3, height: 1, terrain })) });
  const run = (args) => box.run(`iso-map path a.isomap ${args}`);
  expect(run('0,0 2,0 --json')).toMatchObject({ status: 0, out: 'null\n' });
  expect(run('0,0 2,0 --strict').status).toBe(1);
  expect(run('0,0 3,0').err).toContain('TO must be castle or a tile from 0,0 to 2,0');
  expect(run('castle 0,0').status).toBe(2);
});

test('render draws another picture for each view, at the size asked for', () => {
  const box = sandbox({ 'a.isomap': save });
  const views = ['', ' --minimap', ' --center castle', ` --route castle:${chest.x},${chest.y}`];
  const pictures = views.map(
    (view) => box.run(`iso-map render a.isomap -o - --width 320 --height 200${view}`).bytes,
  );
  for (const png of pictures)
    expect([16, 20].map((at) => png.readUInt32BE(at))).toEqual([320, 200]);
  expect(new Set(pictures.map((png) => png.toString('hex'))).size).toBe(views.length);
});

test('convert writes a .tmj with its image beside it, and reads it back', () => {
  const box = sandbox({ 'a.isomap': save });
  box.run('iso-map convert a.isomap -o tiled/b.tmj');
  expect(box.list('tiled')).toEqual(['b.tileset.png', 'b.tmj']);
  expect(JSON.parse(box.read('tiled/b.tmj')).tilesets[0].image).toBe('b.tileset.png');
  const back = box.run('iso-map convert tiled/b.tmj -o - --strict');
  expect(back).toMatchObject({ status: 0, err: '', bytes: save });
});

test('convert reads a .tmx with its tileset, and says what it cannot use', () => {
  const box = sandbox(tiledFiles);
  const run = (args) => box.run(`iso-map convert maps/a.TMX -o -${args}`);
  expect(run('')).toMatchObject({
    status: 0,
    err: expect.stringMatching(/^warning: .*"ground:1" is Meadow.*"Sky".*\n$/),
  });
  expect(run(' --strict')).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringMatching(/^error: .*ground:1/),
  });
  const { bytes, err } = run(' --mapping mapping.json');
  expect([...decodeMap(bytes).terrain]).toEqual([Terrain.Forest, Terrain.Desert]);
  expect(err).toMatch(/^warning: .*"Sky"/);
  expect(run(' --mapping mapping.json --skip-layer Sky').err).toBe('');
});

test('tiles lists what a mapping can name, and a key that names nothing is warned of', () => {
  const box = sandbox({ ...tiledFiles, 'wall.json': '{ "ground:*": "blocked", "Forrest": 1 }' });
  expect(box.json('iso-map tiles maps/a.TMX')).toMatchObject({
    tiles: [
      { key: 'ground:0', count: 1 },
      { key: 'ground:1', count: 1 },
    ],
    assumptions: [{ kind: 'unknown-ground', key: 'ground:1' }],
  });
  const { out, err } = box.run('iso-map info maps/a.TMX --mapping wall.json');
  expect([out, err]).toEqual([
    expect.stringMatching(/Blocked tiles +2/),
    expect.stringContaining('"Forrest"'),
  ]);
});
