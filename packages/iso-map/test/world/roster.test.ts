import {
  addUnits,
  advanceUnits,
  changeUnits,
  createPathfinder,
  createUnits,
  describeUnit,
  findPath,
  generateMap,
  removeUnits,
  sendUnits,
  stopUnits,
  unitPosition,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { at, field, order } from './field';
import { distance } from './plain';
import { eventTypes, play, startGame, step } from './play';

describe('the roster', () => {
  const game = play(
    startGame(
      field,
      [0, 1, 2].map((i) => ({ x: 0, y: 5 * i, to: at(30, 5 * i), rank: i })),
    ),
    1,
  );

  test('ids stay through removing and adding, and are never used again', () => {
    const units = addUnits(removeUnits(game.units, [0, 2]), [{ x: 9, y: 9, speed: 2 }]);
    expect([...units.ids]).toEqual([1, 3]);
    expect(describeUnit(play({ ...game, units }, 1).units, 1)).toMatchObject({
      x: expect.closeTo(2),
      rank: 1,
    });
    expect(describeUnit(units, 2)).toBeNull();
    expect(() => unitPosition(units, 2)).toThrow(/is 2, which was removed/);
  });

  test('units are stopped, sent elsewhere, moved and made faster', () => {
    const sent = sendUnits(stopUnits(game.units, [0]), [{ unit: 1, to: at(0, 5) }]);
    const { units } = play(
      { ...game, units: changeUnits(sent, [{ unit: 2, x: 20, speed: 4 }]) },
      2,
    );
    expect([...units.x]).toEqual([expect.closeTo(1), 0, expect.closeTo(28)]);
  });

  test('an order that is repeated in each step holds no one up', () => {
    const orders = [0, 1, 2].map((unit) => ({ unit, to: at(30, 5 * unit) }));
    let nagged = game;
    for (let i = 0; i < 10; i++) nagged = step(order(nagged, ...orders), 0.1, { searchBudget: 1 });
    expect([...nagged.units.x]).toEqual(Array(3).fill(expect.closeTo(2)));
  });

  test('a unit that is stopped and sent again in each step still arrives', () => {
    const map = generateMap({ seed: 3, width: 250, height: 250 });
    const pathfinder = createPathfinder(map);
    for (const to of map.chests.filter((it) => distance(it, map.castle) < 50)) {
      let chase = startGame(map, [{ ...map.castle, speed: 3 }], pathfinder);
      const limit = (1.1 * findPath(pathfinder, map.castle, to).cost) / 3;
      while (chase.time < limit && !eventTypes(chase).includes('arrived')) {
        chase = step(
          order({ ...chase, units: stopUnits(chase.units, [0]) }, { unit: 0, to }),
          0.05,
        );
      }
      expect(eventTypes(chase)).toContain('arrived');
    }
  });

  test('mistakes are named', () => {
    const { units, map, pathfinder } = game;
    expect(() => createUnits([at(1, 1)])).toThrow(/units\[0\].speed/);
    expect(() => createUnits([{ x: 1, y: 1, speed: 1, kind: 'mage' }])).toThrow(/attackRange/);
    expect(() => createUnits([{ x: 1, y: 1, speed: 1, data: new Map() }])).toThrow(
      /JSON.*Map.*data/,
    );
    expect(() => sendUnits(units, [{ unit: 0, too: at(1, 1) }])).toThrow(
      /orders\[0\] has no "too"/,
    );
    expect(() => sendUnits(units, [{ unit: 0, to: at(-1, 1) }])).toThrow(/orders\[0\].to.x/);
    expect(() => sendUnits(units, [{ unit: 0 }])).toThrow(/exactly one of/);
    const lost = changeUnits(units, [{ unit: 1, x: 40 }]);
    expect(() => advanceUnits(lost, { map, pathfinder, seconds: 1 })).toThrow(
      /unit 1 is at \(40, 5\)/,
    );
    expect(eventTypes(step(order(game, { unit: 0, to: at(40, 0) }), 1))).toEqual(['stuck']);
  });
});
