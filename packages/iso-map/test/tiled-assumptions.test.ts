import { defaultTerrainTypes } from '@x/iso-map';
import { describeAssumptions, importTiled, listTiledTiles } from '@x/iso-map/tiled';
import { describe, expect, test } from 'vitest';
import { objectLayer, properties, tileLayer, tmj, tmx } from './tiled-files';

const namesOf = ({ map }) => [...map.terrain].map((terrain) => map.terrainTypes[terrain].name);
const art = (fields, ...layers) =>
  tmj(layers, { tilesets: [{ firstgid: 1, name: 'art', ...fields }] });
const ones = tileLayer([1, 1, 1, 1, 1, 1]);
const firstOf = (fields, options?) => namesOf(importTiled(art(fields, ones), options))[0];

describe('everyday names', () => {
  test.each([
    ['grass', 'Meadow'],
    ['SAND', 'Desert'],
    ['Dirt 2', 'Road'],
    ['deep_sea', 'Water'],
    ['DarkRocks', 'Mountains'],
    ['Stone path', 'Road'],
    ['Trees', 'Forest'],
    ['Season', 'Meadow'],
  ])('%s is %s', (type, terrain) => {
    expect(firstOf({ tiles: [{ id: 0, type }] })).toBe(terrain);
  });

  test("find a game's own terrains", () => {
    const terrainTypes = ['Lava', 'Grass', 'Ocean', 'Snow'].map((name) => ({
      ...defaultTerrainTypes[0],
      name,
    }));
    const found = ['Deep snow', 'lake', 'Bricks'].map((type) =>
      firstOf({ tiles: [{ id: 0, type }] }, { terrainTypes }),
    );
    expect(found).toEqual(['Snow', 'Ocean', 'Grass']);
  });
});

describe('terrain sets', () => {
  const colors = [{ name: 'Sand' }, { name: 'Water' }];
  const set = (wangid) => ({
    wangsets: [{ name: 'Shore', colors, wangtiles: [{ tileid: 0, wangid }] }],
  });

  test.each([
    ['three corners', [0, 2, 0, 2, 0, 1, 0, 2], 'Water'],
    ['a tie, by the north-west corner', [0, 2, 0, 2, 0, 1, 0, 1], 'Desert'],
    ['one edge', [0, 0, 2, 0, 0, 0, 0, 0], 'Water'],
    ['one corner, which is a fringe', [0, 2, 0, 0, 0, 0, 0, 0], 'Meadow'],
    ['edges and corners', [2, 1, 2, 1, 2, 1, 2, 2], 'Water'],
  ])('decide by %s', (_, wangid, terrain) => {
    expect(firstOf(set(wangid))).toBe(terrain);
  });

  test('yield to a class, and to a mapping of the set or of its terrain', () => {
    const water = set(Array(8).fill(2));
    expect(firstOf({ ...water, tiles: [{ id: 0, type: 'Swamp' }] })).toBe('Swamp');
    expect(firstOf(water, { mapping: { 'set:Shore': 'Town' } })).toBe('Town');
    expect(firstOf(water, { mapping: { 'set:Shore': 'Town', water: 'Road' } })).toBe('Road');
  });

  test.each([
    '<terraintypes><terrain name="Sand"/><terrain name="Sea"/></terraintypes><tile id="0" terrain="1,,1,0"/>',
    '<wangsets><wangset><wangedgecolor name="Sand"/><wangcornercolor name="Sea"/><wangtile tileid="0" wangid="0x10101001"/></wangset></wangsets>',
    '<wangsets><wangset><wangcolor name="Sea"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>',
  ])('are read in XML form %#', (inside) => {
    const layer = '<layer width="3" height="2"><data encoding="csv">20,1,1,1,1,1</data></layer>';
    const imported = importTiled(tmx(`<tileset firstgid="20">${inside}</tileset>${layer}`));
    expect(namesOf(imported)[0]).toBe('Water');
  });

  test('and properties are read from JSON older than Tiled 1.2', () => {
    const old = {
      terrains: [{ name: 'Sea' }],
      tiles: { 0: { terrain: [0, 0, 0, -1] } },
      tileproperties: { 1: { terrain: 'Road', collides: 'true' } },
    };
    const { map } = importTiled(art(old, tileLayer([1, 2, 1, 1, 1, 1], { properties: { a: 1 } })));
    expect([map.terrain.join(''), map.blocked.join('')]).toEqual(['353333', '010000']);
  });
});

describe('what blocks', () => {
  const wall = [0, 2, 0, 0, 0, 0];
  const blockedOf = (file, options?) => importTiled(file, options).map.blocked.join('');
  const solidTile = (name) =>
    art({ tiles: [{ id: 1, properties: properties({ [name]: true }) }] }, ones, tileLayer(wall));

  test.each([
    ['a collision layer', art({}, ones, tileLayer(wall, { name: 'Collisions' }))],
    [
      'a collision group',
      art({}, ones, { type: 'group', name: 'collision', layers: [tileLayer(wall)] }),
    ],
    ['a solid layer', art({}, ones, tileLayer(wall, { properties: properties({ solid: true }) }))],
    ['a tile that collides', solidTile('collides')],
    ['a solid tile', solidTile('Solid')],
    [
      'a solid object',
      art({}, ones, objectLayer([{ x: 40, y: 9, properties: properties({ solid: true }) }])),
    ],
  ])('%s does, unless the mapping says otherwise', (_, file) => {
    const { map, assumptions } = importTiled(file);
    expect([map.blocked.join(''), map.terrain.join('')]).toEqual(['010000', '000000']);
    const { key } = assumptions.find(({ kind }) => kind === 'collision');
    expect(blockedOf(file, { mapping: { [key]: { blocked: false } } })).toBe('000000');
    expect(blockedOf(file, { mapping: { 'art:*': 'Town' } })).toBe('010000');
  });

  test('a false property does not', () => {
    const layer = tileLayer(wall, {
      name: 'collision',
      properties: properties({ collides: false }),
    });
    expect(blockedOf(art({}, ones, layer))).toBe('000000');
  });

  const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
  test.each([
    ['a rectangle', { x: 32, width: 64, height: 32 }, '011000'],
    ['a thin wall', { y: 20, width: 64, height: 2 }, '110000'],
    ['an ellipse', { y: -30, width: 96, height: 80, ellipse: true }, '111010'],
    ['a triangle', { polygon: points([0, 0], [96, 0], [0, 64]) }, '110100'],
    ['a line', { x: 5, y: 5, polyline: points([0, 0], [0, 40], [40, 40]) }, '100110'],
    ['a rectangle far larger than the map', { x: -1e9, y: 32, width: 2e9, height: 2e9 }, '000111'],
  ])('%s in a collision layer blocks its cells', (_, object, blocked) => {
    expect(blockedOf(art({}, ones, objectLayer([object], { name: 'collision' })))).toBe(blocked);
  });
});

describe('a map that says little', () => {
  const file = art(
    { tiles: [{ id: 0, type: 'Sand' }] },
    tileLayer([1, 1, 1, 2, 0, 0]),
    tileLayer([3, 0, 0, 0, 3, 0], { name: 'Props' }),
    tileLayer([0, 4, 0, 0, 0, 0], { name: 'collision' }),
  );

  test('has Meadow at the bottom and decorations above, and lists each assumption', () => {
    const imported = importTiled(file);
    expect(namesOf(imported)).toEqual(['Desert', 'Desert', 'Desert', 'Meadow', 'Meadow', 'Water']);
    expect(imported.assumptions).toMatchObject([
      { kind: 'everyday-name', key: 'Sand', terrain: 'Desert', count: 3 },
      { kind: 'unknown-ground', key: 'art:1', layer: 'Ground', terrain: 'Meadow', count: 1 },
      { kind: 'unknown-ground', key: 'art:2', layer: 'Props', count: 1 },
      { kind: 'decoration', key: 'art:2', layer: 'Props', count: 1 },
      { kind: 'collision', key: 'layer:collision', count: 1 },
    ]);
    expect(describeAssumptions(imported.assumptions)).toBe(
      '"Sand" is Desert; 2 unknown tiles are Meadow; the tile "art:2" is a decoration; the layer "collision" blocks',
    );
  });

  test('is refused by a strict import until the mapping settles everything', () => {
    expect(() => importTiled(file, { strict: true })).toThrow(
      expect.objectContaining({
        code: 'unmapped-tile',
        message: expect.stringMatching(/Sand.*collision/),
      }),
    );
    const mapping = {
      sand: 'Road',
      'art:*': 'Town',
      'layer:Props': null,
      'layer:collision': 'blocked',
      Snd: 1,
    };
    const { map, unusedKeys } = importTiled(file, { mapping, strict: true });
    expect([map.terrain.join(''), map.blocked.join('')]).toEqual(['545433', '010000']);
    expect(unusedKeys).toEqual(['Snd']);
  });

  test('lists its tiles, the commonest first', () => {
    const tiles = listTiledTiles(file, { strict: true });
    expect(tiles.map(({ key, count }) => `${key} ${count}`)).toEqual([
      'art:0 3',
      'art:2 2',
      'art:1 1',
      'art:3 1',
    ]);
    expect(tiles[0].layers).toEqual([
      { name: 'Ground', count: 3, terrain: 'Desert', blocked: false },
    ]);
  });

  test('opens without its tileset, and with a chest that holds no stated gold', () => {
    const bare = tmj([ones, objectLayer([{ name: 'chest' }])], {
      tilesets: [{ firstgid: 1, source: 'a/b.tsx' }],
    });
    const { map, assumptions } = importTiled(bare);
    expect(map.chests).toEqual([{ x: 0, y: 0, gold: 20 }]);
    expect(assumptions).toMatchObject([
      { kind: 'missing-tileset', file: 'a/b.tsx' },
      { kind: 'unknown-ground', key: 'b.tsx:0' },
      { kind: 'missing-property' },
    ]);
  });

  test.each([
    [{ mapping: new Map() }, /^mapping must be an object/],
    [{ mapping: { Sand: { block: true } } }, /"Sand".* has no "block"/],
    [{ mapping: { Sand: true } }, /"Sand".* must be a terrain \(Meadow/],
    [{ tilesets: ['a.tsx'] }, /^tilesets must be an object/],
    [{ skipLayer: 'Props' }, /^skipLayer must be a function/],
    [{ strict: 1 }, /^strict must be true or false/],
  ])('refuses the bad options %#', (options, message) => {
    expect(() => importTiled(file, options)).toThrow(message);
  });
});
