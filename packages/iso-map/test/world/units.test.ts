import {
  createFlowField,
  createMap,
  createPathfinder,
  describeUnit,
  findPath,
  generateMap,
  moveCostAt,
  placeBuilding,
  placeChest,
  removeBuilding,
  selectBrush,
  selectLine,
  straightenRoute,
  Terrain,
  unitPosition,
  unitRoute,
} from '@x/iso-map';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, field, keepsDry, order, paint, river } from './field';
import { anyMapAndTile, anyTile, distance, drawnMap } from './plain';
import { eventTypes, play, pointsAlong, startGame, step, tileUnder } from './play';

describe('walking', () => {
  test("speed is the unit's own divided by the cost of the ground under it", () => {
    const game = startGame(drawnMap('.ffm.'), [{ x: 0, y: 0, speed: 2, to: at(4, 0) }]);
    const xAfter = (seconds) => unitPosition(step(game, seconds).units, 0).x;
    expect([0.25, 1.25, 2.25, 3, 3.75].map(xAfter).map((x) => +x.toFixed(6))).toEqual([
      0.5, 1.5, 2.5, 3, 3.5,
    ]);
    expect(play(game, 5).events).toEqual([{ type: 'arrived', unit: 0, time: expect.closeTo(4) }]);
  });

  test('over an empty field it is one straight line', () => {
    const game = step(startGame(field, [{ x: 0, y: 0, to: at(30, 12) }]), Math.hypot(30, 12) / 2);
    expect(unitRoute(game.units, 0)).toEqual([at(30, 12)]);
    expect(describeUnit(game.units, 0)).toMatchObject({
      x: expect.closeTo(15),
      y: expect.closeTo(6),
      state: 'walking',
      heading: { x: expect.closeTo(30 / Math.hypot(30, 12)), y: expect.any(Number) },
      goal: at(30, 12),
    });
  });

  test('one long step goes where many short ones do, and takes no longer than the cheapest route', () => {
    const map = generateMap({ seed: 7, width: 250, height: 250 });
    for (const to of map.chests.slice(0, 8)) {
      const game = startGame(map, [{ ...map.castle, speed: 20, to }]);
      const { cost } = findPath(game.pathfinder, map.castle, to);
      expect(
        distance(...[step(game, 2), play(game, 2)].map(({ units }) => unitPosition(units, 0))),
      ).toBeLessThan(1e-6);
      expect(unitPosition(step(game, (cost + 1.5) / 20).units, 0)).toEqual(at(to.x, to.y));
    }
  });

  test('a given route is kept to, even where it is a round trip', () => {
    const route = [at(10, 2), at(10, 9), at(2, 9), at(2, 2)];
    const game = order(startGame(field, [at(2, 2)]), { unit: 0, route });
    expect([8, 15, 23].map((seconds) => tileUnder(step(game, seconds).units, 0))).toEqual(
      route.slice(0, 3),
    );
    const flooded = play(paint(game, selectBrush(field, at(10, 9), 2), Terrain.Water), 40, {
      watch: keepsDry,
    });
    expect([eventTypes(flooded), unitPosition(flooded.units, 0)]).toEqual([['arrived'], at(2, 2)]);
  });

  test('a flow field leads each unit to its nearest goal, and follows edits', () => {
    const start = startGame(field, [at(15, 5), at(30, 25)]);
    const toPosts = createFlowField(start.pathfinder, [at(24, 5), at(2, 5), at(38, 28)]);
    const game = order(start, { unit: 0, field: toPosts }, { unit: 1, field: toPosts });
    const ends = ({ units }) => [0, 1].map((id) => unitPosition(units, id));
    expect(ends(play(game, 10))).toEqual([at(24, 5), at(38, 28)]);
    expect(ends(play(paint(play(game, 1), river, Terrain.Water), 20))).toEqual([
      at(2, 5),
      at(38, 28),
    ]);
  });

  test('with a range, a unit stops beside a building', () => {
    const map = placeBuilding(field, { kind: 'inn', x: 20, y: 4, width: 3, height: 3 });
    const game = startGame(map, [at(2, 5), at(2, 20)]);
    const { units, events } = step(
      order(game, { unit: 0, to: at(21, 5), range: 2 }, { unit: 1, to: at(21, 5) }),
      60,
    );
    expect(unitPosition(units, 0)).toEqual(at(19, 5));
    expect(events).toMatchObject([
      { type: 'stuck', unit: 1 },
      { type: 'arrived', unit: 0 },
    ]);
  });

  test('a pathfinder of four directions, or for a large unit, is obeyed', () => {
    const map = drawnMap('..~..', '.....', '..~..', '..~..', '.....', '.....');
    const cart = createPathfinder(map, { directions: 4, unitSize: 2 });
    const game = step(startGame(map, [{ x: 0, y: 0, to: at(3, 0) }], cart), 0);
    expect(unitRoute(game.units, 0)).toEqual([at(0, 4), at(3, 4), at(3, 0)]);
  });
});

describe('straightenRoute', () => {
  test('leaves only the ends of a route over an empty field', () => {
    const walker = createPathfinder(field);
    const { tiles } = findPath(walker, at(0, 0), at(30, 12));
    expect(straightenRoute(walker, tiles)).toEqual([at(0, 0), at(30, 12)]);
    expect(straightenRoute(walker, [])).toEqual([]);
  });

  test('keeps off avoided tiles', () => {
    const [walker, avoid] = [createPathfinder(field), [at(5, 5)]];
    const { tiles } = findPath(walker, at(0, 5), at(10, 5), { avoid });
    expect(straightenRoute(walker, tiles, { avoid }).length).toBeGreaterThan(2);
  });

  test('costs no more, and touches no closed tile, by plain sampling', () => {
    const trip = anyMapAndTile.chain(([map, from]) => anyTile(map).map((to) => [map, from, to]));
    fc.assert(
      fc.property(trip, ([map, from, to]) => {
        const walker = createPathfinder(map);
        const path = findPath(walker, from, to);
        fc.pre(!!path);
        const costOf = (points) =>
          points.slice(1).reduce((sum, end, i) => {
            const costs = pointsAlong(points[i], end).map(
              ({ x, y }) => moveCostAt(map, at(Math.round(x), Math.round(y))) ?? Infinity,
            );
            return sum + (costs.reduce((a, b) => a + b) / costs.length) * distance(points[i], end);
          }, 0);
        const turns = straightenRoute(walker, path.tiles);
        expect([turns[0], turns.at(-1)]).toEqual([from, to]);
        expect(costOf(turns)).toBeLessThan(costOf(path.tiles) + 0.05);
      }),
    );
  });
});

describe('edits', () => {
  const walking = play(startGame(field, [{ x: 2, y: 15, to: at(37, 15) }]), 2);

  test('a unit turns at once to go round a new lake', () => {
    const game = paint(walking, selectBrush(field, at(25, 15), 6), Terrain.Water);
    expect(unitRoute(step(game, 0).units, 0).length).toBeGreaterThan(1);
    expect(eventTypes(play(game, 40, { watch: keepsDry }))).toEqual(['arrived']);
  });

  test('it takes a new road', () => {
    const forest = createMap({ width: 40, height: 30, terrain: Terrain.Forest });
    const game = play(startGame(forest, [{ x: 2, y: 15, to: at(37, 15) }]), 2);
    const paved = paint(game, selectLine(forest, at(4, 18), at(36, 18)), Terrain.Road);
    expect(tileUnder(play(paved, 20).units, 0).y).toBe(18);
    expect(play(paved, 70).events[0].time).toBeLessThan(50);
  });

  test('it reports once that there is no way, and carries on when one opens', () => {
    const cutOff = play(paint(walking, river, Terrain.Water), 2);
    const still = play(paint(cutOff, [at(20, 3)], Terrain.Road), 2);
    expect([eventTypes(still), describeUnit(still.units, 0).state]).toEqual([['stuck'], 'stuck']);
    expect(eventTypes(play(paint(still, [at(21, 3)], Terrain.Road), 60))).toEqual([
      'stuck',
      'arrived',
    ]);
  });

  test('built over, it walks out by the nearest side', () => {
    const hall = { kind: 'hall', x: 10, y: 10, width: 9, height: 9 };
    const game = { ...startGame(field, [at(16, 14)]), map: placeBuilding(field, hall) };
    expect(describeUnit(play(game, 1).units, 0)).toMatchObject({
      x: expect.closeTo(17),
      state: 'leaving',
    });
    expect(describeUnit(play(game, 4).units, 0)).toMatchObject({ x: 19, y: 14, state: 'idle' });
    const freed = { ...play(game, 1), map: removeBuilding(game.map, hall) };
    expect(describeUnit(play(freed, 4).units, 0).state).toBe('idle');
  });

  test('flooded, it wades out and goes on', () => {
    const game = play(paint(walking, selectBrush(field, at(4, 15), 3), Terrain.Water), 60, {
      watch: (a, b) =>
        expect(distance(unitPosition(a.units, 0), unitPosition(b.units, 0))).toBeLessThan(0.0501),
    });
    expect([eventTypes(game), unitPosition(game.units, 0)]).toEqual([['arrived'], at(37, 15)]);
  });

  test('on a map that is all water it is stuck, until land rises', () => {
    const adrift = play(startGame(drawnMap('~~~~'), [at(0, 0)]), 1);
    expect(eventTypes(adrift)).toEqual(['stuck']);
    expect(unitPosition(play(paint(adrift, [at(3, 0)], Terrain.Meadow), 4).units, 0)).toEqual(
      at(3, 0),
    );
  });
});

describe('chests', () => {
  const map = [3, 6].reduce((it, x) => placeChest(it, { x, y: 3, gold: 20 + x }), field);
  const crossing = { x: 0, y: 3, to: at(9, 3) };
  const golds = ({ events }) => events.flatMap(({ gold }) => gold ?? []);

  test('each is picked up once, even in the middle of a step', () => {
    const game = step(startGame(map, [crossing, crossing]), 20, { spacing: 0 });
    expect([golds(game), game.map.chests]).toEqual([[23, 26], []]);
    expect(step(game, 1).map).toBe(game.map);
  });

  test('Treasure Sense is for all, or for some sides, and not every unit collects', () => {
    const goldFor = (unit, treasureSense) =>
      golds(step(startGame(map, [{ ...crossing, ...unit }]), 20, { treasureSense }));
    expect(goldFor({}, true)).toEqual([34, 39]);
    expect(goldFor({ side: 'red' }, ['red'])).toEqual([34, 39]);
    expect(goldFor({}, ['red'])).toEqual([23, 26]);
    expect(goldFor({ collects: false }, true)).toEqual([]);
  });

  test('a diagonal takes nothing from the tiles beside it', () => {
    expect(golds(step(startGame(map, [{ x: 1, y: 0, to: at(5, 4) }]), 20))).toEqual([]);
  });
});
