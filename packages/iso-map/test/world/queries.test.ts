import {
  createMap,
  defaultTerrainTypes,
  enemiesAt,
  generateMap,
  heightAt,
  isBlocked,
  isPassable,
  moveCostAt,
  pickSpawnPoints,
  setBlocked,
  Terrain,
  terrainAt,
  terrainTypeAt,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { allTiles, drawnMap } from './plain';

const lava = { name: 'Lava', cost: 9.5, height: 1, enemies: ['Imp'] };

describe('createMap', () => {
  test('makes flat meadow with nothing on it', () => {
    expect(createMap({ width: 2, height: 1 })).toStrictEqual({
      width: 2,
      height: 1,
      terrain: new Uint8Array(2),
      relief: new Int8Array(2),
      blocked: new Uint8Array(2),
      terrainTypes: defaultTerrainTypes,
      chests: [],
      strongholds: [],
      buildings: [],
    });
  });

  test('fills with one terrain, or copies a grid', () => {
    expect([...createMap({ width: 1, height: 2, terrain: 3 }).terrain]).toEqual([3, 3]);
    const terrain = Uint8Array.of(1, 2);
    const map = createMap({ width: 2, height: 1, terrain });
    terrain.fill(0);
    expect([...map.terrain]).toEqual([1, 2]);
  });

  test.each([
    [{ width: 0 }, /width/],
    [{ height: 4097 }, /height/],
    [{ terrain: 8 }, /terrain/],
    [{ terrain: [0] }, /terrain must hold 2 tiles/],
    [{ terrain: [0, 8] }, /terrain\[1\]/],
    [{ terrain: [0, 256] }, /terrain\[1\]/],
    [{ terrain: [0.5, 0] }, /terrain\[0\]/],
    [{ terrainTypes: [{ ...lava, cost: 0 }] }, /terrainTypes\[0\]\.cost/],
    [{ terrainTypes: [{ ...lava, enemies: 'Imp' }] }, /terrainTypes\[0\]\.enemies/],
    [{ terrainTypes: Array(257).fill(lava) }, /terrainTypes\.length/],
  ])('refuses bad options, case %#', (options, message) => {
    const create = () => createMap({ width: 2, height: 1, ...options });
    expect(create).toThrow(RangeError);
    expect(create).toThrow(message);
  });
});

describe('a tile', () => {
  const map = drawnMap('.fm~T=sd');
  const each = (query, of = map) => allTiles(of).map((tile) => query(of, tile));

  test('answers by the default table', () => {
    expect(each(terrainAt)).toEqual(Object.values(Terrain));
    expect(each(terrainTypeAt).map(({ name }) => name)).toEqual(Object.keys(Terrain));
    expect(each(moveCostAt)).toEqual([1, 2, 3, null, 1, 1, 3, 2]);
    expect(each(isPassable)).toEqual([true, true, true, false, true, true, true, true]);
    expect(each(heightAt)).toEqual([0, 0.5, 3, -1, 0, 0, -0.3, 0.2]);
    expect(each(enemiesAt).map(String)).toEqual([
      '',
      'Slime,Zombie',
      'Goblin,Skeleton,Dragon',
      '',
      '',
      '',
      '',
      '',
    ]);
  });

  test("answers by a game's own table", () => {
    const own = createMap({ width: 1, height: 1, terrainTypes: [lava] });
    expect([moveCostAt, heightAt, enemiesAt].flatMap((query) => each(query, own))).toEqual([
      9.5,
      1,
      ['Imp'],
    ]);
  });

  test('is lifted by its relief in 64ths, unless it is water', () => {
    const lifted = { ...map, relief: new Int8Array(8).fill(-32) };
    expect(each(heightAt, lifted).slice(0, 4)).toEqual([-0.5, 0, 2.5, -1]);
  });

  test('that is blocked keeps its terrain, but takes no steps and no enemies', () => {
    const tile = { x: 1, y: 0 };
    const built = setBlocked(map, [tile], true);
    const answers = [terrainAt, isBlocked, isPassable, moveCostAt, enemiesAt].map((query) =>
      query(built, tile),
    );
    expect(answers).toEqual([Terrain.Forest, true, false, null, []]);
  });

  test.each([
    [8, 0],
    [-1, 0],
    [0, 1],
    [-0.6, 0],
    [Number.NaN, 0],
  ])('at (%d, %d) is refused', (x, y) => {
    for (const query of [terrainAt, isBlocked, isPassable, moveCostAt, heightAt, enemiesAt]) {
      expect(() => query(map, { x, y })).toThrow(/tile must be a tile of the 8 × 1 map/);
    }
  });
});

describe('spawn points', () => {
  const world = generateMap({ seed: 1, width: 250, height: 250 });
  const places = (points) => points.map(({ x, y }) => `${x},${y}`).sort();

  test('are different tiles with every enemy of their terrain, the same for the same seed', () => {
    const points = pickSpawnPoints(world, { seed: 'night', count: 500 });
    expect(new Set(places(points)).size).toBe(500);
    expect(points.filter((it) => !enemiesAt(world, it).includes(it.enemy))).toEqual([]);
    expect(new Set(points.map(({ enemy }) => enemy)).size).toBe(5);
    expect(pickSpawnPoints(world, { seed: 'night', count: 500 })).toEqual(points);
    expect(pickSpawnPoints(world, { seed: 'day', count: 500 })).not.toEqual(points);
  });

  test('are all the tiles that fit, when those are too few', () => {
    const map = setBlocked(drawnMap('mf.m', 'm~mf', 'mmmm'), [{ x: 2, y: 1 }], true);
    const pick = (options) => places(pickSpawnPoints(map, { seed: 1, count: 99, ...options }));
    expect(pick({ enemy: 'Slime' })).toEqual(['1,0', '3,1']);
    expect(pick({ within: { x: 1, y: 1, width: 3, height: 1 } })).toEqual(['3,1']);
    expect(pick({ enemy: 'Dragon', filter: ({ y }) => y < 2 })).toEqual(['0,0', '0,1', '3,0']);
    expect(pickSpawnPoints(drawnMap('..'), { seed: 1 })).toEqual([]);
  });

  test("lie round every stronghold, with the caller's enemies", () => {
    const enemies = ['Orc', 'Troll'];
    for (let seed = 0; seed < 10; seed++) {
      const world = generateMap({ seed, width: 250, height: 250 });
      for (const around of world.strongholds) {
        const points = pickSpawnPoints(world, { seed, count: 20, around, radius: 4, enemies });
        expect(
          points.filter((it) => Math.hypot(it.x - around.x, it.y - around.y) <= 4),
        ).toHaveLength(20);
        expect(new Set(points.map(({ enemy }) => enemy))).toEqual(new Set(enemies));
      }
    }
  });

  test('are clipped to the map', () => {
    const woods = createMap({ width: 9, height: 9, terrain: Terrain.Forest });
    const count = (options) => pickSpawnPoints(woods, { seed: 1, count: 99, ...options }).length;
    expect(count({ within: { x: -3, y: 7, width: 6, height: 6 } })).toBe(6);
    expect(count({ within: { x: 9, y: 0, width: 6, height: 6 } })).toBe(0);
    expect(count({ around: { x: 8, y: 0 }, radius: 2 })).toBe(6);
    expect(
      count({ around: { x: 4.5, y: 4 }, radius: 1, within: { x: 5, y: 0, width: 9, height: 9 } }),
    ).toBe(1);
  });

  test('favour no tile', () => {
    const map = createMap({ width: 9, height: 7, terrain: Terrain.Forest });
    const counts = Array(63).fill(0);
    for (let seed = 0; seed < 12_600; seed++) {
      const [{ x, y }] = pickSpawnPoints(map, { seed });
      counts[y * 9 + x]++;
    }
    expect(counts.filter((count) => count < 140 || count > 260)).toEqual([]);
  });

  test.each([
    [{ count: -1 }, /count/],
    [{ enemy: 'Imp' }, /enemy must be one of .*Slime.*but is "Imp"/],
    [{ within: { x: 200, y: 0, width: 0, height: 1 } }, /within\.width/],
  ])('refuse %j', (options, message) => {
    expect(() => pickSpawnPoints(world, { seed: 1, ...options })).toThrow(message);
  });
});
