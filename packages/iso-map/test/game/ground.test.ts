import {
  changeBuilding,
  checkSite,
  closeSteps,
  isPassable,
  placeBuilding,
  raiseGround,
  selectRect,
  setBlocked,
  setCastle,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { distance } from '../world/plain';
import { at, block, count, meadow, order, roster, run, start, times, unit } from './play';

const told = ({ events }) => events.map((it) => `${it.unit} ${it.type}`).sort();

describe('a gate', () => {
  const gate = { kind: 'gate', x: 30, y: 19, width: 3, height: 3, openTo: ['player'] };
  const wall = setBlocked(meadow, selectRect(meadow, { x: 30, y: 0, width: 3, height: 40 }), true);
  const map = placeBuilding(setBlocked(wall, selectRect(wall, gate), false), gate);
  const openTo = (game, sides) => ({
    ...game,
    map: changeBuilding(game.map, gate, { openTo: sides }),
  });

  test('lets its side and fliers through, and the others once it opens', () => {
    const units = [
      at(20, 20),
      { x: 20, y: 30, side: 'enemy' },
      { x: 20, y: 35, side: 'enemy', moves: 'flier' },
    ];
    const game = start(units, { map, moves: { flier: { flies: true } } });
    const shut = run(order(order(game, [0], { to: at(40, 10) }), [1, 2], { to: at(40, 30) }), 20);
    expect(told(shut)).toEqual(['0 arrived', '1 stuck', '2 arrived']);
    expect(told(run(openTo(shut.game, 'all'), 20))).toEqual(['1 arrived']);
  });

  test.each([
    [26, 40],
    [36, 20],
  ])('that shuts on a unit from %i lets it out on that side', (from, to) => {
    // It is nearly through.
    const { game } = run(order(start([at(from, 20)], { map }), [0], { to: at(to, 20) }), 2);
    expect(Math.abs(unit(game, 0).x - 31)).toBeCloseTo(1);
    const { x, state } = unit(run(openTo(game, []), 10).game, 0);
    expect([Math.sign(x - 31), Math.abs(x - 31) > 1.5, state]).toEqual([
      Math.sign(from - 31),
      true,
      'stuck',
    ]);
  });
});

test('a crowd pushes nobody over a fence', () => {
  const steps = times(40, (y) => [at(29, y), at(30, y)]).flatMap(([from, to]) => [
    { from, to },
    { from: to, to: from },
  ]);
  const game = start([...times(60, () => at(29, 20)), ...block(40, at(10, 15))], {
    map: closeSteps(meadow, steps),
  });
  const watch = ({ units }) => expect(Math.max(...units.x)).toBeLessThan(29.5);
  expect(
    count(run(order(game, game.units.ids, { to: at(29, 20) }), 20, watch).events, 'arrived'),
  ).toBe(100);
});

test('a ledge is jumped down and not climbed', () => {
  const map = raiseGround(meadow, selectRect(meadow, { x: 30, y: 0, width: 30, height: 40 }), 20);
  const game = start([at(20, 10), at(40, 30)], { map, moves: { walker: { maxClimb: 1 } } });
  const sent = order(order(game, [0], { to: at(40, 10) }), [1], { to: at(20, 30) });
  expect(told(run(sent, 20))).toEqual(['0 stuck', '1 arrived']);
});

test('the castle is solid, and an order to go there ends beside it', () => {
  const castle = at(30, 20);
  const game = start([at(10, 20), at(10, 21)], { map: setCastle(meadow, castle) });
  expect(checkSite(game.map, { x: 31, y: 20, width: 1, height: 1 })).not.toBeNull();
  const sent = order(order(game, [0], { to: castle }), [1], { to: at(50, 20) });
  const next = run(sent, 30, (it) =>
    expect(roster(it).every((one) => isPassable(it.map, one))).toBe(true),
  );
  expect(told(next)).toEqual(['0 arrived', '1 arrived']);
  expect(distance(unit(next.game, 0), castle)).toBeLessThan(5);
});
