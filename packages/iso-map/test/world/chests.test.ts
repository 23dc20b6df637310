import {
  chestAt,
  collectChest,
  collectChestsAlong,
  placeChest,
  removeChest,
  setBlocked,
} from '@x/iso-map';
import { expect, test } from 'vitest';
import { allTiles, drawnMap } from './plain';

const at = (x, gold) => ({ x, y: 0, ...(gold !== undefined && { gold }) });
const bare = setBlocked(drawnMap('.fs.~T.'), [at(6)], true);
const chests = [at(0, 21), at(1, 55), at(2, 100)];
const map = chests.reduce(placeChest, bare);

test('a chest is placed, found and removed', () => {
  expect([chestAt(map, at(1)), chestAt(map, at(3))]).toEqual([chests[1], null]);
  expect(removeChest(map, at(1)).chests).toEqual([chests[0], chests[2]]);
  expect(removeChest(map, at(3))).toBe(map);
});

test.each([
  [at(0, 20), /another chest/],
  [at(4, 20), /Water/],
  [at(5, 20), /Town/],
  [at(6, 20), /blocked/],
  [at(7, 20), /chest must be a tile/],
  [at(3, 20.5), /chest\.gold/],
])('a chest %j is refused', (chest, message) => {
  expect(() => placeChest(map, chest)).toThrow(message);
});

test('a chest is picked up once, and the old map keeps it', () => {
  const haul = collectChest(map, at(1));
  expect(haul).toEqual({ gold: 55, chests: [chests[1]], map: removeChest(map, at(1)) });
  expect(haul.map.terrain).toBe(map.terrain);
  expect(map.chests).toEqual(chests);
  const again = collectChest(haul.map, at(1));
  expect(again.gold).toBe(0);
  expect(again.map).toBe(haul.map);
});

test('a path picks up its chests in order, once each', () => {
  const haul = collectChestsAlong(
    map,
    [3, 2, 1, 2].map((x) => at(x)),
  );
  expect(haul).toMatchObject({
    gold: 155,
    chests: [chests[2], chests[1]],
    map: { chests: [chests[0]] },
  });
});

test('Treasure Sense adds half, rounded down for each chest', () => {
  expect(collectChestsAlong(map, allTiles(map), { treasureSense: true }).gold).toBe(31 + 82 + 150);
  expect(collectChest(map, at(2), { treasureSense: true, treasureBonus: 0.29 }).gold).toBe(129);
  expect(collectChest(map, at(2), { treasureBonus: 1 }).gold).toBe(100);
});

test('bad arguments are named', () => {
  expect(() => collectChest(map, at(-0.6))).toThrow(/tile/);
  expect(() => collectChestsAlong(map, [at(9)])).toThrow(/tiles/);
  expect(() => collectChest(map, at(0), { treasureBonus: -1 })).toThrow(/treasureBonus/);
});
