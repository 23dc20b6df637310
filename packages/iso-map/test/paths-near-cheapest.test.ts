import {
  costToGoal,
  createFlowField,
  createMap,
  createPathfinder,
  findClosestApproach,
  findNearest,
  findPath,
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
import { createGame, mapKinds, unitKinds } from './paths-games';
import { distance, rulesOf, within } from './paths-reference';

const nearCheapest = (map, unit) =>
  preparePathfinder(createPathfinder(map, unit), { exact: false });
const cases = Object.keys(unitKinds).map((unit, i) => [unit, Object.keys(mapKinds)[i % 3]]);
const ratioTo = (path, least) => (least ? path.cost / least : 1);

describe.each(cases)('a %s on %s ground, through a chain of edits,', (unitName, mapName) => {
  const unit = unitKinds[unitName];

  test('gets legal routes near to those of a plain Dijkstra, the same as if prepared afresh', () => {
    const game = createGame(mapKinds[mapName](), 1, unit);
    let pathfinder = nearCheapest(game.map, unit);
    const ratios = [];
    for (let round = 0; round < 3; round++) {
      for (let i = 0; i < 12; i++) pathfinder = updatePathfinder(pathfinder, game.edit());
      expect(isPrepared(pathfinder)).toBe(true);
      const fresh = nearCheapest(game.map, unit);
      const from = game.tileOnMainland(pathfinder);
      const avoid = round === 1 ? Array.from({ length: 400 }, game.tile) : [];
      const rules = rulesOf(game.map, unit, avoid);
      const reachable = within(rules.costsFrom(from));
      for (let i = 0; i < 30; i++) {
        const to = game.tile();
        const options = { avoid, range: [0, 0, 1.5, 9][i % 4], maxCost: i % 5 ? Infinity : 150 };
        const ends = within(reachable, options.maxCost).filter(
          (it) => distance(it, to) <= options.range,
        );
        const path = findPath(pathfinder, from, to, options);
        expect(findPath(fresh, from, to, options)).toEqual(path);
        expect(path !== null).toBe(ends.length > 0);
        if (!path) continue;
        expect(path.tiles[0]).toEqual(from);
        expect(path.tiles.findIndex((it) => distance(it, to) <= options.range)).toBe(
          path.tiles.length - 1,
        );
        expect(rules.walk(path.tiles)).toBeCloseTo(path.cost, 7);
        expect(path.cost).toBeLessThanOrEqual(options.maxCost + 1e-8);
        const ratio = ratioTo(path, Math.min(...ends.map(({ cost }) => cost)));
        expect(ratio).toBeLessThan(distance(from, to) <= 64 ? 1 + 1e-9 : 1.1);
        ratios.push(ratio);
      }
    }
    expect(ratios.length).toBeGreaterThan(20);
    expect(ratios.sort()[ratios.length >> 1]).toBeLessThan(1.015);
  });

  test.each([{}, { range: 6.5, maxCost: 90 }])(
    'keeps a flow field with %j as if it were fresh',
    (options) => {
      const game = createGame(mapKinds[mapName](), 2, unit);
      let pathfinder = createPathfinder(game.map, unit);
      const goals = [game.tileOnMainland(pathfinder), game.tile()];
      const query = { ...options, avoid: Array.from({ length: 40 }, game.tile) };
      const first = createFlowField(pathfinder, goals, query);
      const tiles = Array.from({ length: 3000 }, game.tile);
      const costsOf = (field) => tiles.map((tile) => costToGoal(field, tile));
      const before = costsOf(first);
      let field = first;
      for (let i = 1; i <= 30; i++) {
        pathfinder = updatePathfinder(pathfinder, game.edit());
        field = updateFlowField(field, pathfinder);
        if (i % 10 === 0)
          expect(costsOf(field)).toEqual(costsOf(createFlowField(pathfinder, goals, query)));
      }
      expect(costsOf(first)).toEqual(before);
      const rules = rulesOf(game.map, unit, query.avoid);
      const starts = tiles.filter((tile) => costToGoal(field, tile) < Infinity).slice(0, 20);
      for (const start of starts) {
        const route = [start];
        for (let tile = nextStep(field, start); tile; tile = nextStep(field, tile))
          route.push(tile);
        expect(rules.walk(route)).toBeCloseTo(costToGoal(field, start), 2);
      }
      const ends = within(rules.costsFrom(starts[0])).filter((it) =>
        goals.some((goal) => distance(it, goal) <= (options.range ?? 0)),
      );
      expect(costToGoal(field, starts[0])).toBeCloseTo(
        Math.min(...ends.map(({ cost }) => cost)),
        2,
      );
    },
  );
});

describe('a near-cheapest pathfinder', () => {
  const at = (x, y) => ({ x, y });
  const column = (x, top, bottom) =>
    Array.from({ length: bottom - top + 1 }, (_, i) => at(x, top + i));
  const meadow = createMap({ width: 200, height: 200 });
  const [west, east] = [at(5, 100), at(195, 100)];

  test('finds the one gap in a wall on, before or after a border, as it closes and opens', () => {
    for (const x of [95, 96, 97]) {
      const walled = setBlocked(meadow, column(x, 0, 199), true);
      let pathfinder = updatePathfinder(nearCheapest(meadow), walled);
      expect(findPath(pathfinder, west, east)).toBeNull();
      for (const y of [0, 31, 32, 33, 199]) {
        const map = setBlocked(walled, [at(x, y)], false);
        pathfinder = updatePathfinder(pathfinder, map);
        const least = findPath(createPathfinder(map), west, east).cost;
        expect(findPath(pathfinder, west, east).cost / least).toBeLessThan(1.05);
      }
    }
  });

  test('takes a new road that lies far from the straight line', () => {
    const unit = { costs: { [Terrain.Road]: 0.1 } };
    const row = Array.from({ length: 191 }, (_, i) => at(5 + i, 7));
    const map = paintTerrain(
      meadow,
      [...column(5, 7, 100), ...row, ...column(195, 7, 100)],
      Terrain.Road,
    );
    expect(
      findPath(updatePathfinder(nearCheapest(meadow, unit), map), west, east).cost,
    ).toBeLessThan(40);
  });

  test('goes round a long wall of avoided tiles, and gives up at a whole one', () => {
    const pathfinder = nearCheapest(meadow);
    const avoid = column(100, 1, 199);
    expect(findPath(pathfinder, west, east, { avoid })).toEqual(
      findPath(createPathfinder(meadow), west, east, { avoid }),
    );
    expect(findPath(pathfinder, west, east, { avoid: column(100, 0, 199) })).toBeNull();
  });

  test('serves findNearest and findClosestApproach, in a copy from structuredClone', () => {
    const map = generateMap({ seed: 3, width: 300, height: 300 });
    const [plain, copy] = [createPathfinder(map), structuredClone(nearCheapest(map))];
    const far = map.chests.filter((chest) => distance(chest, map.castle) > 100);
    const nearest = findNearest(copy, map.castle, far);
    expect(distance(nearest.tiles.at(-1), far[nearest.goalIndex])).toBe(0);
    expect(nearest.cost / findNearest(plain, map.castle, far).cost).toBeLessThan(1.1);
    const lake = map.terrain.indexOf(Terrain.Water);
    const to = at(lake % 300, Math.floor(lake / 300));
    const [near, exact] = [copy, plain].map((it) => findClosestApproach(it, map.castle, to));
    expect(distance(near.tiles.at(-1), to)).toBe(distance(exact.tiles.at(-1), to));
  });

  test('stays one when the terrain table or the size changes, until it is prepared for exact routes', () => {
    const terrainTypes = meadow.terrainTypes.map((type) => ({ ...type, cost: 2 }));
    const dearer = updatePathfinder(nearCheapest(meadow), { ...meadow, terrainTypes });
    const line = updatePathfinder(dearer, createMap({ width: 1, height: 161 }));
    expect([dearer, line].map(isPrepared)).toEqual([true, true]);
    expect(findPath(line, at(0, 0), at(0, 160)).cost).toBe(160);
    expect(findPath(preparePathfinder(dearer), west, east).cost).toBe(380);
  });
});
