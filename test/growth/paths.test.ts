import {
  changeBuilding,
  closeSteps,
  createFlowField,
  createMap,
  createPathfinder,
  findClosestApproach,
  findNearest,
  findPath,
  findReachable,
  openSteps,
  paintTerrain,
  placeBuilding,
  placeWall,
  preparePathfinder,
  raiseGround,
  setBlocked,
  Terrain,
  updateFlowField,
  updatePathfinder,
} from '@x/iso-map';
import { expect, test } from 'vitest';
import { count, expectGrowth } from './growth';

const at = (x, y) => ({ x, y });
const meadow = (side) => createMap({ width: side, height: side });
const spread = (length, side) =>
  Array.from({ length }, (_, i) =>
    at(10 + ((i * 37) % (side - 10)), 10 + ((i * 101) % (side - 11))),
  );
const square = (x, y, side) =>
  Array.from({ length: side * side }, (_, i) => at(x + (i % side), y + Math.floor(i / side)));
const ring = (center, radius) =>
  square(center.x - radius, center.y - radius, 2 * radius + 1).filter(
    ({ x, y }) => Math.max(Math.abs(x - center.x), Math.abs(y - center.y)) === radius,
  );

/** Counts a call once the scratch memory and the tables that all calls share are there. */
function countAgain(run) {
  run();
  return count(run);
}

/** Below this, a ratio of sizes means nothing. */
const SMALL_BYTES = 50_000;

async function expectAlike(first, second, factor) {
  const [few, many] = [await countAgain(first), await countAgain(second)];
  expect(many.steps).toBeLessThan(few.steps * factor);
  expect(many.bytes).toBeLessThanOrEqual(few.bytes * factor + SMALL_BYTES);
}

const walker = createPathfinder(meadow(200));

test('a range costs no more than the map, however many goals share it', async () => {
  const goals = spread(200, 200);
  const far = goals.map(({ x, y }) => at(150 + (x >> 2), 150 + (y >> 2)));
  const field = (range) => () => createFlowField(walker, goals, { range });
  await expectAlike(field(10), field(Infinity), 3);
  const nearest = (range) => () => findNearest(walker, at(0, 0), far, { range });
  // A route needs only the rims of the discs, which grow with the range and not with its square.
  await expectAlike(nearest(10), nearest(150), 15);
});

test.each([
  ['the goals of a field', (tiles) => createFlowField(walker, tiles, { range: 30 })],
  ['the goals of findNearest', (tiles) => findNearest(walker, at(0, 0), tiles, { range: 6 })],
  ['the tiles that a route avoids', (avoid) => findPath(walker, at(0, 0), at(199, 199), { avoid })],
  [
    'the tiles that an approach avoids',
    (avoid) => findClosestApproach(walker, at(0, 0), at(99, 99), { avoid }),
  ],
  [
    'the tiles that a field avoids',
    (avoid) => createFlowField(walker, at(0, 0), { avoid, maxCost: 9 }),
  ],
])('work is at most linear in %s', async (_, run) => {
  const [few, many] = [500, 8000].map((length) => spread(length, 200));
  await expectAlike(
    () => run(few),
    () => run(many),
    // Sixteen times the tiles, with room for a logarithm.
    32,
  );
});

test("findReachable's work follows the area of its budget", async () => {
  const reach = (budget) => () => findReachable(walker, at(100, 100), budget);
  await expectAlike(reach(20), reach(80), 20);
});

test('bounded queries cost what they reach, whatever lies far away', async () => {
  const small = createPathfinder(meadow(256));
  const paved = paintTerrain(meadow(768), [at(767, 767)], Terrain.Road);
  const large = createPathfinder(paved, { costs: { [Terrain.Road]: 0.1 } });
  const field = (pathfinder, x) => () =>
    createFlowField(pathfinder, [at(60, 60), at(x, x)], { maxCost: 40 });
  await expectAlike(field(small, 188), field(large, 700), 1.5);
  const reach = (pathfinder) => () => findReachable(pathfinder, at(60, 60), 40);
  await expectAlike(reach(small), reach(large), 1.5);
});

test('a goal inside a ring of avoided tiles is given up without a search of the map', async () => {
  const route = (side) => {
    const [pathfinder, goal] = [createPathfinder(meadow(side)), at(100, 100)];
    return () => expect(findPath(pathfinder, at(0, 0), goal, { avoid: ring(goal, 7) })).toBeNull();
  };
  await expectAlike(route(200), route(600), 1.2);
});

test('the way out of a footprint costs its area', async () => {
  const leave = (side) => {
    const pathfinder = createPathfinder(
      setBlocked(meadow(200), square(100 - side / 2, 100 - side / 2, side), true),
    );
    return () => findReachable(pathfinder, at(100, 100), 0);
  };
  await expectAlike(leave(20), leave(80), 25);
});

test('preparing for near-cheapest routes is linear in the map', () =>
  expectGrowth(
    (area) => {
      const pathfinder = createPathfinder(meadow(Math.sqrt(area) + 1));
      return () => preparePathfinder(pathfinder, { exact: false });
    },
    { sizes: [128 ** 2, 256 ** 2] },
  ));

test('but for comparing the maps, an update follows the edit', async () => {
  const [small, large] = [161, 483].map((side) => {
    const map = meadow(side);
    const built = setBlocked(map, square(70, 70, 4), true);
    const pathfinder = preparePathfinder(createPathfinder(map), { exact: false });
    const updated = updatePathfinder(pathfinder, built);
    const field = createFlowField(pathfinder, at(72, 150));
    return {
      route: () => updatePathfinder(pathfinder, built),
      field: () => updateFlowField(field, updated),
    };
  });
  // The large map has nine times the tiles.
  await expectAlike(small.route, large.route, 3);
  await expectAlike(small.field, large.field, 3);
});

test('a goal up a ledge is given up without a search of the map', async () => {
  const route = (side) => {
    const ledge = raiseGround(meadow(side), square(90, 90, 20), 2);
    const pathfinder = createPathfinder(ledge, { maxClimb: 1 });
    return () => expect(findPath(pathfinder, at(0, 0), at(100, 100))).toBeNull();
  };
  await expectAlike(route(200), route(600), 1.2);
});

test("another side's pathfinder costs what a building does", async () => {
  const site = { x: 70, y: 70, width: 4, height: 4 };
  const gated = placeBuilding(meadow(483), { kind: 'gate', ...site, openTo: ['red'] });
  const built = setBlocked(gated, square(170, 170, 4), true);
  const pathfinder = preparePathfinder(createPathfinder(gated), { exact: false });
  await expectAlike(
    () => updatePathfinder(pathfinder, built),
    () => updatePathfinder(pathfinder, gated, { side: 'red' }),
    1.2,
  );
});

test('opening the one gate of a long wall costs what a building does', async () => {
  const walled = placeWall(meadow(483), { from: at(240, 0), to: at(240, 470) }).map;
  const gate = at(240, 70);
  const shut = changeBuilding(walled, gate, { openTo: [] });
  const open = changeBuilding(shut, gate, { openTo: 'all' });
  const built = setBlocked(shut, square(170, 170, 4), true);
  const pathfinder = preparePathfinder(createPathfinder(shut), { exact: false });
  await expectAlike(
    () => updatePathfinder(pathfinder, built),
    () => updatePathfinder(pathfinder, open),
    1.2,
  );
});

test('closing steps, and laying a wall, are linear', async () => {
  const map = meadow(400);
  const close = (side) => {
    const steps = square(0, 0, side).map((from) => ({ from, to: at(from.x + 1, from.y) }));
    return () => openSteps(closeSteps(map, steps), steps);
  };
  await expectAlike(close(50), close(200), 20);
  const lay = (length) => () => placeWall(map, { from: at(0, 0), to: at(length, 0) });
  await expectAlike(lay(50), lay(399), 10);
});
