import { readFileSync } from 'node:fs';
import { createMap } from '@x/iso-map';
import { exportTiled, importTiled } from '@x/iso-map/tiled';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstOddMap, oddMap, secondOddMap } from './tiled-files';

const small = { tileWidth: 16 };
const text = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map(String.fromCharCode) });
const terrainType = fc.record({
  name: fc.oneof(text, fc.constantFrom('Water', 'Chest', 'Blocked', '"data":[]')),
  cost: fc.option(fc.double({ min: 0.1, max: 100, noNaN: true })),
  height: fc.double({ noNaN: true, noDefaultInfinity: true }),
  enemies: fc.array(text, { maxLength: 2 }),
});
const side = fc.integer({ min: 1, max: 9 });
const maps = fc
  .tuple(side, side, fc.array(terrainType, { minLength: 1, maxLength: 256, size: 'medium' }))
  .chain(([width, height, terrainTypes]) => {
    const cells = { minLength: width * height, maxLength: width * height };
    const tile = { x: fc.nat(width - 1), y: fc.nat(height - 1) };
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      terrainTypes: fc.constant(terrainTypes),
      terrain: fc.uint8Array({ ...cells, max: terrainTypes.length - 1 }),
      relief: fc.int8Array(cells),
      blocked: fc.uint8Array({ ...cells, max: 1 }),
      castle: fc.option(fc.record(tile), { nil: undefined }),
      chests: fc.uniqueArray(fc.record({ ...tile, gold: fc.nat(0xffffffff) }), {
        selector: ({ x, y }) => `${x},${y}`,
      }),
      buildings: fc.constant([]),
      strongholds: fc.array(fc.record({ ...tile, size: fc.integer({ min: 1, max: 4096 }) })),
    });
  });

test('any map comes back from its export, with nothing left over', () => {
  fc.assert(
    fc.property(maps, (map) => {
      const result = importTiled(exportTiled(map, small).tmj);
      expect(result.map).toEqual(map);
      expect(result.unusedObjects).toEqual([]);
    }),
  );
});

test("buildings come back with the game's own data", () => {
  const plain = createMap({ width: 4, height: 3 });
  const blocked = plain.blocked.map((_, i) => +[0, 5, 6, 9, 10].includes(i));
  const data = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
  fc.assert(
    fc.property(
      fc.record({ kind: text, side: text, data, fields: data }, { requiredKeys: ['kind'] }),
      (own) => {
        const map = { ...plain, blocked, buildings: [{ ...own, x: 1, y: 1, width: 2, height: 2 }] };
        expect(importTiled(exportTiled(map, small).tmj, { strict: true }).map).toEqual(map);
      },
    ),
  );
});

test('starts, uplift, gates, closed steps and extra fields come back', () => {
  expect(importTiled(exportTiled(oddMap(), small).tmj).map).toStrictEqual(oddMap());
});

test('a building that is moved in the file leaves no blocked tiles behind', () => {
  const plain = createMap({ width: 3, height: 1 });
  const buildings = [{ kind: 'hut', x: 0, y: 0, width: 1, height: 1 }];
  const file = JSON.parse(
    exportTiled({ ...plain, buildings, blocked: Uint8Array.of(1, 0, 0) }).tmj,
  );
  file.layers.at(-1).objects[0].x = 250;
  expect(importTiled(JSON.stringify(file)).map.blocked.join('')).toBe('001');
});

test.each([
  [1, firstOddMap],
  [2, secondOddMap],
])('an export of version %d opens whole', (version, make) => {
  const file = readFileSync(new URL(`version-${version}.tmj`, import.meta.url));
  expect(importTiled(file, { strict: true }).map).toStrictEqual(make());
});

test('a map with no castle comes back with no such field', () => {
  const map = createMap({ width: 2, height: 1 });
  expect(importTiled(exportTiled(map, small).tmj).map).toStrictEqual(map);
});

test('a plain map has one tile layer, of gids that count from 1', () => {
  const map = createMap({ width: 2, height: 2, terrain: [0, 7, 3, 1] });
  const file = JSON.parse(exportTiled(map).tmj);
  expect(file).toMatchObject({ orientation: 'isometric', tilewidth: 256, tileheight: 128 });
  expect(file.layers).toMatchObject([{ name: 'Terrain', data: [1, 8, 4, 2] }, { name: 'Objects' }]);
});

test('the tileset describes the image, which fits a 4096-pixel texture even with 256 terrains', () => {
  const terrainTypes = Array.from({ length: 256 }, (_, i) => ({ ...oddMap().terrainTypes[i % 9] }));
  const terrain = terrainTypes.map((_, i) => i);
  const map = createMap({ width: 16, height: 16, terrain, terrainTypes });
  const { tmj, png, imageName } = exportTiled(map, { imageName: 'art/land.png' });
  const [imagewidth, imageheight] = [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
  expect(JSON.parse(tmj).tilesets).toMatchObject([{ image: imageName, imagewidth, imageheight }]);
  expect(imageName).toBe('art/land.png');
  expect(Math.max(imagewidth, imageheight)).toBeLessThanOrEqual(4096);
  expect(importTiled(tmj).map).toEqual(map);
});

test('the theme colours the image and nothing else', () => {
  const map = createMap({ width: 1, height: 1 });
  const usual = exportTiled(map, small);
  const red = exportTiled(map, { ...small, theme: { terrain: { Meadow: { color: '#f00' } } } });
  expect(red.tmj).toBe(usual.tmj);
  expect(red.png).not.toEqual(usual.png);
});

test.each([0, 18, 260, 64.5, Number.NaN])('a tile cannot be %d pixels wide', (tileWidth) => {
  expect(() => exportTiled(oddMap(), { tileWidth })).toThrow(/^tileWidth must/);
});

test('a map with more chests than could be imported again is refused', () => {
  const chests = Array.from({ length: 100_000 }, (_, i) => ({
    x: i % 400,
    y: Math.floor(i / 400),
    gold: 1,
  }));
  const map = { ...createMap({ width: 400, height: 400 }), chests };
  expect(() => exportTiled(map, small)).toThrow(expect.objectContaining({ code: 'too-large' }));
});

test('a map that breaks the rules is refused', () => {
  expect(() => exportTiled({ ...oddMap(), castle: { x: 14, y: 0 } })).toThrow(
    expect.objectContaining({ code: 'out-of-range', path: 'castle' }),
  );
});

test.each([
  ['unsupported-version', '"type":"int","value":3}', '"type":"int","value":4}'],
  ['bad-field', '"value":"[\\n{', '"value":"[\\n'],
  ['out-of-range', '\\"cost\\":0.1', '\\"cost\\":0'],
  ['bad-field', '"columns","type":"int","value":14', '"columns","type":"int","value":0'],
])('an export whose own data is changed is refused as %s', (code, from, to) => {
  const { tmj } = exportTiled(oddMap(), small);
  expect(() => importTiled(tmj.replace(from, to))).toThrow(expect.objectContaining({ code }));
});
