import { createMap, heightAt, paintTerrain, raiseGround, selectRect, Terrain } from '@x/iso-map';
import { decodeMap, encodeMap } from '@x/iso-map/save';
import { exportTiled } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { sandbox } from './sandbox';

// A level designer's round: look at the tiles, map them, check the level, and add to it.

const level = (objects = '') => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" nextobjectid="9">
 <!-- mine -->
 <tileset firstgid="1" source="art/land.tsx"/>
 <layer id="1" name="Ground" width="3" height="2"><data encoding="csv">1,2,1,1,2,1</data></layer>
 <objectgroup id="2" name="Things">${objects}</objectgroup>
</map>
`;
const START = '<object id="1" type="Start" x="8" y="8"/>';
const files = {
  'level.tmx': level(
    `${START}<object id="2" type="Chest" x="40" y="8"/><object id="3" type="Spawn" x="40" y="24"/>`,
  ),
  'art/land.tsx':
    '<tileset name="&lt;land" tilewidth="16" tileheight="16" columns="2"><image source="land.png"/></tileset>',
  'art/land.png': 'pixels',
  'river.json': '{ "<land:1": "Water" }',
};

test('tiles writes a mapping that leaves no tile to assume, and a sheet of the tiles', () => {
  const box = sandbox({ ...files, 'level.tmx': level(START) });
  box.run(
    'iso-map tiles level.tmx --mapping river.json --write-mapping all.json --sheet tiles.html',
  );
  expect(JSON.parse(box.read('all.json'))).toEqual({ '<land:0': 'Meadow', '<land:1': 'Water' });
  expect(box.run('iso-map check level.tmx --mapping all.json --strict').status).toBe(0);
  const sheet = `${box.read('tiles.html')}`;
  expect(sheet).toContain(btoa('pixels'));
  expect(sheet).toMatch(/background-position:-16px 0px.*&#60;land:1/);
});

test('check says what is cut off and what was assumed', () => {
  const box = sandbox(files);
  expect(box.run('iso-map check level.tmx')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/can be played.*2 unknown tiles are Meadow/s),
  });
  expect(box.run('iso-map check level.tmx --strict').status).toBe(1);
  expect(box.run('iso-map check level.tmx --mapping river.json')).toMatchObject({
    status: 1,
    out: expect.stringMatching(/1 chest cannot be walked to.*Chests: 2,0.*Other objects: 2,1/s),
  });
  expect(box.run('iso-map check level.tmx --mapping river.json --boats').status).toBe(0);
});

test.each([
  [{ 'level.tmx': level() }, /no castle, start or spawn point/],
  [{ 'level.tmx': level(START).replace('land.tsx', 'gone.tsx') }, /gone.tsx is missing/],
  [{ 'level.tmx': level(START).replace('"8" y', '"24" y') }, /its start, 1,0, is on Water/],
])('check finds that level %# cannot be played', (changed, problem) => {
  const { status, out } = sandbox({ ...files, ...changed }).run(
    'iso-map check level.tmx --mapping river.json',
  );
  expect([status, out]).toEqual([1, expect.stringMatching(problem)]);
});

test('check walks from a spawn point if there is no start, and names a missing picture', () => {
  const { 'art/land.png': _, ...bare } = files;
  const box = sandbox({
    ...bare,
    'level.tmx': level('<object id="1" type="PlayerSpawn" x="40" y="8"/>'),
  });
  expect(box.json('iso-map check level.tmx')).toMatchObject({
    isPlayable: true,
    from: { x: 2, y: 0 },
    missingPictures: ['art/land.png'],
  });
});

test("scatter leaves none of a designer's objects out, and so passes --strict", () => {
  const box = sandbox({
    ...files,
    'level.tmx': level(`${START}<object id="2" type="Trigger" x="40" y="8"/>`),
    'all.json': '{ "<land:*": "Meadow" }',
  });
  const line = 'iso-map scatter level.tmx --seed 1 --chests 1 --mapping all.json --strict -o';
  expect(box.run(`${line} out.tmx`)).toMatchObject({ status: 0, err: '' });
  expect(box.run(`${line} out.isomap`).err).toMatch(/left out 1 object/);
});

test('a flood that cuts off a chest does not pass --strict', () => {
  const field = {
    ...createMap({ width: 5, height: 2 }),
    castle: { x: 0, y: 0 },
    chests: [{ x: 4, y: 0, gold: 1 }],
  };
  const flooded = paintTerrain(
    field,
    selectRect(field, { x: 2, y: 0, width: 1, height: 2 }),
    Terrain.Water,
  );
  const box = sandbox({ 'a.tmj': exportTiled(flooded, { tileWidth: 16 }).tmj });
  expect(box.run('iso-map convert a.tmj -o a.isomap --strict')).toMatchObject({
    status: 1,
    err: expect.stringMatching(/^warning: a.tmj: 1 chest cannot be walked to/),
  });
});

test("scatter adds to a designer's file, in place or elsewhere in either format", () => {
  const box = sandbox({ ...files, 'level.tmx': level(START) });
  const scatter = (output) =>
    box.run(`iso-map scatter level.tmx --seed 1 --chests 2 -f -o ${output}`);
  scatter('saved.isomap');
  const { chests } = decodeMap(box.read('saved.isomap'));
  for (const output of ['out/level.tmj', 'out/level.tmx', 'level.tmx']) {
    scatter(output);
    expect(box.json(`iso-map info ${output}`).chests).toEqual(chests);
    expect(box.json(`iso-map check ${output}`).problems).toEqual([]);
  }
  const withoutAdded = `${box.read('level.tmx')}`.replace(
    / <objectgroup id="3".*<\/objectgroup>\n/s,
    '',
  );
  expect(withoutAdded).toBe(level(START).replace('nextobjectid="9"', 'nextobjectid="11"'));
});

test('heights go out to a picture and come back', () => {
  const flat = createMap({ width: 3, height: 2 });
  const hilly = raiseGround(flat, [{ x: 1, y: 1 }], 5.25);
  const box = sandbox({ 'flat.isomap': encodeMap(flat), 'hilly.isomap': encodeMap(hilly) });
  expect(box.json('iso-map heights hilly.isomap -o h.png --range -2:14')).toMatchObject({
    low: -2,
    high: 14,
  });
  const back = (more) =>
    decodeMap(box.run(`iso-map convert flat.isomap --heights h.png -o -${more}`).bytes);
  expect(back('')).toEqual(hilly);
  expect(heightAt(back(' --range 0:32'), { x: 1, y: 1 })).toBe(14.5);
});
