import {
  addUnits,
  advanceGame,
  changeUnits,
  createGame,
  findPath,
  findTargets,
  findUnits,
  fogStateAt,
  knownMap,
  paintTerrain,
  placeBuilding,
  placeChest,
  removeBuilding,
  removeUnits,
  selectRect,
  setUnitNumbers,
  Terrain,
  terrainAt,
  unitPathfinder,
  unitPoses,
  unitSlots,
  unitStates,
} from '@x/iso-map';
import { checksumGame, loadGame, saveGame } from '@x/iso-map/save';
import { describe, expect, test } from 'vitest';
import { fixture } from '../world/saved';
import { at, count, meadow, order, roster, run, start, unit } from './play';

const house = { kind: 'house', x: 12, y: 8, width: 2, height: 5 };
const build = (game, building) => ({ ...game, map: placeBuilding(game.map, building) });
const lake = paintTerrain(
  meadow,
  selectRect(meadow, { x: 20, y: 0, width: 20, height: 30 }),
  Terrain.Water,
);
const boat = {
  costs: Object.fromEntries(meadow.terrainTypes.map((_, i) => [i, i === Terrain.Water ? 1 : null])),
};

describe('nothing is stale', () => {
  test("a unit's pathfinder and its sight know of a house that was just spread in", () => {
    const game = start([at(10, 10), { x: 15, y: 10, side: 'enemy' }], { sight: {} });
    expect([...findTargets(game, { radius: 9 })]).toEqual([1, 0]);
    const built = build(game, { ...house, side: 'nobody' });
    expect(findPath(unitPathfinder(built, 0), unit(built, 0), at(15, 10)).cost).toBeGreaterThan(7);
    expect([...findTargets(built, { radius: 9 })]).toEqual([-1, -1]);
    expect(findUnits(built, { seenBy: 'player' })).toEqual([0]);
  });

  test('a unit that was just added sees, and new rules hold', () => {
    const game = start([at(50, 30), { x: 5, y: 5, side: 'enemy' }]);
    const joined = { ...game, units: addUnits(game.units, [{ x: 8, y: 5, speed: 1 }]) };
    expect([...findTargets(joined, { radius: Infinity })]).toEqual([1, 2, 1]);
    const allied = { ...joined, rules: { ...joined.rules, allies: [['player', 'enemy']] } };
    expect([...findTargets(allied, { radius: Infinity })]).toEqual([-1, -1, -1]);
  });
});

test('walkers, boats, fliers and giants share a roster, and move as they did after a save', () => {
  const moves = { boat, flier: { flies: true }, giant: { unitSize: 3 } };
  const units = [
    at(5, 5),
    { ...at(22, 5), moves: 'boat' },
    { ...at(5, 8), moves: 'flier' },
    { ...at(5, 15), moves: 'giant' },
  ];
  const sent = order(start(units, { map: lake, moves }), [0, 1, 2, 3], { to: at(50, 5) });
  const loaded = loadGame(saveGame(run(sent, 1).game));
  const { events } = run(loaded, 60, ({ map, units: { x, y } }) => {
    const isWet = (slot) => terrainAt(map, at(x[slot], y[slot])) === Terrain.Water;
    expect([0, 1, 3].map(isWet)).toEqual([false, true, false]);
  });
  expect(events.map((it) => `${it.unit} ${it.type}`)).toEqual([
    '2 arrived',
    '3 arrived',
    '0 arrived',
  ]);
});

test('ticks are whole, and units glide between them', () => {
  const sent = order(start([{ x: 5, y: 5, speed: 2 }]), [0], { to: at(30, 5) });
  const { game } = advanceGame(sent, { seconds: 1.025 });
  expect(game.tick).toBe(20);
  expect(game.units.x[0]).toBeCloseTo(7);
  const { x, headingX, headingY, states } = unitPoses(game);
  expect(x[0]).toBeCloseTo(6.95);
  expect([headingX[0], headingY[0], unitStates[states[0]]]).toEqual([1, 0, 'walking']);
});

test("the game's own numbers follow adding and removing, and are saved", () => {
  const game = start([at(1, 1), { x: 3, y: 1, health: 40 }, at(5, 1)], {
    numbers: { health: 100 },
  });
  const hurt = setUnitNumbers(game.units, {
    health: game.units.numbers.health.map((it) => it - 1),
  });
  const added = addUnits(removeUnits(hurt, [0]), [{ x: 9, y: 9, speed: 1 }]);
  const { units } = loadGame(
    saveGame({ ...game, units: changeUnits(added, [{ unit: 2, health: 7 }]) }),
  );
  expect([...units.numbers.health]).toEqual([39, 7, 100]);
  expect([...unitSlots(units, [3, 0, -1, 1])]).toEqual([2, -1, -1, 0]);
});

describe('fog keeps secrets', () => {
  const scout = start([at(10, 10), { x: 10, y: 12, side: 'enemy' }], {
    map: placeChest(meadow, { x: 8, y: 12, gold: 30 }),
  });
  const away = run(order(scout, [0], { to: at(50, 10) }), 20).game;
  const back = (game) => run(order(game, [0], { to: at(10, 10) }), 20).game;

  test('a side knows buildings, ground and chests as it last saw them, after a save too', () => {
    const map = paintTerrain(
      placeBuilding(away.map, { ...house, side: 'enemy' }),
      [at(7, 7)],
      Terrain.Road,
    );
    const { game, events } = run(order({ ...away, map }, [1], { nearest: 'chest' }), 5);
    expect(count(events, 'chest')).toBe(1);
    const facts = (it) => {
      const known = knownMap(it, 'player');
      return [
        known.buildings.length,
        known.blocked[10 * 60 + 12],
        terrainAt(known, at(7, 7)),
        known.chests.length,
      ];
    };
    expect(facts(game)).toEqual([0, 0, Terrain.Meadow, 1]);
    expect(facts(loadGame(saveGame(game)))).toEqual([0, 0, Terrain.Meadow, 1]);
    expect(facts(back(game))).toEqual([1, 1, Terrain.Road, 0]);
  });

  test('a razed building stands until it is seen to be gone', () => {
    const seen = run(build(scout, { ...house, side: 'enemy' }), 1).game;
    const gone = run(order(seen, [0], { to: at(50, 10) }), 20).game;
    const razed = { ...gone, map: removeBuilding(gone.map, house) };
    expect(knownMap(razed, 'player').buildings).toHaveLength(1);
    expect(knownMap(back(razed), 'player').buildings).toEqual([]);
  });

  test('unexplored ground and unseen units are in nothing that a side is told', () => {
    const game = start([at(5, 5), { x: 50, y: 35, side: 'enemy' }], { map: lake });
    expect(knownMap(game, 'player').terrain.includes(Terrain.Water)).toBe(false);
    expect([...unitPoses(game, { seenBy: 'player' }).ids]).toEqual([0]);
    expect(findUnits(game, { seenBy: 'enemy' })).toEqual([1]);
  });

  test('allies share their sight', () => {
    const units = [at(5, 5), { x: 50, y: 35, side: 'elves' }, { x: 52, y: 35, side: 'orcs' }];
    const game = start(units, { allies: [['player', 'elves']] });
    expect(fogStateAt(game.fogs.player, unit(game, 2))).toBe('visible');
    expect(fogStateAt(game.fogs.orcs, unit(game, 0))).toBe('unexplored');
  });
});

test('a checksum tells games apart by any of their parts', () => {
  const game = start([at(5, 5)], { numbers: { health: 9 }, data: { gold: 1 } });
  const others = [
    build(game, house),
    order(game, [0], { to: at(6, 5) }),
    { ...game, units: setUnitNumbers(game.units, { health: [8] }) },
    { ...game, data: { gold: 2 } },
    run(game, 0.05).game,
  ];
  expect(new Set([game, ...others].map(checksumGame)).size).toBe(6);
  expect(checksumGame(loadGame(saveGame(game)))).toBe(checksumGame(game));
});

test('a save of version 2 opens whole, and its groups go on in their own ways', () => {
  const loaded = loadGame(fixture('../game/groups-version-2.isogame'));
  expect([loaded.data, loaded.map.buildings[0].kind]).toEqual([{ gold: 7 }, 'inn']);
  const units = roster(run(loaded, 120).game);
  expect(
    units.map(({ x, y, moves, state }) => [Math.round(x), Math.round(y), moves, state]),
  ).toEqual([
    [20, 1, undefined, 'idle'],
    [20, 3, undefined, 'idle'],
    [20, 5, undefined, 'idle'],
    [28, 1, undefined, 'stuck'],
    [25, 15, 'boats', 'idle'],
    // Its least corner was sent to (24, 8).
    [25, 9, 'giants', 'idle'],
  ]);
  expect(units[0].formerMoves).toBe(3);
});

test('mistakes are named', () => {
  const game = start([at(5, 5)]);
  expect(() => start([{ x: 1, y: 1, moves: 'boat' }])).toThrow(/unit 0's moves.*walker.*boat/);
  expect(() => start([at(70, 1)])).toThrow('unit 0 is at (70, 1)');
  expect(() => knownMap(game, 'red')).toThrow(/side.*player.*red/);
  expect(() => run({ ...game, gold: 3 }, 1)).toThrow('gold');
  expect(() => advanceGame(game, { seconds: 1, onTick() {} })).toThrow("onTick's result");
  expect(() => createGame({ map: meadow, moves: { boat: { cost: {} } } })).toThrow('cost');
});

test('a save that lacks one of the numbers gets it, and keeps those that it has', () => {
  const units = [{ x: 1, y: 1, speed: 1, health: 40 }];
  const old = createGame({
    map: meadow,
    units,
    numbers: { health: 100 },
  });
  const loaded = loadGame(saveGame(old), { numbers: { health: 120, mana: 50 } });
  const { health, mana } = addUnits(loaded.units, [{ x: 2, y: 2, speed: 1 }]).numbers;
  expect([...health, ...mana]).toEqual([40, 120, 50, 50]);
  expect(() => loadGame(saveGame(old), { numbers: { mana: '5' } })).toThrow('numbers.mana');
});
