import {
  advanceGame,
  createCamera,
  createGame,
  createMap,
  locateTile,
  placeBuilding,
  sendUnits,
} from '@x/iso-map';
import { createGameView } from '@x/iso-map-pixi';
import { Texture, TextureSource } from 'pixi.js';
import { expect, test, vi } from 'vitest';

// PixiJS reads this as it loads, and Node has had it only since version 21.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const map = createMap({ width: 61, height: 61 });
const camera = createCamera({ width: 1600, height: 900, center: { x: 30, y: 30 }, zoom: 0.2 });
const texture = new Texture({ source: new TextureSource({ width: 64, height: 128 }) });
const units = { pawn: { animations: { idle: [texture] } } };
const pawn = (x, y, more = {}) => ({ x, y, speed: 2, kind: 'pawn', ...more });
const game = createGame({
  map,
  moves: { flier: { flies: true } },
  units: [
    pawn(20, 30),
    pawn(24, 30, { side: 'enemy' }),
    pawn(40, 30, { side: 'enemy' }),
    pawn(20, 34, { moves: 'flier' }),
  ],
});
const at = (x, y, up = 10) => {
  const foot = locateTile(map, camera, { x, y });
  return { x: foot.x, y: foot.y - up };
};
function show(scene) {
  const view = createGameView({ game, units });
  view.update({ game, camera, ...scene });
  return view;
}
const everyone = (view) => view.unitsIn({ x: 1600, y: 900 }, { x: 0, y: 0 });

test('a side can pick only the units that it sees, and a spectator all', () => {
  expect([undefined, 'enemy', null].map((side) => everyone(show({ side })))).toEqual([
    [0, 1, 3],
    [0, 1, 2, 3],
    [0, 1, 2, 3],
  ]);
  expect(show().pick(at(24, 30))).toEqual({ kind: 'unit', thing: 1, tile: { x: 24, y: 30 } });
  expect(show().pick(at(40, 30))).toBeNull();
  expect(show().tileAt(at(40, 30, 0))).toEqual({ x: 40, y: 30 });
});

test('a flier is picked in the air, and not at its shadow', () => {
  expect([0, 66].map((up) => show().pick(at(20, 34, up)).kind)).toEqual(['ground', 'unit']);
});

test('a unit is picked where it is drawn, between two ticks', () => {
  const slow = createGame({ map, units: [pawn(20, 30, { speed: 4 })], ticksPerSecond: 1 });
  const sent = { ...slow, units: sendUnits(slow.units, [{ unit: 0, to: { x: 40, y: 30 } }]) };
  const view = show({ game: advanceGame(sent, { seconds: 1.5 }).game });
  expect([20, 22, 24].map((x) => view.pick(at(x, 30)).kind)).toEqual(['ground', 'unit', 'ground']);
});

test('an edit shows at once, with no tick between', () => {
  const tower = { kind: 'tower', x: 44, y: 30, width: 2, height: 2 };
  const view = createGameView({ game, units, art: { buildings: { tower: texture } } });
  view.update({ game: { ...game, map: placeBuilding(game.map, tower) }, camera });
  expect(everyone(view)).toContain(2);
});

test.each([
  [{ game: map }, 'game must be what createGame gives'],
  [{ map }, 'options has no "map"'],
  [{ units: { pawn: 'wizard' } }, 'units.pawn must be'],
  [
    { units: { pawn: { animations: { walking: [texture] } } } },
    'units.pawn.animations.idle must be',
  ],
  [
    { units: { pawn: { animations: { idle: { up: [texture] } } } } },
    'each key of units.pawn.animations.idle',
  ],
  [{ units: { pawn: { animations: { idle: [] } } } }, 'units.pawn.animations.idle must be a list'],
  [
    { units: { pawn: { animations: { idle: [texture], walking: undefined } } } },
    'units.pawn.animations.walking',
  ],
  [{ units: { pawn: { ...units.pawn, span: -1 } } }, 'units.pawn.span must be'],
  [{ bar: { value: 'mana' } }, 'bar.value must be'],
  [{ animate: 'idle' }, 'animate must be a function'],
])('a mistake in the options is named: %#', (options, message) => {
  expect(() => createGameView({ game, ...options })).toThrow(message);
});

test.each([
  [{ side: 'nobody' }, 'side must be'],
  [{ selected: new Set([0]) }, 'selected must be'],
  [{ selected: ['0'] }, 'each of selected must be'],
  [{ camera: undefined }, /^camera/],
  [{ fog: null }, 'scene has no "fog"'],
])('a mistake in a scene is named, and the last one stays: %#', (mistake, message) => {
  const view = show();
  expect(() => view.update({ game, camera, ...mistake })).toThrow(message);
  expect(everyone(view)).toEqual([0, 1, 3]);
});
