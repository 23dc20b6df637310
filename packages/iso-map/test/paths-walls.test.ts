import {
  changeBuilding,
  closeSteps,
  costToGoal,
  createFlowField,
  createMap,
  createPathfinder,
  findClosestApproach,
  findNearest,
  findPath,
  findReachable,
  isPrepared,
  lowerGround,
  nextStep,
  openSteps,
  paintTerrain,
  placeBuilding,
  placeWall,
  preparePathfinder,
  raiseGround,
  selectLine,
  selectRect,
  setBlocked,
  Terrain,
  updatePathfinder,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';

const at = (x, y) => ({ x, y });
const meadow = createMap({ width: 20, height: 11 });
const line = selectLine(meadow, at(10, 0), at(10, 10));
const [west, east] = [at(0, 5), at(19, 5)];
const crosses = (pathfinder) => [
  findPath(pathfinder, west, east) !== null,
  findPath(pathfinder, east, west) !== null,
];
const eastward = line.map((to) => ({ from: at(9, to.y), to }));
const westward = eastward.map(({ from, to }) => ({ from: to, to: from }));

describe.each([
  ['a wall of blocked tiles', setBlocked(meadow, line, true)],
  ['a laid wall', placeWall(meadow, { from: line[0], to: line[10] }).map],
  ['a river', paintTerrain(meadow, line, Terrain.Water)],
  ['a fence', closeSteps(meadow, eastward)],
])('beside %s', (_, divided) => {
  const site = { x: 7, y: 3, width: 3, height: 5 };
  const covered = {
    'a building': placeBuilding(divided, { kind: 'barn', ...site }),
    'blocked tiles': setBlocked(divided, selectRect(divided, site), true),
  };

  test.each(Object.keys(covered))('the way out from under %s stays on its side', (cover) => {
    for (const unitSize of [1, 2]) {
      const pathfinder = createPathfinder(covered[cover], { unitSize });
      const [start, beyond] = [at(10 - unitSize, 5), at(15, 5)];
      expect(findPath(pathfinder, start, beyond)).toBeNull();
      expect(findNearest(pathfinder, start, [beyond, west]).goalIndex).toBe(1);
      expect(findClosestApproach(pathfinder, start, beyond).tiles.at(-1).x).toBeLessThan(10);
      expect(findReachable(pathfinder, start, Infinity).filter(({ x }) => x >= 10)).toEqual([]);
      const field = createFlowField(pathfinder, beyond);
      expect([nextStep(field, start), costToGoal(field, start)]).toEqual([null, Infinity]);
    }
  });
});

test('a start that other buildings shut in has no way out', () => {
  const row = [0, 1, 2].reduce(
    (map, i) => placeBuilding(map, { kind: 'hut', x: 1 + 2 * i, y: 0, width: 2, height: 1 }),
    createMap({ width: 8, height: 1 }),
  );
  expect(findReachable(createPathfinder(row), at(3, 0), Infinity)).toEqual([
    { x: 3, y: 0, cost: 0 },
  ]);
});

describe('a gate', () => {
  const walled = placeWall(meadow, { from: line[0], to: line[10] }).map;
  const withGate = (openTo) => changeBuilding(walled, at(10, 2), { kind: 'gate', openTo });

  test.each([
    [[], [false, false, false]],
    [['red'], [false, true, false]],
    ['all', [true, true, true]],
  ])('open to %j lets through no side, red and blue: %j', (openTo, passes) => {
    const sides = [null, 'red', 'blue'].map((side) => createPathfinder(withGate(openTo), { side }));
    expect(sides.map((it) => crosses(it)[0])).toEqual(passes);
  });

  test.each([true, false])('keeps a preparation with exact: %j, for each side', (exact) => {
    const shared = preparePathfinder(createPathfinder(withGate([])), { exact });
    const map = withGate(['red']);
    const [red, blue] = ['red', 'blue'].map((side) => updatePathfinder(shared, map, { side }));
    expect([red, blue].map(isPrepared)).toEqual([true, true]);
    expect([red, blue, red].map((it) => crosses(it)[0])).toEqual([true, false, true]);
    expect(crosses(updatePathfinder(blue, withGate(['blue'])))).toEqual([true, true]);
  });

  test('whose other fields change gives back the same pathfinder', () => {
    const map = withGate(['red']);
    const red = createPathfinder(map, { side: 'red' });
    expect(updatePathfinder(red, changeBuilding(map, at(10, 2), { data: 1 }))).toBe(red);
  });
});

test('a ledge is jumped down and not climbed, until the ground is lowered', () => {
  const high = selectRect(meadow, { x: 10, y: 0, width: 10, height: 11 });
  const ledge = raiseGround(meadow, high, 2);
  const jumper = createPathfinder(ledge, { maxClimb: 1, maxDrop: 2 });
  expect(crosses(createPathfinder(ledge))).toEqual([true, true]);
  expect(crosses(jumper)).toEqual([false, true]);
  expect(crosses(updatePathfinder(jumper, lowerGround(ledge, [at(10, 0)], 1)))).toEqual([
    true,
    true,
  ]);
  expect(crosses(updatePathfinder(jumper, raiseGround(ledge, high, 1)))).toEqual([false, false]);
});

test('a closed step holds in its own direction, and no diagonal gets round it', () => {
  const turnstile = closeSteps(meadow, eastward);
  const pathfinder = createPathfinder(turnstile);
  expect(crosses(pathfinder)).toEqual([false, true]);
  expect(crosses(updatePathfinder(pathfinder, closeSteps(turnstile, westward)))).toEqual([
    false,
    false,
  ]);
  const gap = updatePathfinder(pathfinder, openSteps(turnstile, [eastward[0]]));
  expect(findPath(gap, at(9, 1), at(10, 1)).tiles).toEqual([
    at(9, 1),
    at(9, 0),
    at(10, 0),
    at(10, 1),
  ]);
});

test('a flier passes over walls, fences, cliffs and water', () => {
  const walled = closeSteps(setBlocked(raiseGround(meadow, line, 20), line, true), eastward);
  const map = paintTerrain(walled, selectLine(meadow, at(3, 0), at(3, 10)), Terrain.Water);
  expect(findPath(createPathfinder(map, { flies: true, maxClimb: 1 }), west, east).cost).toBe(19);
});

test("a pathfinder's options are JSON that makes it again", () => {
  const { options } = createPathfinder(meadow, { side: 'red', maxClimb: 1, maxDrop: Infinity });
  expect(createPathfinder(meadow, JSON.parse(JSON.stringify(options))).options).toEqual(options);
});

test('a question takes the tile under a position', () => {
  const pathfinder = createPathfinder(meadow);
  const [from, to] = [at(-0.5, 1.49), at(3.5, 2.2)];
  const path = findPath(pathfinder, at(0, 1), at(4, 2), { avoid: [at(2, 2)] });
  const options = { avoid: [at(1.7, 1.5)] };
  expect(findPath(pathfinder, from, to, options)).toEqual(path);
  expect(findClosestApproach(pathfinder, from, to, options)).toEqual(path);
  expect(findNearest(pathfinder, from, [to], options)).toEqual({ ...path, goalIndex: 0 });
  expect(findReachable(pathfinder, from, 0)).toEqual([{ x: 0, y: 1, cost: 0 }]);
  expect(costToGoal(createFlowField(pathfinder, to, options), from)).toBeCloseTo(path.cost);
});
