import {
  defaultTerrainShares,
  defaultTerrainTypes,
  generateMap,
  generateWorld,
  heightAt,
  Terrain,
} from '@x/iso-map';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { allTiles } from '../world/plain';
import { digest, EVERYTHING, expectPromisesKept } from './promises';

const small = { width: 250, height: 250 };
const seed = fc.oneof(
  fc.integer(),
  fc.string(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);
const side = (max) => fc.integer({ min: 250, max });

const terrainOf = (name) => Terrain[name[0].toUpperCase() + name.slice(1)];
const shareOf = ({ terrain }, name) =>
  terrain.filter((it) => it === terrainOf(name)).length / terrain.length;

describe('the promises', () => {
  test.each([
    [1000, 1000],
    [250, 1000],
    [999, 251],
  ])('hold at %i × %i', (width, height) => {
    expectPromisesKept({ seed: 1, width, height });
  });

  test('hold for any seed and size, with all six natural terrains near their shares', () => {
    const property = fc.property(
      fc.record({ seed, width: side(420), height: side(420) }),
      (options) => {
        const map = expectPromisesKept(options);
        for (const [name, share] of Object.entries(defaultTerrainShares)) {
          expect(Math.abs(shareOf(map, name) - share)).toBeLessThan(0.03);
        }
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  test('hold for any shares and size of feature', () => {
    const options = fc.record({
      seed,
      width: side(300),
      height: side(300),
      featureSize: fc.constantFrom(16, 30, 80, 500, 4096),
      reachableShare: fc.constantFrom(0.5, 0.9, 1),
      shares: fc
        .tuple(fc.nat(95), fc.nat(100), fc.constantFrom('swamp', 'mountains', 'desert', 'meadow'))
        .map(([water, part, name]) => ({
          water: water / 100,
          [name]: ((100 - water) * part) / 10_000,
        })),
    });
    fc.assert(
      fc.property(options, (it) => void expectPromisesKept(it)),
      { numRuns: 120 },
    );
  });

  test('hold where a game makes more terrains impassable', () => {
    const property = fc.property(
      seed,
      fc.subarray(['Mountains', 'Forest', 'Swamp']),
      (seed, names) => {
        const terrainTypes = defaultTerrainTypes.map((it) =>
          names.includes(it.name) ? { ...it, cost: null } : it,
        );
        expectPromisesKept({
          ...small,
          seed,
          terrainTypes,
          shares: { mountains: 0.3, water: 0.3 },
        });
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  test('hold with every number overridden', () => {
    const { chests } = expectPromisesKept({
      seed: 'tiny',
      width: 90,
      height: 61,
      featureSize: 20,
      townRadius: 4.5,
      chestCount: 600,
      minGold: 7,
      maxGold: 9,
      strongholdCount: 7,
      strongholdSize: 4,
      strongholdSpacing: 12,
      strongholdDistance: 0.4,
      reachableShare: 0.8,
    });
    expect(new Set(chests.map(({ gold }) => gold))).toEqual(new Set([7, 8, 9]));
  });

  test('hold on a map of ten times the usual area', () => {
    expectPromisesKept({ seed: 3, width: 3163, height: 3163, maxSide: 4096 });
  });
});

describe('the land', () => {
  const map = generateMap({ seed: 'land' });
  const { width, terrain } = map;
  const heights = Float32Array.from(allTiles(map), (tile) => heightAt(map, tile));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  test('has no speckle', () => {
    const alone = terrain.filter((it, i) =>
      [1, -1, width, -width].every((d) => terrain[i + d] !== it),
    );
    expect(alone.length / terrain.length).toBeLessThan(0.0003);
  });

  test('has borders that favour no column of the sketch', () => {
    const borders = [0, 0, 0, 0];
    for (let i = 1; i < terrain.length; i++) if (terrain[i] !== terrain[i - 1]) borders[i % 4]++;
    expect(Math.max(...borders) / Math.min(...borders)).toBeLessThan(1.2);
  });

  test('lies above the water, and meets the shores and the ranges without cliffs', () => {
    expect(heights.some((height, i) => terrain[i] !== Terrain.Water && height <= -1)).toBe(false);
    for (const type of [Terrain.Water, Terrain.Mountains]) {
      const steps = heights
        .map((height, i) => Math.abs(height - heights[i + width]))
        .filter((step, i) => step >= 0 && (terrain[i] === type) !== (terrain[i + width] === type));
      expect(mean(steps)).toBeLessThan(0.35);
    }
    const peaks = heights.filter((_, i) => terrain[i] === Terrain.Mountains);
    expect(mean(peaks)).toBeGreaterThan(2.2);
    expect(peaks.some((height) => height > 4.5)).toBe(true);
  });

  test('has larger regions for a larger size of feature', () => {
    const borders = (featureSize) =>
      generateMap({ ...small, seed: 1, featureSize }).terrain.filter(
        (it, i, all) => it !== all[i + 1],
      ).length;
    expect(borders(30)).toBeGreaterThan(1.5 * borders(160));
  });

  test('gives the terrains left out of the shares the rest, and none to a share of 0', () => {
    const wet = generateMap({
      ...small,
      seed: 1,
      shares: { water: 0.5, swamp: 0, forest: undefined },
    });
    expect(shareOf(wet, 'water')).toBeCloseTo(0.5, 1);
    expect(shareOf(wet, 'swamp')).toBe(0);
    expect(shareOf(wet, 'forest')).toBeCloseTo((0.5 * 0.23) / 0.8, 1);
  });
});

describe('a seed', () => {
  test('needs no Math function whose rounding is left to the engine', () => {
    const exact = ['abs', 'ceil', 'clz32', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt'];
    const others = Object.getOwnPropertyNames(Math).filter(
      (name) => typeof Math[name] === 'function' && !exact.includes(name),
    );
    const spies = others.map((name) => vi.spyOn(Math, name));
    generateWorld({ ...EVERYTHING, ...small, seed: 1, land: 'archipelago', sides: 3 });
    const used = others.filter((_, i) => spies[i].mock.calls.length);
    vi.restoreAllMocks();
    expect(used).toEqual([]);
  });

  test('gives a world of its own, whether typed as a number or as text', () => {
    const seeds = [0, 1, 2, -1, 0.5, 2 ** 32, 2 ** 32 + 1, '', 'a', 'b', 'ab', 'ba'];
    const digests = seeds.map((seed) => digest(generateMap({ ...small, seed })));
    expect(new Set(digests).size).toBe(seeds.length);
    expect(digest(generateMap({ ...small, seed: '1', chestCount: undefined }))).toBe(digests[1]);
  });
});

test.each([
  [{ seed: undefined }, /seed/],
  [{ seed: Number.NaN }, /seed/],
  [{ width: 0 }, /width .* 1 to 4096/],
  [{ rivers: 1.5 }, /rivers/],
  [{ rivers: 3, shares: { water: 1 } }, /rivers is 3, but the map has room for 0/],
  [{ bridgeSpacing: 0 }, /bridgeSpacing/],
  [{ width: 40, height: 40, strongholdCount: 3 }, /strongholdCount is 3/],
  [{ height: 1001 }, /height is 1001, but maxSide is 1000/],
  [{ width: 300.5 }, /width/],
  [{ maxSide: 4097 }, /maxSide/],
  [{ featureSize: 0 }, /featureSize/],
  [{ minGold: 60 }, /maxGold/],
  [{ shares: { water: -0.1 } }, /shares\.water/],
  [{ shares: { water: 0.7, forest: 0.7 } }, /sum of shares/],
  [{ shares: { ...defaultTerrainShares, water: 0 } }, /sum of shares/],
  [{ shares: { water: 1 } }, /chestCount is 250, but the map has room for 0/],
  [{ strongholdCount: 200 }, /strongholdCount is 200, but the map has room for/],
  [{ terrainTypes: defaultTerrainTypes.map(({ enemies, ...it }) => it) }, /enemies/],
  [{ terrainTypes: defaultTerrainTypes.map((it) => ({ ...it, name: 5 })) }, /name/],
  [{ terrainTypes: defaultTerrainTypes.slice(1) }, /terrainTypes\.length/],
  [{ terrainTypes: defaultTerrainTypes.map((it) => ({ ...it, cost: null })) }, /\[0\]\.cost/],
])('refuses bad options, case %#', (options, message) => {
  const generate = () => generateMap({ ...small, seed: 1, ...options });
  expect(generate).toThrow(RangeError);
  expect(generate).toThrow(message);
});

test.each([
  [{ chests: 5 }, /options has no "chests"; it takes .*chestCount/],
  [{ shares: { snow: 0.2 } }, /shares has no "snow"; it takes meadow, forest/],
  [{ sides: 2 }, 'generateMap has no option "sides"; call generateWorld'],
  [{ land: 'continent' }, 'generateMap has no option "land"; call generateWorld'],
  [{ minSide: 1 }, /options has no "minSide"; it takes .*reachableShare$/],
  [{ shares: new Map() }, /shares must be an object/],
])('refuses by name an option that it would ignore, case %#', (options, message) => {
  expect(() => generateMap({ ...small, seed: 1, ...options })).toThrow(message);
});

test('a small map needs only its size, and gets as many of the default counts as fit', () => {
  expectPromisesKept({ seed: 1, width: 96, height: 96 });
  const cramped = generateMap({ seed: 1, width: 32, height: 32 });
  expect(cramped.strongholds).toEqual([]);
  expect(cramped.chests.length).toBeGreaterThan(0);
  expect([...generateMap({ seed: 1, width: 1, height: 1 }).terrain]).toEqual([Terrain.Town]);
});
