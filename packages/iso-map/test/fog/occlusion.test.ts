import {
  brightnessAt,
  createFog,
  createMap,
  createOccluders,
  fogStateAt,
  fogTexture,
  fogToPlanes,
  hasLineOfSight,
  paintTerrain,
  setBlocked,
  Terrain,
  uniteFogs,
  updateFog,
  updateOccluders,
} from '@x/iso-map';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allTiles, anyTile } from '../world/plain';
import { isSeen } from './ray-caster';

const FOREST = { terrain: [Terrain.Forest] };

const forestWhere = (size, isForest) =>
  createMap({
    ...size,
    terrain: allTiles(size).map((tile, i) => (isForest(tile, i) ? Terrain.Forest : Terrain.Meadow)),
  });

function tilesSeen(map, sources, occluders = createOccluders(map, FOREST)) {
  const texture = fogTexture(updateFog(createFog(map), sources, { occluders }));
  return allTiles(map).filter((_, i) => texture[i] === 255);
}

const opacityOf = (map) => (x, y) =>
  x >= 0 &&
  y >= 0 &&
  x < map.width &&
  y < map.height &&
  (map.terrain[y * map.width + x] === Terrain.Forest || map.blocked[y * map.width + x] === 1);

const plainlySeen = (map, source) =>
  allTiles(map).filter(
    (tile) =>
      (tile.x - source.x) ** 2 + (tile.y - source.y) ** 2 <= source.radius ** 2 &&
      isSeen(opacityOf(map), source, tile),
  );

/** Scattered trees, from a few to a thicket, with straight walls among them. */
const anyMap = fc
  .record({
    width: fc.integer({ min: 1, max: 70 }),
    height: fc.integer({ min: 1, max: 40 }),
    percent: fc.constantFrom(0, 1, 4, 10, 25, 50, 90),
    wallEvery: fc.constantFrom(7, 13, 999),
    seed: fc.integer(),
  })
  .map(({ width, height, percent, wallEvery, seed }) => {
    const rolls = fc.sample(fc.noBias(fc.nat(99)), { seed, numRuns: width * height });
    const isWall = ({ x, y }) => x % wallEvery === 6 || y % wallEvery === 6;
    return forestWhere({ width, height }, (tile, i) => rolls[i] < percent !== isWall(tile));
  });

const anySource = ({ width, height }) =>
  fc.noBias(
    fc.record({
      x: fc.integer({ min: -2, max: width + 1 }),
      y: fc.integer({ min: -2, max: height + 1 }),
      radius: fc.constantFrom(0, 1, 1.42, 2.5, 7.99, 8, 8.07, 12, 15, 15.99, 16, 30, Infinity),
    }),
  );

test('the fog agrees with a plain ray caster under chains of edits', () => {
  const anyGame = anyMap.chain((map) => {
    const tiles = fc.array(anyTile(map), { maxLength: 12 });
    const turn = fc.tuple(fc.nat(3), tiles, anySource(map));
    return fc.tuple(fc.constant(map), fc.array(turn, { minLength: 3, maxLength: 5 }));
  });
  fc.assert(
    fc.property(anyGame, ([start, turns]) => {
      let map = start;
      const first = createOccluders(start, FOREST);
      let occluders = first;
      for (const [kind, tiles, source] of turns) {
        map =
          kind < 2
            ? setBlocked(map, tiles, kind === 1)
            : paintTerrain(map, tiles, kind === 2 ? Terrain.Forest : Terrain.Meadow);
        occluders = updateOccluders(occluders, map);
        expect(tilesSeen(map, [source], occluders)).toEqual(plainlySeen(map, source));
      }
      expect(occluders.opaque).toEqual(createOccluders(map, FOREST).opaque);
      expect(first.opaque).toEqual(createOccluders(start, FOREST).opaque);
    }),
    { numRuns: 200 },
  );
});

test.each([6, 30, 60, 85])(
  'a unit sees as a plain ray caster does from each tile of woods that are %i in 100 trees',
  (percent) => {
    const size = { width: 41, height: 19 };
    const rolls = fc.sample(fc.noBias(fc.nat(99)), { seed: percent, numRuns: 41 * 19 });
    const map = forestWhere(size, (_, i) => rolls[i] < percent);
    const occluders = createOccluders(map, FOREST);
    for (const [i, tile] of allTiles(size).entries()) {
      const source = { ...tile, radius: i % 3 ? 8 : (i % 64) ** 0.5 + 0.001 };
      expect(tilesSeen(map, [source], occluders)).toEqual(plainlySeen(map, source));
    }
  },
);

test('what a source saw in the last tick is used again only if it still holds', () => {
  const source = { x: 5, y: 5, radius: 8 };
  const map = forestWhere({ width: 20, height: 20 }, (_, i) => i % 17 === 0);
  const walled = setBlocked(map, [{ x: 6, y: 5 }], true);
  const [before, after] = [map, walled].map((it) => createOccluders(it, FOREST));
  const changes = [{}, {}, { x: 6 }, { x: 6, y: 6 }, { radius: 0 }, { radius: 15 }, {}];
  for (const now of changes.map((change) => ({ ...source, ...change }))) {
    expect(tilesSeen(map, [now], before)).toEqual(plainlySeen(map, now));
  }
  expect(tilesSeen(walled, [source], after)).toEqual(plainlySeen(walled, source));
});

test('dense crowds of several sides, in turn, see what each of their members does', () => {
  const anyCrowd = (map) =>
    fc.tuple(anySource(map), anySource(map), fc.integer()).map(([first, second, seed]) =>
      fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 60 }).map((roll, i) => ({
        x: first.x + (roll % 100) / 8 - 6,
        y: first.y + roll / 4000,
        radius: Math.min((i % 3 ? first : second).radius, 31.9),
        seesOver: i % 20 === 7 && seed % 2 === 0,
      })),
    );
  const anyBattle = anyMap.chain((map) =>
    fc.tuple(fc.constant(map), fc.array(anyCrowd(map), { minLength: 2, maxLength: 3 })),
  );
  fc.assert(
    fc.property(anyBattle, ([map, sides]) => {
      const dark = createFog(map);
      for (const options of [{}, { occluders: createOccluders(map, FOREST) }]) {
        const together = [...sides, ...sides].map((side) => updateFog(dark, side, options));
        const apart = sides.map((side) =>
          uniteFogs(side.map((it) => updateFog(dark, [it], options))),
        );
        expect(together.map(fogToPlanes)).toEqual([...apart, ...apart].map(fogToPlanes));
      }
    }),
    { numRuns: 60 },
  );
});

test('a crowd in the far corner of the largest map sees what it would in a small one', () => {
  const seenIn = (side) => {
    const corner = ({ x, y }) => ({ x: side - 64 + x, y: side - 64 + y });
    const square = allTiles({ width: 64, height: 64 });
    const walls = square.filter((_, i) => i % 37 === 0).map(corner);
    const map = setBlocked(createMap({ width: side, height: side }), walls, true);
    const crowd = square.slice(-40).map((it, i) => ({ ...corner(it), radius: [15.9, 20][i % 2] }));
    const fog = updateFog(createFog(map), crowd, { occluders: createOccluders(map) });
    return fogTexture(fog, { rect: { ...corner({ x: 0, y: 0 }), width: 64, height: 64 } });
  };
  expect(seenIn(4096)).toEqual(seenIn(64));
});

test('a question takes a position as it is, and means the tile that the fog sees from', () => {
  const map = forestWhere({ width: 9, height: 9 }, ({ x, y }) => x === 4 && y === 4);
  const occluders = createOccluders(map, FOREST);
  expect(hasLineOfSight(occluders, { x: -0.5, y: 4.4 }, { x: 8.49, y: 3.5 })).toBe(false);
  expect(hasLineOfSight(occluders, { x: -0.5, y: 4.5 }, { x: 8.49, y: 5.2 })).toBe(true);
  for (const x of [-0.5, 0.2, 2.5, 3.49, 8.49]) {
    const fog = updateFog(createFog(map), [{ x, y: x, radius: 0 }]);
    expect([fogStateAt(fog, { x, y: x }), brightnessAt(fog, { x, y: x })]).toEqual([
      'visible',
      255,
    ]);
  }
  expect(() => fogStateAt(createFog(map), { x: 8.5, y: 0 })).toThrow('(8.5, 0)');
});

test('a line of sight agrees with the fog, and holds both ways between open tiles', () => {
  fc.assert(
    fc.property(
      anyMap.chain((map) => fc.tuple(fc.constant(map), fc.noBias(anyTile(map)))),
      ([map, from]) => {
        const occluders = createOccluders(map, FOREST);
        const sees = (to) => hasLineOfSight(occluders, from, to);
        expect(allTiles(map).filter(sees)).toEqual(tilesSeen(map, [{ ...from, radius: 99 }]));
        const isOpen = ({ x, y }) => !opacityOf(map)(x, y);
        const oneWay = (to) => sees(to) !== hasLineOfSight(occluders, to, from);
        expect(allTiles(map).filter((to) => isOpen(from) && isOpen(to) && oneWay(to))).toEqual([]);
      },
    ),
  );
});

describe.each([8, 15, 40])('with a radius of %i', (radius) => {
  const size = { width: 30, height: 30 };
  const inRange = (from) => (tile) =>
    (tile.x - from.x) ** 2 + (tile.y - from.y) ** 2 <= radius ** 2;

  test('all of a diagonal wall shows, and nothing through it', () => {
    const map = forestWhere(size, ({ x, y }) => x + y === 29 || (x + y > 29 && x % 2 === 0));
    for (const from of allTiles(size).filter(({ x, y }) => x + y < 29)) {
      const nearSide = allTiles(size).filter(({ x, y }) => x + y <= 29);
      expect(
        tilesSeen(map, [{ ...from, radius }])
          .map(Object.values)
          .join(' '),
      ).toBe(nearSide.filter(inRange(from)).map(Object.values).join(' '));
    }
  });

  test('the walls of a room show with no hole, corners included, from anywhere in it', () => {
    const within = (margin) => (tile) =>
      Math.abs(tile.x - 15) <= 12 + margin && Math.abs(tile.y - 15) <= 2 + margin;
    const map = forestWhere(size, (tile) => !within(0)(tile));
    for (const from of allTiles(size).filter(within(0))) {
      const room = allTiles(size).filter(within(1)).filter(inRange(from));
      expect(tilesSeen(map, [{ ...from, radius }])).toEqual(room);
    }
  });

  test('open ground, and a source that sees over, give the disc', () => {
    const source = { x: 3, y: 20, radius };
    const disc = allTiles(size).filter(inRange(source));
    expect(tilesSeen(createMap(size), [source])).toEqual(disc);
    const woods = forestWhere(size, () => true);
    expect(tilesSeen(woods, [{ ...source, seesOver: true }])).toEqual(disc);
  });
});

test('a long ray finds the one gap in a wall, from far off the map too', () => {
  const map = forestWhere({ width: 4096, height: 5 }, ({ x, y }) => y === 2 && x !== 2000);
  for (const source of [
    { x: 1000, y: 1, radius: Infinity },
    { x: -8192, y: -8192, radius: Infinity },
  ]) {
    const behind = allTiles(map).filter(({ x, y }) => y > 2 && (x % 500 < 5 || x > 4090));
    const seen = new Set(tilesSeen(map, [source]).map(({ x, y }) => `${x} ${y}`));
    expect(behind.filter(({ x, y }) => seen.has(`${x} ${y}`))).toEqual(
      behind.filter((tile) => isSeen(opacityOf(map), source, tile)),
    );
  }
});

test('blocked tiles stop sight unless told not to', () => {
  const map = setBlocked(createMap({ width: 3, height: 1 }), [{ x: 1, y: 0 }], true);
  const sees = (options) =>
    hasLineOfSight(createOccluders(map, options), { x: 0, y: 0 }, { x: 2, y: 0 });
  expect([sees(), sees({ blocked: false })]).toEqual([false, true]);
});

const map = createMap({ width: 8, height: 8 });
const occluders = createOccluders(map);
const source = { x: 1, y: 1, radius: 1 };

test.each([
  [/terrain\[1\]/, () => createOccluders(map, { terrain: [1, 8] })],
  [/terrain\[0\].*"Forest"/, () => createOccluders(map, { terrain: ['Forest'] })],
  [/occluders must be 9 × 8/, () => updateFog(createFog({ ...map, width: 9 }), [], { occluders })],
  [/occluders must be made by/, () => updateFog(createFog(map), [], { occluders: map })],
  [/sources\[0\]\.seesOver/, () => updateFog(createFog(map), [{ ...source, seesOver: 1 }])],
  [/sources\[0\]\.x/, () => updateFog(createFog(map), [{ ...source, x: 9000 }], { occluders })],
  [/to must be a tile/, () => hasLineOfSight(occluders, source, { x: 8, y: 0 })],
])('a bad argument is named: %s', (message, call) => {
  expect(call).toThrow(message);
});
