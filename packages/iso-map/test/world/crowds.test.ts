import {
  createFlowField,
  createUnits,
  describeUnit,
  findPath,
  findUnitsNear,
  generateMap,
  paintTerrain,
  preparePathfinder,
  Terrain,
} from '@x/iso-map';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, field, keepsDry, order, river } from './field';
import { eventTypes, play, startGame, step } from './play';

describe('crowds', () => {
  const leastGap = ({ x, y }) =>
    Math.min(
      ...[...x].flatMap((_, i) =>
        [...x.subarray(0, i)].map((_, j) => Math.hypot(x[i] - x[j], y[i] - y[j])),
      ),
    );

  test('units from one spot spread round a shared goal, and come to rest', () => {
    const game = play(
      startGame(field, Array(60).fill({ x: 4, y: 15, speed: 4, to: at(30, 15) })),
      30,
    );
    expect(eventTypes(game)).toEqual(Array(60).fill('arrived'));
    expect(leastGap(game.units)).toBeGreaterThan(0.5);
    expect(findUnitsNear(game.units, at(30, 15), 5)).toHaveLength(60);
    expect(step(game, 0.05).units.x).toEqual(game.units.x);
  });

  test('two that meet head on pass at a distance', () => {
    const game = startGame(field, [
      { x: 5, y: 5, to: at(15, 5) },
      { x: 15, y: 5, to: at(5, 5) },
    ]);
    const watch = (_, { units }) => expect(leastGap(units)).toBeGreaterThan(0.15);
    expect(eventTypes(play(game, 14, { watch }))).toEqual(['arrived', 'arrived']);
  });

  test('two crowds cross one bridge from both sides', () => {
    const map = paintTerrain(
      field,
      river.filter(({ y }) => y !== 15),
      Terrain.Water,
    );
    const recruits = Array.from({ length: 120 }, (_, i) => ({
      x: i % 2 ? 5 : 35,
      y: i % 30,
      speed: 3,
      to: at(i % 2 ? 35 : 5, (i * 7) % 30),
    }));
    const game = play(startGame(map, recruits), 40, { watch: keepsDry });
    expect(eventTypes(game)).toEqual(Array(120).fill('arrived'));
  });

  test('findUnitsNear agrees with measuring every unit', () => {
    const place = fc.record(
      { x: fc.double({ min: 0, max: 60, noNaN: true }), y: fc.nat(60) },
      { noNullPrototype: true },
    );
    fc.assert(
      fc.property(
        fc.array(place, { size: 'medium' }),
        place,
        fc.nat(30),
        (places, point, radius) => {
          const units = createUnits(places.map((it) => ({ ...it, speed: 1 })));
          const squared = (id) => (places[id].x - point.x) ** 2 + (places[id].y - point.y) ** 2;
          expect(findUnitsNear(units, point, radius)).toEqual(
            [...places.keys()]
              .filter((id) => squared(id) <= radius ** 2)
              .sort((a, b) => squared(a) - squared(b)),
          );
        },
      ),
    );
  });
});

describe('the budget of searches', () => {
  const map = generateMap({ seed: 7, width: 400, height: 400 });
  const army = (goalOf) =>
    Array.from({ length: 1000 }, (_, i) => ({
      x: 195 + (i % 10),
      y: 195 + (i % 11),
      to: goalOf(i),
    }));
  const waiting = ({ units }) =>
    [...units.ids].filter((id) => describeUnit(units, id).state === 'waiting').length;
  const stepsToServe = (game) => {
    let steps = 0;
    for (; waiting(game); steps++) game = step(game, 0.01);
    return steps;
  };
  const scattered = startGame(
    map,
    army((i) => map.chests[i % 250]),
  );

  test('spreads a thousand orders over steps, with one search a step at least', () => {
    expect(waiting(step(scattered, 0.01))).toBeGreaterThan(970);
    expect(waiting(step(scattered, 0.01, { searchBudget: 1 }))).toBeGreaterThan(997);
    expect(stepsToServe(scattered)).toBeLessThan(400);
  });

  test('lets a company share one long search, and all of it arrives', () => {
    const world = generateMap({ seed: 7 });
    const recruits = Array.from({ length: 200 }, (_, i) => ({
      x: 495 + (i % 10),
      y: 495 + (i % 11),
      to: world.strongholds[0],
    }));
    const game = startGame(world, recruits);
    expect(stepsToServe(game)).toBeLessThan(10);
    const { cost } = findPath(game.pathfinder, world.castle, world.strongholds[0]);
    const { events } = step(game, cost * 1.1, { searchBudget: 1e6, spacing: 0 });
    expect(events.filter(({ type }) => type === 'arrived')).toHaveLength(200);
  });

  test('sets a whole crowd going down a field within a few steps', () => {
    const toChest = createFlowField(scattered.pathfinder, map.chests[0]);
    const game = order(
      scattered,
      ...[...scattered.units.ids].map((unit) => ({ unit, field: toChest })),
    );
    expect(stepsToServe(game)).toBeLessThan(7);
  });

  test('is spent alike whether or not the pathfinder is prepared', () => {
    const prepared = { ...scattered, pathfinder: preparePathfinder(scattered.pathfinder) };
    expect(play(prepared, 0.5).units.x).toEqual(play(scattered, 0.5).units.x);
  });
});
