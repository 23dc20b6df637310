import { createHash } from 'node:crypto';
import {
  defaultTerrainTypes,
  generateMap,
  generateWorld,
  releaseScratch,
  valueNoise,
} from '@x/iso-map';
import { expect, test } from 'vitest';
import { digest, EVERYTHING } from './promises';

// A seed keeps its map for good. These digests were taken from version 0.1.0, and must never change.

const small = { width: 250, height: 250 };
const alpine = defaultTerrainTypes.map((it) =>
  ['Mountains', 'Swamp'].includes(it.name) ? { ...it, cost: null, height: it.height + 1 } : it,
);

test.each([
  ['459125343b0ac558', { seed: 1 }],
  ['3eee2359ad1f32b3', { seed: 7 }],
  ['a119a2563758f10b', { seed: 'my kingdom' }],
  ['f4dc8fee786a8bfd', { seed: 'Kraków 🏰', width: 250, height: 333 }],
  ['7d3867e89869b960', { seed: -0.5, ...small, featureSize: 25, shares: { water: 0.93 } }],
  ['6f9df3223a68a33c', { seed: 2, width: 999, height: 251 }],
  ['94b120f571c2d020', { seed: 3, width: 1502, height: 301, maxSide: 2000 }],
  ['e21a68c182d2405b', { seed: 7, width: 96, height: 96, townRadius: 6 }],
  [
    '445a86de12861e4a',
    { seed: 4, width: 3, height: 5, townRadius: 0, chestCount: 2, strongholdCount: 0 },
  ],
  ['2c3b19f006e61081', { seed: 5, ...small, shares: { mountains: 0.8, water: 0 } }],
  ['73d6f96b63cd231f', { seed: 6, ...small, shares: { meadow: 1 } }],
  ['97c94b0f0b2c8b22', { seed: 8, ...small, shares: {} }],
  ['f4746a32b3b77bde', { seed: 9, ...small, shares: { water: 0.6 }, reachableShare: 1 }],
  [
    'e5a91fc2dfa83f97',
    {
      seed: 329813,
      width: 787,
      height: 368,
      featureSize: 4096,
      shares: { water: 0.6 },
      townRadius: 40,
    },
  ],
  [
    '1ecb80dcc882c69e',
    { seed: 10, ...small, terrainTypes: alpine, shares: { mountains: 0.4 }, reachableShare: 0.9 },
  ],
  [
    '77ec23dec361f088',
    {
      seed: 11,
      ...small,
      strongholdCount: 9,
      strongholdSize: 30,
      strongholdSpacing: 0,
      strongholdDistance: 0,
    },
  ],
  [
    '296f79a501eb752d',
    { seed: 12, ...small, chestCount: 5000, minGold: 0, maxGold: 1e9, townRadius: 4.5 },
  ],
])('the map %s is made again, in used memory and in new', (hash, options) => {
  expect(digest(generateMap(options))).toBe(hash);
  expect(digest(generateWorld(options))).toBe(hash);
  releaseScratch();
  expect(digest(generateMap(options))).toBe(hash);
});

test('a field of noise is made again', () => {
  const field = valueNoise({ seed: 1, x: -70.5, y: 9, width: 99, height: 40, wavelength: 20 });
  const hash = createHash('sha256').update(field).digest('hex');
  expect(hash.slice(0, 16)).toBe('a1d3fcc17f23da17');
});

// These kinds of map came after 0.1.0, and are as fixed.
test.each([
  ['d465b8328088b23a', { seed: 1, rivers: 6 }],
  ['c7e1b3424f39ef54', { seed: 2, ...small, ...EVERYTHING }],
  ['774235d8ce796736', { seed: 3, ...small, land: 'archipelago' }],
  [
    '957c40b8ef5deb2b',
    { seed: 4, ...small, land: 'archipelago', boats: true, sides: 3, roads: true },
  ],
])('the world %s is made again', (hash, options) => {
  expect(digest(generateWorld(options))).toBe(hash);
});
