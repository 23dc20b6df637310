import {
  advanceGame,
  createGame,
  createMap,
  findTargets,
  findUnits,
  sendGroup,
  sendUnits,
  setUnitNumbers,
  unitPoses,
  unitSlots,
} from '@x/iso-map';
import { checksumGame, loadGame, saveGame } from '@x/iso-map/save';
import { expect, test } from 'vitest';
import { count, expectGrowth } from './growth';

/** Two sides, mingled, each of whose units follows the next. */
function battle(size, side = 200) {
  const recruits = Array.from({ length: size }, (_, i) => ({
    x: (i % 100) * 2,
    y: Math.floor(i / 100) * 2,
    speed: 2,
    side: i % 2 ? 'red' : 'blue',
  }));
  const map = createMap({ width: side, height: side });
  const game = createGame({ map, units: recruits, numbers: { health: 5 } });
  const orders = recruits.map((_, unit) => ({ unit, follow: unit ^ 1 }));
  return { ...game, units: sendUnits(game.units, orders) };
}

const CALLS = {
  advanceGame: (game) => advanceGame(game, { seconds: 0.2 }),
  findTargets: (game) => findTargets(game, { radius: Infinity, inSight: true }),
  findUnits: (game) => findUnits(game, { seenBy: 'red' }),
  unitPoses: (game) => unitPoses(game, { seenBy: 'red' }),
  unitSlots: ({ units }) => unitSlots(units, units.ids),
  setUnitNumbers: ({ units }) => setUnitNumbers(units, { health: units.x }),
  sendGroup: ({ units }) => sendGroup(units, units.ids, { to: { x: 100, y: 180 } }),
  checksumGame,
  'saveGame and loadGame': (game) => loadGame(saveGame(game)),
};
const battles = new Map([800, 6400].map((size) => [size, battle(size)]));

test.each(Object.entries(CALLS))('%s grows with the units', (_, call) =>
  expectGrowth((size) => () => call(battles.get(size)), { sizes: [800, 6400] }),
);

test('a tick takes about as many steps on any map', async () => {
  const steps = [];
  for (const side of [200, 1600]) {
    const { game } = advanceGame(battle(400, side), { seconds: 0.05 });
    steps.push((await count(() => advanceGame(game, { seconds: 0.2 }))).steps);
  }
  expect(steps[1]).toBeLessThan(1.5 * steps[0]);
});

test('a unit that a body keeps a hair from its waypoint takes few steps', async () => {
  const units = [
    { x: 5 - 1e-7, y: 5, speed: 2 },
    { x: 5.6 - 1e-7, y: 5, speed: 0, side: 'red' },
  ];
  const game = createGame({ map: createMap({ width: 20, height: 20 }), units });
  const sent = { ...game, units: sendUnits(game.units, [{ unit: 0, route: [{ x: 5, y: 5 }] }]) };
  expect((await count(() => advanceGame(sent, { seconds: 0.05 }))).steps).toBeLessThan(20_000);
});

test('a tick of a game at rest costs the same with any number of units', () =>
  expectGrowth(
    (size) => {
      const { game } = advanceGame(battles.get(size), { seconds: 5 });
      return () => advanceGame(game, { seconds: 1 });
    },
    { sizes: [800, 6400], exponent: 0 },
  ));
