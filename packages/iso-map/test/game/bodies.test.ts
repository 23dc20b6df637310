import { removeUnits } from '@x/iso-map';
import { expect, test } from 'vitest';
import { distance } from '../world/plain';
import {
  all,
  at,
  block,
  count,
  meadow,
  order,
  roster,
  run,
  start,
  times,
  unit,
  wall,
} from './play';

const gap = wall(
  wall(meadow, { x: 30, y: 0, width: 2, height: 40 }),
  { x: 30, y: 20, width: 2, height: 1 },
  false,
);

test('two giants keep their radii apart', () => {
  const giants = times(2, () => ({ x: 20, y: 20, moves: 'giant' }));
  const { game } = run(start(giants, { moves: { giant: { unitSize: 3 } } }), 3);
  expect(distance(...roster(game))).toBeGreaterThan(2.4);
});

test('two guards hold a gap against a crowd, which passes once they are gone', () => {
  const guards = [19.8, 20.2].map((y, i) => ({ x: 30 + i, y, side: 'enemy' }));
  const game = start([...guards, ...block(150, { x: 2, y: 12, width: 10 })], { map: gap });
  const sent = order(order(game, [0, 1], { hold: true }), all(game).slice(2), { to: at(50, 20) });
  const held = run(sent, 40, ({ units }) =>
    expect(Math.max(...units.x.slice(2))).toBeLessThan(31),
  ).game;
  expect(roster(held).slice(0, 2)).toMatchObject(guards);
  const { events } = run({ ...held, units: removeUnits(held.units, [0, 1]) }, 60);
  expect(count(events, 'arrived')).toBe(150);
});

test('a walker goes round a line of guards, and a flier over it', () => {
  const guards = times(41, (i) => ({ x: 30, y: 8 + i * 0.6, side: 'enemy' }));
  const game = start([at(20, 20), { x: 20, y: 20, moves: 'flier' }, ...guards], {
    moves: { flier: { flies: true } },
  });
  const sent = order(order(game, all(game), { hold: true }), [0, 1], { to: at(40, 20) });
  const { events } = run(sent, 30, (it) => {
    expect(Math.min(...guards.map((guard) => distance(guard, unit(it, 0))))).toBeGreaterThan(0.599);
    expect(unit(it, 1).y).toBe(20);
  });
  expect(events).toEqual([1, 0].map((id) => ({ type: 'arrived', unit: id })));
});

test('friends never jam a gap, even those who hold it', () => {
  const game = start([at(30, 20), ...block(40, at(10, 16)), ...block(40, at(45, 16))], {
    map: gap,
  });
  const sent = order(
    order(order(game, [0], { hold: true }), all(game).slice(1, 41), { to: at(52, 20) }),
    all(game).slice(41),
    { to: at(8, 20) },
  );
  expect(count(run(sent, 40).events, 'arrived')).toBe(80);
});
