import {
  createFlowField,
  createMap,
  createPathfinder,
  describeUnit,
  isPassable,
  paintTerrain,
  placeChest,
  selectLine,
  selectRect,
  sendUnits,
  setBlocked,
  stopUnits,
  Terrain,
  unitPosition,
  valueNoise,
} from '@x/iso-map';
import { decodeGame, encodeGame } from '@x/iso-map/save';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, field, order, paint, river } from './field';
import { allTiles, distance } from './plain';
import { eventTypes, play, startGame, step } from './play';

function repeating(start, orders, frames, options) {
  let game = start;
  for (let frame = 0; frame < frames; frame++) game = step(order(game, ...orders), 1 / 60, options);
  return game;
}

/** Lakes, woods and chests, and twelve units that cross it by each kind of order. */
function crossing(seed) {
  const noise = valueNoise({ seed, width: 60, height: 40, wavelength: 6, octaves: 2 });
  const terrain = noise.map((it) => (it < -0.3 ? Terrain.Water : it > 0.2 ? Terrain.Forest : 0));
  const land = createMap({ width: 60, height: 40, terrain });
  const open = allTiles(land).filter((tile) => isPassable(land, tile));
  const map = open
    .filter((_, i) => i % 17 === 0)
    .reduce((it, tile) => placeChest(it, { ...tile, gold: 20 }), land);
  const game = startGame(
    map,
    Array.from({ length: 12 }, (_, i) => ({ ...open[i * 31], speed: 1 + i / 3.7 })),
  );
  const goal = (i) => open.at(-1 - i * 29);
  const kinds = [
    (i) => ({ to: goal(i) }),
    (i) => ({ field: createFlowField(game.pathfinder, goal(i)) }),
    (i) => ({ route: [goal(i + 20), goal(i)] }),
  ];
  return order(game, ...[...game.units.ids].map((unit) => ({ unit, ...kinds[unit % 3](unit) })));
}

describe('an order that is repeated in each frame', () => {
  test.each([
    ['arrived', field, { to: at(3, 2) }],
    ['stuck', paintTerrain(field, river, Terrain.Water), { to: at(30, 2) }],
    ['arrived', field, { route: [at(3, 2), at(3, 5), at(2, 2)] }],
    ['arrived', field, { field: createFlowField(createPathfinder(field), at(6, 2)) }],
  ])('gives one %s, and then the same units', (type, map, goal) => {
    const orders = [{ unit: 0, ...goal }];
    const game = repeating(startGame(map, [at(2, 2)]), orders, 600);
    const once = repeating(order(startGame(map, [at(2, 2)]), ...orders), [], 600);
    expect(eventTypes(game)).toEqual([type]);
    expect(game.events).toEqual(once.events);
    expect(sendUnits(game.units, orders)).toBe(game.units);
  });

  test('to 300 guards starves no stuck unit of its search', () => {
    const posts = allTiles({ width: 15, height: 20 });
    const walled = setBlocked(field, river, true);
    const start = startGame(walled, [...posts, { x: 18, y: 25, speed: 4, to: at(25, 25) }]);
    const orders = posts.map((to, unit) => ({ unit, to }));
    const options = { searchBudget: 5000 };
    const stuck = repeating(start, orders, 60, options);
    expect(describeUnit(stuck.units, 300).state).toBe('stuck');
    const opened = { ...stuck, map: setBlocked(walled, [at(20, 25), at(21, 25)], false) };
    expect(describeUnit(repeating(opened, orders, 2, options).units, 300).state).toBe('walking');
  });
});

describe("a step's length", () => {
  test('changes no place and no event, with no spacing', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const options = { spacing: 0, searchBudget: Infinity };
        const long = step(crossing(seed), 20, options);
        const short = play(crossing(seed), 20, options);
        for (const id of long.units.ids) {
          expect(
            distance(unitPosition(long.units, id), unitPosition(short.units, id)),
          ).toBeLessThan(1e-6);
        }
        const told = ({ events }) =>
          events.map(({ time, ...event }) => JSON.stringify(event)).sort();
        expect(told(long)).toEqual(told(short));
      }),
      { numRuns: 10 },
    );
  });

  test('gives a chest to whoever gets there first', () => {
    const map = placeChest(field, { x: 10, y: 5, gold: 20 });
    const game = startGame(map, [
      { x: 0, y: 5, to: at(10, 5) },
      { x: 13, y: 5, to: at(10, 5) },
    ]);
    expect(step(game, 60).events.find(({ type }) => type === 'chest').unit).toBe(1);
  });
});

test('a 3 × 3 unit collects a chest under its middle', () => {
  const map = placeChest(field, { x: 10, y: 6, gold: 20 });
  const game = startGame(
    map,
    [{ x: 2, y: 5, to: at(20, 5) }],
    createPathfinder(map, { unitSize: 3 }),
  );
  expect(eventTypes(step(game, 60))).toEqual(['chest', 'arrived']);
});

test('walkers keep a quarter of a tile from water, in a crowd too', () => {
  function watch(_, { map, units }) {
    for (const id of units.ids) {
      const { x, y } = unitPosition(units, id);
      const corners = [-0.249, 0.249].flatMap((dx) =>
        [-0.249, 0.249].map((dy) => at(x + dx, y + dy)),
      );
      if (!corners.every((it) => isPassable(map, it))) throw new Error(`${id} is at ${x}, ${y}`);
    }
  }
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const game = crossing(seed);
      const to = unitPosition(game.units, 11);
      const orders = [0, 3, 6, 9].map((unit) => ({ unit, to }));
      expect(play(order(game, ...orders), 30, { watch }).events).not.toEqual([]);
    }),
    { numRuns: 10 },
  );
});

describe('flow fields', () => {
  const wide = createMap({ width: 400, height: 400 });
  const ids = [...Array(40).keys()];
  const start = startGame(
    wide,
    ids.map((y) => at(0, y * 2)),
  );
  const onFields = (goalOf) =>
    order(
      start,
      ...ids.map((unit) => ({ unit, field: createFlowField(start.pathfinder, goalOf(unit)) })),
    );

  test('that are equal are kept once, and only while a unit follows them', () => {
    const { units } = step(
      onFields(() => at(30, 30)),
      0.05,
    );
    expect(units.fields).toHaveLength(1);
    expect(stopUnits(units, ids).fields).toEqual([]);
    expect(play({ ...start, units }, 80).units.fields).toEqual([]);
  });

  test('are brought up to date one a step, after an edit and after a load', () => {
    const game = play(
      onFields((unit) => at(399, unit * 9)),
      3,
    );
    const edited = paint(game, selectLine(wide, at(20, 0), at(20, 300)), Terrain.Water);
    const old = new Set(game.units.fields.map((it) => it.field));
    expect(step(edited, 0.05).units.fields.filter((it) => !old.has(it.field))).toHaveLength(1);

    const { units } = decodeGame(encodeGame({ map: edited.map, units: { all: edited.units } }));
    expect(step({ ...edited, units: units.all }, 0.05).units.fields).toHaveLength(1);
    expect(play({ ...edited, units: units.all }, 4).units.fields).toHaveLength(40);
  });

  test('a save of many groups, made just after an edit, loads with one map', () => {
    const { units } = step(startGame(wide, [{ x: 0, y: 0, to: at(9, 9) }]), 0.05);
    const map = setBlocked(wide, selectRect(wide, { x: 200, y: 0, width: 1, height: 400 }), true);
    const loaded = decodeGame(
      encodeGame({ map, units: Object.fromEntries(ids.map((i) => [`g${i}`, units])) }),
    );
    for (const group of Object.values(loaded.units)) expect(group.seen.map).toBe(loaded.map);
  });
});
