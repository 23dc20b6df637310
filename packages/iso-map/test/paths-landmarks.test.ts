import {
  createMap,
  createPathfinder,
  findPath,
  isPrepared,
  preparePathfinder,
  setBlocked,
  Terrain,
  updatePathfinder,
} from '@x/iso-map';
import { describe, expect, test } from 'vitest';
import { createGame, mapKinds, unitKinds } from './paths-games';
import { distance, expectCheapest, rulesOf, within } from './paths-reference';

/** One corridor that winds to and fro, so that tiles side by side are far apart by any route. */
function serpentine(width, height) {
  const isWall = (x, y) => y % 4 === 3 && (y % 8 === 3 ? x > 2 : x < width - 3);
  const terrain = Array.from({ length: width * height }, (_, i) => {
    if (isWall(i % width, Math.floor(i / width))) return Terrain.Water;
    return i % 7 ? Terrain.Meadow : Terrain.Mountains;
  });
  return createMap({ width, height, terrain });
}

const maps = { ...mapKinds, winding: () => serpentine(97, 83) };
const cases = [
  ...Object.keys(unitKinds).map((unit, i) => [unit, Object.keys(mapKinds)[i % 3]]),
  ['walker', 'winding'],
  ['slow climber', 'winding'],
];

describe.each(cases)('prepared for exact routes, a %s on %s ground', (unitName, mapName) => {
  test('gets the routes of an unprepared one, at the costs of a plain Dijkstra, as buildings appear', () => {
    const unit = unitKinds[unitName];
    const game = createGame(maps[mapName](), 3, unit);
    for (let i = 0; unit.side && i < 40; i++) game.edit();
    let { map } = game;
    let prepared = preparePathfinder(createPathfinder(map, unit));
    for (let round = 0; round < 3; round++) {
      const plain = createPathfinder(map, unit);
      const from = game.tileOnMainland(plain);
      const rules = rulesOf(map, unit);
      const reachable = within(rules.costsFrom(from));
      for (let i = 0; i < 24; i++) {
        const [to, range] = [game.tile(), [0, 0, 1.5, 20][i % 4]];
        const path = findPath(prepared, from, to, { range });
        const ends = reachable.filter((tile) => distance(tile, to) <= range);
        expectCheapest(path, rules, from, ends);
        expect(path).toEqual(findPath(plain, from, to, { range }));
      }
      for (let i = 0; i < 5; i++) {
        map = setBlocked(map, Array.from({ length: 12 }, game.tile), true);
        prepared = updatePathfinder(prepared, map);
      }
      expect(isPrepared(prepared)).toBe(true);
    }
  });
});
