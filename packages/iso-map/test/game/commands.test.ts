import {
  advanceGame,
  applyCommand,
  buildingAt,
  createGame,
  createMap,
  describeUnit,
  paintTerrain,
  placeBuilding,
  placeChest,
  removeUnits,
  Terrain,
  terrainAt,
  unitPoses,
  unitPosition,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';

const field = createMap({ width: 60, height: 30 });
const hut = { kind: 'hut', x: 14, y: 14, width: 2, height: 2, side: 'enemy' };
const side = 'player';
const start = (map = field) =>
  createGame({
    map,
    units: [
      { x: 10, y: 10, speed: 4 },
      { x: 9, y: 10, speed: 4, attackRange: 3 },
      { x: 16, y: 10, speed: 4, side: 'enemy' },
      { x: 50, y: 10, speed: 4, side: 'enemy' },
    ],
  });
const later = (game) => advanceGame(game, { seconds: 12 }).game;
const apply = (game, command) =>
  applyCommand(game, JSON.parse(JSON.stringify({ side, ...command })));
function distance({ units }, unit, to) {
  const { x, y } = unitPosition(units, unit);
  return Math.hypot(x - to.x, y - to.y);
}

describe('an order', () => {
  test('takes a formation', () => {
    const units = Array.from({ length: 9 }, (_, i) => ({
      x: 5 + (i % 3),
      y: 14 + i / 3,
      speed: 4,
    }));
    const game = createGame({ map: field, units });
    const move = { type: 'move', units: [...game.units.ids], to: { x: 30, y: 15 } };
    const breadth = (formation) => {
      const { y } = later(apply(game, { ...move, formation }).game).units;
      return Math.round(Math.max(...y) - Math.min(...y));
    };
    expect([undefined, 'line', 'column'].map(breadth)).toEqual([2, 8, 0]);
  });

  test("moves the side's own units, passes over the dead, and refuses another's", () => {
    const game = start();
    const to = { x: 30, y: 25 };
    const without = { ...game, units: removeUnits(game.units, [1]) };
    const result = apply(without, { type: 'move', units: [0, 1, 2], to });
    expect(result.problems).toEqual(["Unit 2 is another side's"]);
    expect(distance(later(result.game), 0, to)).toBeLessThan(0.5);
    expect(unitPosition(later(result.game).units, 2)).toEqual({ x: 16, y: 10 });
  });

  test('for nobody changes nothing', () => {
    const game = start();
    for (const order of [
      { type: 'move', to: hut },
      { type: 'follow', target: 2 },
      { type: 'approach', to: hut },
    ]) {
      expect(later(apply(game, { ...order, units: [] }).game).units.x).toEqual(game.units.x);
    }
  });

  test('can be queued', () => {
    const first = apply(start(), { type: 'move', units: [0], to: { x: 10, y: 25 } }).game;
    const both = apply(first, { type: 'move', units: [0], to: { x: 2, y: 25 }, queue: true }).game;
    expect(unitPosition(advanceGame(both, { seconds: 2 }).game.units, 0).x).toBeCloseTo(10);
    expect(distance(later(both), 0, { x: 2, y: 25 })).toBeLessThan(0.5);
  });

  test('onto a chest takes it, whatever the formation', () => {
    const chest = { x: 10, y: 16, gold: 9 };
    const { game } = apply(start(placeChest(field, chest)), {
      type: 'move',
      units: [0, 1],
      to: chest,
    });
    expect(later(game).map.chests).toEqual([]);
  });

  test("follows to within each unit's own range, and only what is seen", () => {
    const game = later(apply(start(), { type: 'follow', units: [0, 1], target: 2 }).game);
    const quarry = unitPosition(game.units, 2);
    expect(distance(game, 0, quarry)).toBeLessThan(1);
    expect(distance(game, 1, quarry)).toBeGreaterThan(2);
    expect(distance(game, 1, quarry)).toBeLessThanOrEqual(3);
    // The dead and the unseen get the same answer, so that asking tells nothing.
    for (const target of [3, 99]) {
      const refused = apply(start(), { type: 'follow', units: [0], target });
      expect(refused.problems).toEqual(['That unit is out of sight']);
      expect(describeUnit(refused.game.units, 0).following).toBeUndefined();
    }
  });

  test('to a building ends beside it, facing it', () => {
    const game = later(
      apply(start(placeBuilding(field, hut)), { type: 'approach', units: [0], to: hut }).game,
    );
    const { x, y, headingX, headingY } = unitPoses(game);
    expect(
      buildingAt(game.map, { x: x[0] + 1.2 * headingX[0], y: y[0] + 1.2 * headingY[0] }),
    ).toEqual(hut);
  });
});

describe('works', () => {
  const wall = { from: { x: 7, y: 13 }, to: { x: 13, y: 13 } };

  test("belong to the command's side, whatever they say", () => {
    const { map } = apply(start(), { type: 'build', building: { ...hut, x: 11, y: 12 } }).game;
    expect(map.buildings).toEqual([{ ...hut, x: 11, y: 12, side }]);
  });

  test.each([
    [{ type: 'build', building: { ...hut, x: 30 } }, 'The hut would reach unexplored ground'],
    [
      { type: 'wall', wall: { ...wall, to: { x: 30, y: 13 } } },
      'The wall would reach unexplored ground',
    ],
    [
      { type: 'road', ...wall, to: { x: 30, y: 13 }, terrain: 5 },
      'The road would reach unexplored ground',
    ],
    [
      { type: 'build', building: { ...hut, x: 13, y: 13 } },
      'The hut would overlap the hut at (14, 14)',
    ],
    [{ type: 'build', building: { ...hut, x: 70 } }, 'The hut would lie off the map at (70, 14)'],
  ])('that cannot be done say why, and change nothing: %#', (command, problem) => {
    const game = start(placeBuilding(field, hut));
    expect(apply(game, command)).toEqual({ game, problems: [problem] });
  });

  test('a wall tells of its gaps, and a gate takes the place of its pieces', () => {
    const pond = paintTerrain(field, [{ x: 8, y: 13 }], Terrain.Water);
    const walled = apply(start(pond), { type: 'wall', wall });
    expect(walled.problems).toEqual(['The wall would stand on Water at (8, 13)']);
    const gate = { kind: 'gate', x: 10, y: 13, width: 2, height: 1, openTo: [side] };
    const { buildings } = apply(walled.game, { type: 'build', building: gate }).game.map;
    expect(buildings.map(({ kind, x }) => `${kind} ${x}`)).toEqual([
      'wall 7',
      'wall 9',
      'wall 12',
      'wall 13',
      'gate 10',
    ]);
    const stolen = apply(walled.game, {
      type: 'build',
      side: 'enemy',
      building: { ...gate, x: 12 },
    });
    expect(stolen.problems).toEqual(['The gate would overlap the wall at (12, 13)']);
  });

  test('a road goes round what is built', () => {
    const road = {
      type: 'road',
      from: { x: 12, y: 14 },
      to: { x: 14, y: 14 },
      terrain: Terrain.Road,
    };
    const { map } = apply(start(placeBuilding(field, hut)), road).game;
    expect([12, 13, 14].map((x) => terrainAt(map, { x, y: 14 }))).toEqual([5, 5, 0]);
  });
});

test.each([
  [{ type: 'dance' }, 'command.type must be'],
  [{ type: 'move', side: 'nobody', units: [0], to: hut }, 'command.side must be'],
  [{ type: 'move', units: [0], to: { x: -9, y: 0 } }, 'command.to'],
  [{ type: 'move', units: ['0'], to: hut }, 'each of command.units must be'],
  [{ type: 'follow', units: [0], target: 2, range: 9 }, 'command has no "range"'],
  [{ type: 'build' }, 'command.building'],
])('a command of the wrong shape throws: %#', (command, message) => {
  expect(() => apply(start(), command)).toThrow(message);
});
