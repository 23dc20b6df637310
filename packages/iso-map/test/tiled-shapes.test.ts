import { createPathfinder, findPath, listClosedSteps, Terrain } from '@x/iso-map';
import { importTiled, tiledCellToTile } from '@x/iso-map/tiled';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { objectLayer, properties, tileLayer, tmj } from './tiled-files';

const SIDE = 6;
const size = { width: SIDE, height: SIDE };
const SQUARES = { orientation: 'orthogonal', tilewidth: 32, tileheight: 32 };
const cells = (gidAt) =>
  Array.from({ length: SIDE * SIDE }, (_, i) => gidAt(i % SIDE, Math.floor(i / SIDE)));
const floor = tileLayer(
  cells(() => 1),
  size,
);
const only = (gid, column, row, fields = {}) =>
  tileLayer(
    cells((x, y) => (x === column && y === row ? gid : 0)),
    { ...size, ...fields },
  );
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** Gid 1 is Meadow, and gid 2 is `tile`. */
function level(layers, { tile = {}, tileset = {}, ...fields } = {}) {
  const tiles = [
    { id: 0, type: 'Meadow' },
    { id: 1, ...tile },
  ];
  const tilesets = [{ firstgid: 1, name: 'art', tiles, ...tileset }];
  return tmj([floor, ...layers], { ...size, tilesets, ...fields });
}

/** The blocked tiles, and then the closed steps. */
function obstaclesOf(file, options?) {
  const { map } = importTiled(file, options);
  const blocked = [...map.blocked.keys()].filter((i) => map.blocked[i]);
  return [
    ...blocked.map((i) => `${i % map.width},${Math.floor(i / map.width)}`),
    ...listClosedSteps(map).map(({ from, to }) => `${from.x},${from.y}>${to.x},${to.y}`),
  ].join(' ');
}

describe("a tile's collision shapes", () => {
  const shaped = (...objects) => ({ objectgroup: { objects } });
  const top = { width: 32, height: 3 };

  test.each([
    ['the whole tile', { width: 32, height: 32 }, 2, '2,2'],
    ['a trunk', { x: 12, y: 26, width: 8, height: 6 }, 2, '2,2'],
    ['a line along an edge', { polyline: points([32, 0], [32, 32]) }, 2, '2,2>3,2 3,2>2,2'],
    ['a thin wall', top, 2, '2,1>2,2 2,2>2,1'],
    ['a thin wall, upside down', top, 2 + 2 ** 30, '2,2>2,3 2,3>2,2'],
    ['a thin wall, turned right', top, 2 + 2 ** 31 + 2 ** 29, '2,2>3,2 3,2>2,2'],
    ['a point', { point: true, x: 16, y: 16 }, 2, ''],
    ['what is not solid', { ...top, properties: properties({ solid: false }) }, 2, ''],
  ])('count for %s', (_, shape, gid, expected) => {
    const file = level([only(gid, 2, 2)], { ...SQUARES, tile: shaped(shape) });
    expect(obstaclesOf(file)).toBe(expected);
    expect(obstaclesOf(file, { mapping: { 'art:1': { blocked: false } } })).toBe('');
  });

  const tall = { tilewidth: 64, tileheight: 96 };
  const diamond = { ...tall, grid: { orientation: 'isometric', width: 64, height: 32 } };
  test.each([
    ['its whole image', {}, { width: 64, height: 32 }, '2,2'],
    [
      'the foot of a tall image',
      tall,
      { polygon: points([32, 64], [64, 80], [32, 96], [0, 80]) },
      '2,2',
    ],
    ['an isometric grid', diamond, { width: 64, height: 32 }, '2,2 3,2'],
    ['an edge of that grid', diamond, { polyline: points([0, 0], [0, 32]) }, '1,2>2,2 2,2>1,2'],
  ])('lie on the diamonds under %s', (_, tileset, shape, expected) => {
    const file = level([only(2, 2, 2)], { tileset, tile: shaped(shape) });
    expect(obstaclesOf(file, { strict: true })).toBe(expected);
  });

  test('grow with an object', () => {
    const tree = { gid: 2, x: 32, y: 128, width: 64, height: 64 };
    const tile = shaped({ y: 16, width: 32, height: 16 });
    const tileset = { tilewidth: 32, tileheight: 32 };
    expect(obstaclesOf(level([objectLayer([tree])], { ...SQUARES, tile, tileset }))).toBe(
      '1,3 2,3',
    );
  });
});

describe('an object that blocks', () => {
  const solid = (object) => level([objectLayer([object], { name: 'collision' })], SQUARES);

  test('as a capsule leaves the corners of its rectangle open', () => {
    const { blocked } = importTiled(solid({ capsule: true, width: 192, height: 128 })).map;
    expect(blocked.subarray(0, 24).join('')).toBe('011110111111111111011110');
  });

  test('lets nothing through, however thin it is and however it is turned', () => {
    const shape = fc.oneof(
      fc.integer({ min: 1, max: 40 }).map((height) => ({ width: 400, height })),
      fc.constant({ polyline: points([0, 0], [400, 0]) }),
    );
    const [y, rotation] = [fc.integer({ min: 60, max: 70 }), fc.integer({ min: -5, max: 12 })];
    fc.assert(
      fc.property(shape, y, rotation, (shape, y, rotation) => {
        const obstacles = obstaclesOf(solid({ ...shape, x: -20, y, rotation })).split(' ');
        const reached = new Set(['0,0']);
        for (const from of reached) {
          const [x, y] = from.split(',').map(Number);
          for (const to of [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`]) {
            const isOpen = !obstacles.includes(to) && !obstacles.includes(`${from}>${to}`);
            if (isOpen && /^[0-5],[0-5]$/.test(to)) reached.add(to);
          }
        }
        expect(reached).not.toContain('0,5');
      }),
    );
  });

  test('may be a one-way line, which is crossed from its right to its left', () => {
    const line = { type: 'ClosedSteps', y: 32, polyline: points([0, 0], [32, 0]) };
    const file = level(
      [objectLayer([{ ...line, properties: properties({ oneWay: true }) }])],
      SQUARES,
    );
    expect(obstaclesOf(file, { strict: true })).toBe('0,0>0,1');
  });
});

test('a stone wall blocks, and is no mountain', () => {
  const { map, assumptions } = importTiled(
    level([only(2, 1, 0)], { tile: { type: 'Stone wall' } }),
  );
  expect([map.terrain[1], map.blocked[1]]).toEqual([Terrain.Meadow, 1]);
  expect(assumptions).toMatchObject([{ kind: 'collision', key: 'art:1' }]);
});

describe('an offset', () => {
  const tile = { properties: properties({ blocked: true }) };
  const group = (offsetx, offsety, ...layers) => ({ type: 'group', offsetx, offsety, layers });
  const chest = { type: 'Chest', x: 48, y: 48 };

  test.each([
    ['moves tiles and objects together', group(64, 32, only(2, 1, 1), objectLayer([chest])), 3, 1],
    ['that goes only up is a storey', group(0, -64, only(2, 1, 1), objectLayer([chest])), 1, 1],
    ['moves a storey', group(64, 32, group(0, -64, only(2, 1, 1), objectLayer([chest]))), 3, 1],
  ])('%s', (_, layer, x, y) => {
    const file = level([layer], { tile });
    expect(obstaclesOf(file)).toBe(`${x},${y}`);
    expect(importTiled(file).map.chests).toMatchObject([{ x, y }]);
  });

  test.each(['x', 'y'])('moves a layer that is staggered along %s', (staggeraxis) => {
    for (const staggerindex of ['odd', 'even']) {
      const fields = { orientation: 'staggered', staggeraxis, staggerindex, tile };
      const imported = importTiled(level([group(32, 16, only(2, 2, 3))], fields));
      const { x, y } = tiledCellToTile(imported, { x: 2, y: 3 });
      expect(imported.map.blocked.indexOf(1)).toBe(y * imported.map.width + x + 1);
    }
  });

  test('that takes tiles off the map is noted', () => {
    const { map, assumptions } = importTiled(level([group(-64, -32, only(2, 1, 1))], { tile }));
    expect(map.blocked).not.toContain(1);
    expect(assumptions).toMatchObject([{ kind: 'map-size', count: 1 }]);
  });
});

describe('the terrain brush', () => {
  const CORNERS = [
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ];
  /** A tile for each way to give the corners two terrains, with the second on these points. */
  function brushed(names, marked, flip = 0) {
    const wangtiles = Array.from({ length: 16 }, (_, tileid) => ({
      tileid,
      wangid: CORNERS.flatMap((_, corner) => [0, 1 + ((tileid >> corner) & 1)]),
    }));
    const has = (x, y) => marked.some(([a, b]) => a === x && b === y);
    const gidAt = (x, y) =>
      CORNERS.reduce(
        (sum, [dx, dy], bit) => sum + (has(x + (flip ? 1 - dx : dx), y + dy) << bit),
        1 + flip,
      );
    const wangsets = [{ colors: names.map((name) => ({ name })), wangtiles }];
    const tilesets = [{ firstgid: 1, wangsets }];
    return importTiled(tmj([tileLayer(cells(gidAt), size)], { ...size, ...SQUARES, tilesets })).map;
  }
  const strokes = fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 7, maxLength: 7 });
  /** From the top edge to the bottom, through these columns. */
  const strokeOf = (columns, cutsCorners) =>
    columns.flatMap((x, y) => {
      const last = columns[y - 1] ?? x;
      const between = [2, 3, 4].filter((at) => (at - x) * (at - last) <= 0);
      return between.filter((at) => at === x || !cutsCorners || at !== last).map((at) => [at, y]);
    });

  test('draws a stream one stroke wide that cannot be crossed', () => {
    fc.assert(
      fc.property(strokes, fc.boolean(), fc.constantFrom(0, 2 ** 31), (columns, cuts, flip) => {
        const map = brushed(['Grass', 'Water'], strokeOf(columns, cuts), flip);
        expect(findPath(createPathfinder(map), { x: 0, y: 3 }, { x: 5, y: 3 })).toBeNull();
      }),
    );
  });

  test('draws a causeway one stroke wide that can be walked', () => {
    fc.assert(
      fc.property(strokes, (columns) => {
        const map = brushed(['Water', 'Dirt'], strokeOf(columns, false));
        const ends = [0, 5].map((y) => ({
          x: map.terrain.subarray(y * SIDE).indexOf(Terrain.Road),
          y,
        }));
        expect(findPath(createPathfinder(map), ...ends)).not.toBeNull();
      }),
    );
  });

  test('draws a pond with one dab', () => {
    const { terrain } = brushed(['Grass', 'Water'], [[2, 3]]);
    expect([...terrain.keys()].filter((i) => terrain[i] === Terrain.Water)).toEqual([3 * SIDE + 2]);
  });
});
