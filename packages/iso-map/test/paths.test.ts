import {
  costToGoal,
  createFlowField,
  createMap,
  createPathfinder,
  findClosestApproach,
  findNearest,
  findPath,
  findReachable,
  generateMap,
  isPrepared,
  nextStep,
  paintTerrain,
  preparePathfinder,
  setBlocked,
  Terrain,
  updateFlowField,
  updatePathfinder,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { drawMap, expectCheapest, rulesOf, within } from './paths-reference';

const at = (x, y) => ({ x, y });
const on = (...rows) => createPathfinder(drawMap(...rows));
const meadow = (width, height) => createMap({ width, height });

describe('findPath', () => {
  test('pays for each tile entered, and √2 times as much on a diagonal', () => {
    expect(findPath(on('m..', '.f.'), at(0, 0), at(1, 1)).cost).toBe(2 * Math.SQRT2);
    expect(findPath(on('.m.', '...'), at(0, 0), at(2, 0))).toEqual({
      tiles: [at(0, 0), at(1, 1), at(2, 0)],
      cost: 2 * Math.SQRT2,
    });
  });

  test('cuts no corner of water, a building or an avoided tile', () => {
    expect(findPath(on('.~', '..'), at(0, 0), at(1, 1)).cost).toBe(2);
    expect(findPath(on('.#', '..'), at(0, 0), at(1, 1)).cost).toBe(2);
    expect(findPath(on('..', '..'), at(0, 0), at(1, 1), { avoid: [at(1, 0)] }).cost).toBe(2);
    expect(findPath(on('.~', '#.'), at(0, 0), at(1, 1))).toBeNull();
  });

  test('goes from a tile to itself for nothing, unless its terrain is impassable', () => {
    const pathfinder = on('.#~');
    expect(findPath(pathfinder, at(0, 0), at(0, 0))).toEqual({ tiles: [at(0, 0)], cost: 0 });
    expect(findPath(pathfinder, at(1, 0), at(1, 0))).toEqual({ tiles: [at(1, 0)], cost: 0 });
    expect(findPath(pathfinder, at(2, 0), at(2, 0))).toBeNull();
  });

  test('leaves a blocked start on either side, but enters no blocked goal', () => {
    const pathfinder = on('.#.');
    expect(findPath(pathfinder, at(1, 0), at(0, 0)).cost).toBe(1);
    expect(findPath(pathfinder, at(1, 0), at(2, 0)).cost).toBe(1);
    expect(findPath(pathfinder, at(0, 0), at(1, 0))).toBeNull();
    expect(findPath(pathfinder, at(0, 0), at(2, 0))).toBeNull();
  });

  test('walks out of a footprint from anywhere in it, by the nearest side', () => {
    const pathfinder = on('~~~~~~~', '.#####.', '~~~~~~~');
    const xs = (path) => path?.tiles.map(({ x }) => x);
    expect(xs(findPath(pathfinder, at(3, 1), at(0, 1)))).toEqual([3, 2, 1, 0]);
    expect(findPath(pathfinder, at(3, 1), at(6, 1)).cost).toBe(3);
    expect(xs(findPath(pathfinder, at(2, 1), at(0, 1)))).toEqual([2, 1, 0]);
    expect(findPath(pathfinder, at(2, 1), at(6, 1))).toBeNull();
    const field = createFlowField(pathfinder, at(6, 1));
    expect([nextStep(field, at(3, 1)), costToGoal(field, at(3, 1))]).toEqual([at(4, 1), 3]);
    expect(findReachable(pathfinder, at(3, 1), 3).map(({ x }) => x)).toEqual([0, 3, 6]);
  });

  test('comes into range while it is still under a building', () => {
    const pathfinder = on('#########.');
    expect(findPath(pathfinder, at(0, 0), at(9, 0), { range: 6 }).cost).toBe(9);
  });

  test('answers for a goal that is cut off without looking at any step', () => {
    const { links, ...rest } = on('..~..', '..~..');
    const reads = [];
    const watched = new Proxy(links, { get: (_, key) => reads.push(key) && links[key] });
    expect(findPath({ ...rest, links: watched }, at(0, 0), at(4, 1))).toBeNull();
    expect(reads.filter((key) => /^\d/.test(key))).toEqual([]);
  });

  test.each([4, 8])('keeps to the straight line on open ground in %i directions', (directions) => {
    const pathfinder = createPathfinder(meadow(100, 100), { directions });
    for (const to of [at(99, 67), at(0, 41), at(63, 0), at(20, 99)]) {
      const [dx, dy] = [to.x - 50, to.y - 50];
      for (const { x, y } of findPath(pathfinder, at(50, 50), to).tiles) {
        expect(Math.abs((x - 50) * dy - (y - 50) * dx) / Math.hypot(dx, dy)).toBeLessThan(0.71);
      }
    }
  });

  test('sails a boat, and keeps a large unit out of a narrow gap', () => {
    const boat = createPathfinder(drawMap('~.~', '~~~'), { costs: [null, null, null, 0.5] });
    expect(findPath(boat, at(0, 0), at(2, 0)).cost).toBe(2);
    const map = drawMap('..#..', '.....', '..#..');
    expect(findPath(createPathfinder(map), at(0, 0), at(3, 0))).not.toBeNull();
    expect(findPath(createPathfinder(map, { unitSize: 2 }), at(0, 0), at(3, 0))).toBeNull();
  });

  test('allows a route that costs exactly the cap', () => {
    const pathfinder = createPathfinder(meadow(4, 1), { costs: [0.1] });
    expect(findPath(pathfinder, at(0, 0), at(3, 0), { maxCost: 0.3 })).not.toBeNull();
    expect(findPath(pathfinder, at(0, 0), at(3, 0), { maxCost: 0.2999 })).toBeNull();
  });

  test('stays exact in a maze whose route costs millions', () => {
    const side = 301;
    const rows = Array.from({ length: side }, (_, y) =>
      y % 2 ? '.'[y % 4 === 1 ? 'padStart' : 'padEnd'](side, '~') : '.'.repeat(side),
    );
    const plain = createPathfinder(drawMap(...rows), { costs: [100] });
    const cost = (151 * side + 149) * 100;
    for (const pathfinder of [plain, preparePathfinder(plain)]) {
      expect(findPath(pathfinder, at(0, 0), at(300, 300)).cost).toBe(cost);
    }
    expect(costToGoal(createFlowField(plain, at(300, 300)), at(0, 0))).toBe(cost);
  });

  test.each([{}, { 0: 0.1, 1: 100, 2: 7.3 }])('crosses a generated map with costs %j', (costs) => {
    const map = generateMap({ seed: 5, width: 250, height: 250 });
    const rules = rulesOf(map, { costs });
    const reachable = within(rules.costsFrom(map.castle));
    const pathfinder = preparePathfinder(createPathfinder(map, { costs }));
    for (const end of reachable.filter((_, i) => i % 397 === 0)) {
      expectCheapest(findPath(pathfinder, map.castle, end), rules, map.castle, [end]);
    }
  });

  test('reaches the ends of the widest and the tallest map', () => {
    expect(findPath(createPathfinder(meadow(4096, 1)), at(0, 0), at(4095, 0)).cost).toBe(4095);
    expect(findPath(createPathfinder(meadow(1, 4096)), at(0, 4095), at(0, 0)).cost).toBe(4095);
  });

  test('forgets a query however many follow it', () => {
    const [wide, narrow] = [on('.....'), on('..')];
    for (const gap of [65_532, 65_533, 65_534, 65_535]) {
      expect(findPath(wide, at(0, 0), at(4, 0), { avoid: [at(3, 0)] })).toBeNull();
      for (let i = 0; i < gap; i++) findPath(narrow, at(0, 0), at(0, 0));
      expect(findPath(wide, at(0, 0), at(4, 0)).cost).toBe(4);
    }
  });
});

describe('the other queries', () => {
  test('the nearest goal is the cheapest, not the closest', () => {
    const pathfinder = on('.m....');
    expect(findNearest(pathfinder, at(2, 0), [at(0, 0), at(5, 0)]).goalIndex).toBe(1);
    expect(findNearest(pathfinder, at(2, 0), [])).toBeNull();
  });

  test('the closest approach stops at the shore, or beside a ring of units', () => {
    expect(findClosestApproach(on('..~.'), at(0, 0), at(3, 0)).tiles.at(-1)).toEqual(at(1, 0));
    const pathfinder = createPathfinder(meadow(30, 30));
    const avoid = [at(20, 19), at(19, 20), at(21, 20), at(20, 21)];
    expect(findPath(pathfinder, at(0, 0), at(20, 20), { avoid })).toBeNull();
    const approach = findClosestApproach(pathfinder, at(0, 0), at(20, 20), { avoid });
    expect(approach.tiles.at(-1)).toEqual(at(19, 19));
  });

  test('a capped flow field ends at its cap', () => {
    const field = createFlowField(createPathfinder(meadow(500, 500)), at(250, 250), { maxCost: 5 });
    expect([255, 256, 499].map((x) => costToGoal(field, at(x, 250)))).toEqual([5, 1 / 0, 1 / 0]);
    expect([250, 255, 499].map((x) => nextStep(field, at(x, 250)))).toEqual([
      null,
      at(254, 250),
      null,
    ]);
  });

  test('a range as large as the map, or endless, makes every tile a goal', () => {
    const map = generateMap({ seed: 7, width: 250, height: 250 });
    for (const range of [500, Infinity]) {
      const field = createFlowField(createPathfinder(map), map.chests, { range });
      expect([costToGoal(field, map.castle), nextStep(field, map.castle)]).toEqual([0, null]);
    }
  });

  test('a flow field keeps its own goals, and follows a pathfinder of another kind', () => {
    const [map, goal] = [meadow(5, 5), at(4, 4)];
    const pathfinder = createPathfinder(map);
    const field = createFlowField(pathfinder, goal);
    goal.x = 0;
    expect(updateFlowField(field, pathfinder)).toBe(field);
    const updated = updateFlowField(
      structuredClone(field),
      createPathfinder(map, { directions: 4 }),
    );
    expect(costToGoal(updated, at(0, 0))).toBe(8);
  });

  test('a flow field without goals leads nowhere', () => {
    expect(costToGoal(createFlowField(on('..'), []), at(0, 0))).toBe(Infinity);
  });
});

describe('a pathfinder', () => {
  const map = drawMap('.f..', '.f..');
  const prepared = preparePathfinder(createPathfinder(map));
  const cost = (pathfinder) => findPath(pathfinder, at(0, 0), at(2, 0))?.cost;

  test('is unchanged by an edit that touches neither terrain nor blocking', () => {
    expect(updatePathfinder(prepared, { ...map, chests: [{ x: 0, y: 0, gold: 1 }] })).toBe(
      prepared,
    );
  });

  test('stays prepared when a building comes and goes, but not when a road is cheaper', () => {
    const walled = setBlocked(map, [at(1, 0), at(1, 1)], true);
    const cutOff = updatePathfinder(prepared, walled);
    const cleared = updatePathfinder(cutOff, setBlocked(walled, [at(1, 0)], false));
    const paved = updatePathfinder(prepared, paintTerrain(map, [at(1, 0)], Terrain.Road));
    expect([prepared, cutOff, cleared, paved].map(cost)).toEqual([3, undefined, 3, 2]);
    expect([cutOff, cleared, paved].map(isPrepared)).toEqual([true, true, false]);
    expect(preparePathfinder(prepared)).toBe(prepared);
  });

  test('follows a map whose size or terrain table has changed', () => {
    const terrainTypes = map.terrainTypes.map((type) => ({ ...type, cost: 0.25 }));
    expect(cost(updatePathfinder(prepared, { ...map, terrainTypes }))).toBe(0.5);
    expect(cost(updatePathfinder(prepared, drawMap('.m.')))).toBe(4);
  });

  test('answers for its own map, in any order, however many edits part it from the others', () => {
    const versions = [{ map: meadow(3, 30), pathfinder: createPathfinder(meadow(3, 30)) }];
    for (let i = 1; i < 60; i++) {
      const parent = versions[i % 7 ? i - 1 : i >> 1];
      const map = setBlocked(parent.map, [at(1, (i * 7) % 30)], i % 3 > 0);
      versions.push({ map, pathfinder: updatePathfinder(parent.pathfinder, map) });
    }
    for (const { map, pathfinder } of [...versions, ...versions.toReversed()]) {
      const reach = (it) => findReachable(it, at(0, 0), Infinity);
      expect(reach(pathfinder)).toEqual(reach(createPathfinder(map)));
    }
  });

  test('survives structuredClone, and can then be updated', () => {
    const copy = structuredClone(prepared);
    const updated = updatePathfinder(copy, paintTerrain(map, [at(2, 0)], Terrain.Swamp));
    expect([copy, updated].map(cost)).toEqual([3, 5]);
    expect(isPrepared(updated)).toBe(true);
  });
});

describe('a bad argument is refused by name', () => {
  const map = meadow(3, 3);
  const pathfinder = createPathfinder(map);
  const [good, bad] = [at(0, 0), at(3, 0)];
  const field = createFlowField(pathfinder, good);

  test.each([
    ['directions', () => createPathfinder(map, { directions: 6 })],
    ['unitSize', () => createPathfinder(map, { unitSize: 1.5 })],
    ['costs[1]', () => createPathfinder(map, { costs: { 1: 0 } })],
    ['costs', () => createPathfinder(map, { costs: { Water: 1 } })],
    ['landmarks', () => preparePathfinder(pathfinder, { landmarks: 0 })],
    ['from', () => findPath(pathfinder, at(2.5, 0), good)],
    ['to', () => findPath(pathfinder, good, bad)],
    ['range', () => findPath(pathfinder, good, good, { range: -1 })],
    ['maxCost', () => findPath(pathfinder, good, good, { maxCost: Number.NaN })],
    ['avoid', () => findPath(pathfinder, good, good, { avoid: [bad] })],
    ['goals', () => findNearest(pathfinder, good, [good, bad])],
    ['to', () => findClosestApproach(pathfinder, good, at(0, -1))],
    ['budget', () => findReachable(pathfinder, good, -1)],
    ['goals', () => createFlowField(pathfinder, bad)],
    ['tile', () => nextStep(field, bad)],
    ['tile', () => costToGoal(field, bad)],
  ])('%s', (name, call) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(`${name} must`);
  });

  test.each([
    ['options must be an object', () => findPath(pathfinder, good, good, [good])],
    ['options must be an object', () => findPath(pathfinder, good, good, null)],
    ['options must be an object', () => createPathfinder(map, 4)],
    ['costs must be an object, but is a Map', () => createPathfinder(map, { costs: new Map() })],
    ['no "maxcost"', () => findPath(pathfinder, good, good, { maxcost: 1 })],
    ['no "range"', () => findClosestApproach(pathfinder, good, good, { range: 1 })],
    ['no "maxCost"', () => findReachable(pathfinder, good, 1, { maxCost: 1 })],
    ['pathfinder must be', () => preparePathfinder(map)],
    ['pathfinder must be', () => updateFlowField(field, map)],
    ['field must be', () => nextStep(pathfinder, good)],
    ['map must be', () => updatePathfinder(pathfinder, pathfinder)],
  ])('%s', (words, call) => {
    expect(call).toThrow(TypeError);
    expect(call).toThrow(words);
  });
});
