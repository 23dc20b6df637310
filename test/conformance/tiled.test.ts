import { dirname, join } from 'node:path';
import { createPathfinder, findPath, listClosedSteps, Terrain } from '@x/iso-map';
import { importTiled, listTiledTiles } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { readData, readDataText } from './data';

const maps = readDataText('tiled/sources.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'))
  .map(([file, , , , encoding, tiles]) => ({ file, encoding, tiles: Number(tiles) }));

// Terrain 0 is an empty cell, and the others tell tiles apart.
const terrainTypes = Array.from({ length: 256 }, (_, i) => {
  return { name: `Tile ${i}`, cost: 1, height: 0, enemies: [] };
});
const byGid = { terrainTypes, emptyTerrain: 0, mapping: ({ gid }) => 1 + ((gid - 1) % 255) };

function read(name, options = {}) {
  const path = join('tiled', maps.find(({ file }) => file.endsWith(name)).file);
  const tilesets = (source) => readData(join(dirname(path), source));
  return importTiled(readData(path), { tilesets, ...options });
}

test.each(maps)('the layers of $file hold $tiles tiles in $encoding', ({ file, tiles }) => {
  const { unusedLayers } = read(file, { skipLayer: () => true });
  const counts = unusedLayers.map((_, wanted) => {
    let index = 0;
    const { map } = read(file, { ...byGid, skipLayer: () => index++ !== wanted });
    return map.terrain.filter(Boolean).length;
  });
  expect(counts.reduce((sum, count) => sum + count)).toBe(tiles);
});

test.each([
  ['example-city-gzip.tmx', 'example-city-zstd.tmx'],
  ['example-city-gzip.tmx', 'example-city-infinite-base64-compressed.tmx'],
  ['isometric-infinite.tmj', 'isometric-infinite.tmx'],
  ['b64_gzip/map.json', 'b64_zstd/map.json'],
])('%s and %s are the same map', (one, other) => {
  // Only one of a pair may have marked itself or its layers as solid.
  const open = { ...byGid, mapping: (tile) => ({ terrain: byGid.mapping(tile), blocked: false }) };
  const [first, second] = [one, other].map((name) => ({ ...read(name, open).map, properties: {} }));
  expect(first).toEqual(second);
});

test('a zstd layer holds the gids 1 to 48 in order', () => {
  const { map, unusedLayers } = read('b64_zstd/map.json', byGid);
  expect([...map.terrain]).toEqual(Array.from({ length: 48 }, (_, i) => i + 1));
  expect(unusedLayers).toContainEqual({ name: 'Group 1/Object Layer 1', type: 'objectgroup' });
});

test('four flips of one tile are one terrain', () => {
  expect([...read('tiled_flipped.tmx', byGid).map.terrain]).toEqual([3, 3, 3, 3]);
});

test('objects of other classes are listed', () => {
  const { unusedObjects } = read('example-city-gzip.tmx', byGid);
  expect(unusedObjects).toContainEqual(expect.objectContaining({ className: 'player-start' }));
});

test.each(maps)('$file opens with no options, and says what it assumed', ({ file }) => {
  for (const { map, assumptions } of [importTiled(readData(join('tiled', file))), read(file)]) {
    expect(map.terrain.some((terrain, i) => terrain === Terrain.Meadow && !map.blocked[i])).toBe(
      true,
    );
    expect(assumptions).not.toEqual([]);
  }
  expect(() => read(file, { strict: true })).toThrow(
    expect.objectContaining({ code: 'unmapped-tile' }),
  );
});

test.each(maps)('the tiles that $file lists add up to $tiles', ({ file, tiles }) => {
  const listed = listTiledTiles(readData(join('tiled', file)));
  expect(listed.reduce((sum, { count }) => sum + count, 0)).toBe(tiles);
});

function readCase(name) {
  const path = join('cases/tiled', name);
  const beside = (source) => readData(join(dirname(path), source));
  return importTiled(readData(path), { tilesets: beside, templates: beside }).map;
}

test.each([
  ['template-in-folder/map.tmx', 1],
  ['template-same-name/map.tmx', 1],
  ['tileoffset.tmx', 2],
  ['tileoffset-ref.tmx', 2],
])('%s has its castle on the diagonal at %d', (name, at) => {
  expect(readCase(name)).toMatchObject({ castle: { x: at, y: at }, strongholds: [] });
});

test('a collision layer blocks its cell and leaves the ground', () => {
  const { terrain, blocked } = readCase('collision.tmx');
  expect([terrain.join(''), blocked.join('')]).toEqual(['0'.repeat(16), '1'.padEnd(16, '0')]);
});

test('a terrain set gives the majority of the corners', () => {
  expect([...readCase('terrain-set.tmx').terrain]).toEqual([
    Terrain.Meadow,
    Terrain.Meadow,
    Terrain.Water,
  ]);
});

test('a staggered road stays straight', () => {
  const { terrain } = readCase('staggered.tmx');
  const road = terrain.indexOf(Terrain.Road);
  expect(terrain.filter((one) => one !== Terrain.Water)).toHaveLength(12);
  expect([...terrain.subarray(road, road + 4)]).toEqual(Array(4).fill(Terrain.Road));
});

test('zstd frames are checked as Tiled checks them', () => {
  for (const name of ['zstd-good.tmx', 'zstd-skippable.tmx']) {
    expect([...readCase(name).terrain]).toEqual([Terrain.Forest, Terrain.Forest]);
  }
  expect(() => readCase('zstd-bad-checksum.tmx')).toThrow(/checksum/);
});

const blockedOf = ({ blocked }) => [...blocked.keys()].filter((i) => blocked[i]);

test('a stream from edge to edge cannot be crossed', () => {
  const pathfinder = createPathfinder(readCase('stream.tmx'));
  expect(findPath(pathfinder, { x: 0, y: 3 }, { x: 5, y: 3 })).toBeNull();
});

test.each([
  ['wall-shape.tmx', [7]],
  ['moved-group.tmx', [21, 22]],
  ['fence.tmx', []],
])('%s blocks the tiles %j', (name, tiles) => {
  expect(blockedOf(readCase(name))).toEqual(tiles);
});

test('a fence closes the steps across it', () => {
  const across = (y, to) => [1, 2, 3].map((x) => ({ from: { x, y }, to: { x, y: to } }));
  expect(listClosedSteps(readCase('fence.tmx'))).toEqual([...across(1, 2), ...across(2, 1)]);
});

test('properties and objects are kept', () => {
  const { map, properties, objects } = importTiled(readData('cases/tiled/properties.tmx'));
  expect(properties).toEqual({ music: 'dawn.ogg' });
  expect(map.chests).toEqual([{ x: 1, y: 1, gold: 30, loot: 'sword' }]);
  expect(objects[1]).toMatchObject({ class: 'Spawn', x: 4, y: 2, properties: { count: 3 } });
});
