import { dirname, join } from 'node:path';
import { importTiled } from '@x/iso-map/tiled';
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
  expect(read(one, byGid).map).toEqual(read(other, byGid).map);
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

test.each(maps)('$file has unmapped tiles without a mapping', ({ file }) => {
  expect(() => read(file)).toThrow(expect.objectContaining({ code: 'unmapped-tile' }));
});
