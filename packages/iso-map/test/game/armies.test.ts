import {
  createMap,
  createOccluders,
  findTargets,
  findUnits,
  fogStateAt,
  hasLineOfSight,
  paintTerrain,
  placeBuilding,
  placeChest,
  removeUnits,
  selectBrush,
  selectRect,
  sendGroup,
  sendUnits,
  Terrain,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { allTiles, distance } from '../world/plain';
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

const orderAll = (game, goal) => order(game, all(game), goal);
const pairs = (units) => units.flatMap((a, i) => units.slice(0, i).map((b) => distance(a, b)));

describe('range', () => {
  test('all who arrive are within it', () => {
    const { game, events } = run(
      orderAll(start(block(20, at(2, 18))), { to: at(40, 20), range: 6 }),
      30,
    );
    expect(count(events, 'arrived')).toBe(20);
    for (const it of roster(game)) expect(distance(it, at(40, 20))).toBeLessThanOrEqual(6);
  });

  test('those for whom there is no room wait, say so, and move up when there is', () => {
    const { game, events } = run(
      orderAll(start(block(60, at(2, 10))), { to: at(40, 20), range: 1.5 }),
      40,
    );
    const inside = roster(game).filter((it) => it.state === 'idle');
    for (const it of inside) expect(distance(it, at(40, 20))).toBeLessThanOrEqual(1.5);
    expect(count(events, 'arrived')).toBe(inside.length);
    expect(roster(game).filter((it) => it.state === 'waiting')).toHaveLength(60 - inside.length);
    expect(count(events, 'waiting')).toBeGreaterThanOrEqual(60 - inside.length);
    const units = removeUnits(
      game.units,
      all(game).filter((id) => unit(game, id).state === 'idle'),
    );
    expect(count(run({ ...game, units }, 10).events, 'arrived')).toBeGreaterThan(inside.length / 2);
  });

  test('attackers spread round a building', () => {
    const fort = { kind: 'fort', x: 35, y: 18, width: 4, height: 4, side: 'enemy' };
    const game = start(block(40, at(2, 16)), { map: placeBuilding(meadow, fort) });
    const units = roster(run(orderAll(game, { to: fort, range: 1 }), 40).game);
    const gap = ({ x, y }) =>
      Math.hypot(Math.max(Math.abs(x - 36.5) - 2, 0), Math.max(Math.abs(y - 19.5) - 2, 0));
    expect(units.filter((it) => gap(it) <= 1)).toHaveLength(40);
    expect(units.filter(({ x }) => x > 38.5).length).toBeGreaterThan(0);
  });
});

test('walkers walk on while the search for a new order waits its turn', () => {
  const game = run(
    orderAll(start(block(100, at(2, 2)), { searchBudget: 1000 }), { to: at(55, 35) }),
    6,
  ).game;
  const next = run(orderAll(game, { to: at(55, 2) }), 0.05).game;
  expect(roster(next).filter((it, i) => it.x !== game.units.x[i])).toHaveLength(100);
});

describe('following', () => {
  test.each([0, 1])('a faster chaser in slot %i stays in range, and tells of it once', (chaser) => {
    const units = [
      { x: 5, y: 20, speed: 2 },
      { x: 10, y: 20, speed: 1, side: 'enemy' },
    ];
    const game = start(chaser ? units.toReversed() : units);
    const sent = order(order(game, [chaser], { follow: 1 - chaser, range: 1 }), [1 - chaser], {
      to: at(59, 30),
    });
    const caught = run(sent, 5);
    const later = run(caught.game, 30, (it) =>
      expect(distance(...roster(it))).toBeLessThanOrEqual(1),
    );
    expect([...caught.events, ...later.events]).toEqual([{ type: 'arrived', unit: chaser }]);
    const alone = { ...later.game, units: removeUnits(later.game.units, [1 - chaser]) };
    expect(run(alone, 1).events).toEqual([{ type: 'gone', unit: chaser }]);
  });

  test('an archer who must see its quarry goes round a wall', () => {
    const map = wall(meadow, { x: 20, y: 14, width: 1, height: 13 });
    const game = start([at(18, 20), { x: 22, y: 20, side: 'enemy' }], { map });
    const [archer, quarry] = roster(
      run(order(game, [0], { follow: 1, range: 6, inSight: true }), 20).game,
    );
    expect(archer.state).toBe('near');
    expect(hasLineOfSight(createOccluders(map), archer, quarry)).toBe(true);
  });
});

describe('a crowd comes to complete rest within two seconds', () => {
  function expectRest(game) {
    expect(run(game, 1).game.units).toBe(game.units);
  }

  test.each([200, 1000])('of the last of %i arriving', (size) => {
    const map = createMap({ width: 120, height: 80 });
    let game = orderAll(start(block(size, { x: 2, y: 20, width: 32 }), { map }), {
      to: at(90, 40),
    });
    for (let arrived = 0; arrived < size && game.tick < 2000; ) {
      const next = run(game, 0.05);
      [game, arrived] = [next.game, arrived + count(next.events, 'arrived')];
    }
    expectRest(run(game, 2).game);
    expect(Math.max(...roster(game).map((it) => distance(it, at(90, 40))))).toBeLessThan(
      Math.sqrt(size) / 2,
    );
  });

  test('in a yard that is too small', () => {
    const map = wall(
      wall(meadow, { x: 9, y: 9, width: 5, height: 5 }),
      { x: 10, y: 10, width: 3, height: 3 },
      false,
    );
    expectRest(
      run(
        start(
          times(30, () => at(11, 11)),
          { map },
        ),
        2,
      ).game,
    );
  });
});

describe('a group', () => {
  const squad = block(16, { x: 3, y: 18, width: 4 }).map((it, i) => ({
    ...it,
    speed: 2 + (i % 3),
  }));
  const march = (game, options) => ({ ...game, units: sendGroup(game.units, all(game), options) });
  const extent = (list) => Math.max(...list) - Math.min(...list);

  test.each([
    ['block', 3, 3],
    ['line', 0, 15],
    ['column', 15, 0],
  ])('keeps together and arrives as a %s', (formation, along, across) => {
    const sent = march(start(squad), { to: at(45, 20), formation });
    const { game, events } = run(sent, 30, (it) =>
      expect(extent(it.units.x)).toBeLessThan(along + 4),
    );
    expect(count(events, 'arrived')).toBe(16);
    expect(Math.min(...pairs(roster(game)))).toBeGreaterThan(0.57);
    expect([game.units.x, game.units.y].map((it) => Math.round(extent(it)))).toEqual([
      along,
      across,
    ]);
  });

  test('that is sent into a lake goes to the shore', () => {
    const map = paintTerrain(meadow, selectBrush(meadow, at(45, 20), 8), Terrain.Water);
    const { game, events } = run(march(start(squad, { map }), { to: at(43, 20) }), 40);
    expect(count(events, 'arrived')).toBe(16);
    for (const it of roster(game)) expect(distance(it, at(36, 20))).toBeLessThan(6);
  });
});

describe('other orders', () => {
  test('the nearest is the cheapest to reach', () => {
    const woods = paintTerrain(
      wall(meadow, { x: 12, y: 0, width: 1, height: 40 }),
      [at(13, 5), at(2, 30)],
      Terrain.Forest,
    );
    const map = placeChest(placeChest(woods, { x: 14, y: 6, gold: 20 }), { x: 1, y: 20, gold: 20 });
    const orders = [{ terrain: Terrain.Forest }, 'chest', [at(13, 7), at(1, 1)]].map(
      (nearest, id) => ({ unit: id, nearest }),
    );
    const game = start(block(3, { x: 10, y: 5, width: 1 }), { map });
    const { game: later } = run({ ...game, units: sendUnits(game.units, orders) }, 20);
    expect(roster(later).map(({ x, y }) => at(Math.round(x), Math.round(y)))).toEqual([
      at(2, 30),
      at(1, 20),
      at(1, 1),
    ]);
  });

  test('workers who find the nearest tile taken spread along the shore', () => {
    const map = paintTerrain(
      meadow,
      selectRect(meadow, { x: 40, y: 0, width: 9, height: 40 }),
      Terrain.Water,
    );
    const workers = start(
      times(30, (x) => at(x, 20)),
      { map },
    );
    const { game, events } = run(
      orderAll(workers, { nearest: { terrain: Terrain.Water }, range: 1.5 }),
      30,
    );
    expect(count(events, 'arrived')).toBe(30);
    expect(Math.min(...game.units.x)).toBeGreaterThanOrEqual(38.5);
  });

  test('explorers part ways, and leave nothing unexplored', () => {
    const sent = orderAll(start(block(4, { x: 30, y: 20, width: 2 })), { explore: true });
    expect(Math.min(...pairs(roster(run(sent, 3).game)))).toBeGreaterThan(5);
    const { game, events } = run(sent, 200);
    expect(
      allTiles(meadow).filter((it) => fogStateAt(game.fogs.player, it) === 'unexplored'),
    ).toEqual([]);
    expect(count(events, 'arrived')).toBe(4);
  });

  test('queued orders are carried out in turn', () => {
    const first = order(start([at(5, 5)]), [0], { to: at(10, 5) });
    const sent = order(order(first, [0], { to: at(10, 10), queue: true }), [0], {
      hold: true,
      queue: true,
    });
    const { game, events } = run(sent, 10, ({ units: { x, y } }) =>
      expect(x[0] === 10 || y[0] === 5).toBe(true),
    );
    expect([count(events, 'arrived'), unit(game, 0)]).toMatchObject([
      2,
      { x: 10, y: 10, state: 'holding' },
    ]);
  });
});

test('units are found by rectangle and side, and buildings seek and are sought by their edges', () => {
  const tower = { kind: 'tower', x: 10, y: 10, width: 2, height: 2 };
  const game = start(
    [at(5, 10), { x: 15, y: 10, side: 'enemy' }, { x: 17, y: 10, side: 'enemy' }],
    { map: placeBuilding(meadow, tower) },
  );
  expect(findUnits(game, { rect: { x: 0, y: 0, width: 16, height: 20 } })).toEqual([0, 1]);
  expect(findUnits(game, { side: 'enemy' })).toEqual([1, 2]);
  expect([...findTargets(game, { radius: 3.5, from: 'buildings' })]).toEqual([1]);
  expect([...findTargets(game, { radius: 3.5, among: 'buildings' })]).toEqual([-1, 0, -1]);
});
