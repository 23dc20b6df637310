import {
  createPathfinder,
  describeUnit,
  findPath,
  paintTerrain,
  placeBuilding,
  placeChest,
  removeBuilding,
  selectRect,
  setBlocked,
  Terrain,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { at, field } from './field';
import { eventTypes, play, startGame } from './play';

const line = selectRect(field, { x: 20, y: 0, width: 1, height: 30 });
const hall = { kind: 'hall', x: 17, y: 8, width: 3, height: 5 };

describe.each([
  ['wall', setBlocked(field, line, true)],
  ['river', paintTerrain(field, line, Terrain.Water)],
])('built over beside a %s from edge to edge', (_, divided) => {
  const map = placeChest(divided, { x: 21, y: 10, gold: 30 });

  test.each([0, 1])('after %i seconds, a unit leaves on its own side', (seconds) => {
    const game = play(startGame(map, [at(19, 10)]), seconds);
    const watch = (_, { units }) => expect(units.x[0]).toBeLessThan(19.5);
    const later = play({ ...game, map: placeBuilding(map, hall) }, 10, { watch });
    expect(describeUnit(later.units, 0).state).toBe('idle');
    expect(later.events).toEqual([]);
  });

  test('a route from under the building does not cross', () => {
    const pathfinder = createPathfinder(placeBuilding(map, hall));
    expect(findPath(pathfinder, at(19, 10), at(25, 10))).toBeNull();
    expect(findPath(pathfinder, at(19, 10), at(5, 10))).not.toBeNull();
  });
});

test('a unit whose whole yard is built over is stuck, until the building goes', () => {
  const yard = { x: 10, y: 10, width: 3, height: 3 };
  const block = setBlocked(field, selectRect(field, { x: 9, y: 9, width: 5, height: 5 }), true);
  const map = setBlocked(block, selectRect(field, yard), false);
  const game = play(startGame(map, [at(11, 11)]), 1);
  const covered = play({ ...game, map: placeBuilding(map, { kind: 'hall', ...yard }) }, 5);
  expect(describeUnit(covered.units, 0)).toMatchObject({ x: 11, y: 11, state: 'stuck' });
  expect(eventTypes(covered)).toEqual(['stuck']);
  const freed = play({ ...covered, map: removeBuilding(covered.map, yard) }, 1);
  expect(describeUnit(freed.units, 0).state).toBe('idle');
});
