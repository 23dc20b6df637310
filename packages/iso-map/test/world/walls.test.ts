import {
  changeBuilding,
  checkSite,
  closeSteps,
  createMap,
  createPathfinder,
  findCutOff,
  findPath,
  isPassable,
  listClosedSteps,
  openSteps,
  paintTerrain,
  placeBuilding,
  placeChest,
  placeStronghold,
  placeWall,
  raiseGround,
  removeBuilding,
  removeStronghold,
  scatterChests,
  scatterStrongholds,
  selectRect,
  setBlocked,
  setCastle,
  Terrain,
} from '@x/iso-map';
import { applyPatch, diffMaps, invertPatch } from '@x/iso-map/patch';
import { decodeMap, encodeMap } from '@x/iso-map/save';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeLandmarksSolid } from '../../src/edits/landmarks';
import { rulesOf } from '../paths-reference';
import { scenes } from '../paths-scenes';
import { allTiles } from './plain';
import { fixture, refusal } from './saved';

const at = (x, y) => ({ x, y });
const field = createMap({ width: 30, height: 30 });
const kingdom = placeChest(setCastle(field, at(10, 10)), { ...at(25, 25), gold: 1 });

describe('a wall', () => {
  test('lets nothing through at any slope, and lists its pieces in order', () => {
    for (const [from, to] of [0, 7, 29].map((y) => [at(29, y), at(0, 29 - y)])) {
      const { map, placed, refused } = placeWall(field, { from, to, side: 'red' });
      expect(refused).toEqual([]);
      expect([placed[0], placed.at(-1)]).toMatchObject([
        { ...from, kind: 'wall', side: 'red' },
        to,
      ]);
      expect(map).toEqual(placed.reduce((it, piece) => placeBuilding(it, piece), field));
      expect(findPath(createPathfinder(map), at(15, 0), at(15, 29))).toBeNull();
    }
  });

  test('says which pieces could not stand, why, and whether that leaves a gap', () => {
    const map = paintTerrain(kingdom, [at(23, 25)], Terrain.Water);
    const { placed, refused } = placeWall(map, { from: at(22, 25), to: at(26, 25) });
    expect(placed.map(({ x }) => x)).toEqual([22, 24, 26]);
    expect(refused).toMatchObject([
      { x: 23, problem: { reason: 'water' }, isGap: false },
      { x: 25, problem: { reason: 'chest' }, isGap: true },
    ]);
  });

  test('closes a ring only if the ring has a gate', () => {
    const corners = [at(5, 5), at(15, 5), at(15, 15), at(5, 15)];
    const ring = (start) =>
      corners.reduce(
        ({ map, gaps }, from, i) => {
          const laid = placeWall(map, { from, to: corners[(i + 1) % 4] });
          return { map: laid.map, gaps: [...gaps, ...laid.refused.filter((it) => it.isGap)] };
        },
        { map: start, gaps: [] },
      );
    const open = ring(kingdom);
    expect(open.gaps).toMatchObject([{ ...at(5, 6), problem: { reason: 'cuts-off' } }]);
    const gate = { kind: 'gate', ...at(5, 6), width: 1, height: 1, openTo: ['red'] };
    expect(checkSite(open.map, gate, { side: 'blue' }).reason).toBe('cuts-off');
    const { map, gaps } = ring(placeBuilding(kingdom, gate));
    expect([gaps, checkSite(open.map, gate)]).toEqual([[], null]);
    const lost = (side) => findCutOff(map, { side }).chests.length;
    expect([undefined, 'red', 'blue', null].map(lost)).toEqual([0, 0, 1, 1]);
  });
});

describe('among gates, closed steps and cliffs', () => {
  const forAll = (check) =>
    fc.assert(
      fc.property(scenes, ({ map, from, goals, unit: { side = null, maxClimb, maxDrop } }) => {
        if (isPassable(map, from)) check(map, from, { side, maxClimb, maxDrop }, goals);
      }),
      { numRuns: 200 },
    );

  test('findCutOff agrees with a plain Dijkstra', () => {
    forAll((map, from, rules) => {
      const chests = allTiles(map).map((tile) => ({ ...tile, gold: 1 }));
      const costs = rulesOf(map, rules).costsFrom(from);
      expect(findCutOff({ ...map, chests }, { from, ...rules }).chests).toEqual(
        chests.filter((_, i) => costs[i].cost === Infinity),
      );
    });
  });

  test('a site is refused just when it would cut a chest off', () => {
    forAll((ground, from, rules, sites) => {
      const isSite = (tile) => [from, ...sites].some(({ x, y }) => x === tile.x && y === tile.y);
      const chests = allTiles(ground).flatMap((it) => (isSite(it) ? [] : { ...it, gold: 1 }));
      const map = { ...ground, chests };
      const lost = (it) => findCutOff(it, { from, ...rules }).chests.length;
      for (const tile of sites.filter((it) => isPassable(map, it))) {
        const hut = { kind: 'hut', ...tile, width: 1, height: 1 };
        const cuts = lost(placeBuilding(map, hut)) > lost(map);
        expect(checkSite(map, hut, { from, ...rules })?.reason).toBe(cuts ? 'cuts-off' : undefined);
      }
    });
  });

  test('saves and patches carry the map whole', () => {
    forAll((map) => {
      const blank = createMap({ width: map.width, height: map.height });
      const patch = diffMaps(blank, map);
      expect([decodeMap(encodeMap(map)), applyPatch(blank, patch)]).toEqual([map, map]);
      expect(applyPatch(map, invertPatch(patch))).toEqual(blank);
    });
  });
});

describe('closed steps', () => {
  const steps = [
    { from: at(1, 1), to: at(1, 0) },
    { from: at(2, 1), to: at(3, 1) },
  ];
  const fenced = closeSteps(field, steps);

  test('are listed, and leave no trace once they are open again', () => {
    expect(listClosedSteps(fenced)).toEqual(steps);
    expect(closeSteps(fenced, steps)).toBe(fenced);
    expect(openSteps(fenced, steps)).toStrictEqual(field);
  });

  test('must join edge neighbours on the map', () => {
    expect(() => closeSteps(field, [{ from: at(1, 1), to: at(2, 2) }])).toThrow(/edge neighbour/);
    expect(() => closeSteps(field, [{ from: at(0, 0), to: at(-1, 0) }])).toThrow(/to, in each/);
    const closedSteps = fenced.closedSteps.with(0, 4);
    expect(refusal(() => encodeMap({ ...field, closedSteps })).path).toBe('closedSteps[0]');
  });

  test('keep scattered chests on this side', () => {
    const fence = selectRect(field, { x: 14, y: 0, width: 1, height: 30 });
    const map = closeSteps(
      setCastle(field, at(1, 1)),
      fence.map((from) => ({ from, to: at(15, from.y) })),
    );
    expect(findCutOff(scatterChests(map, { seed: 1, count: 40 })).chests).toEqual([]);
  });
});

test("a gate's sides must be a list", () => {
  const gate = { kind: 'gate', ...at(1, 1), width: 1, height: 1 };
  expect(() => placeBuilding(field, { ...gate, openTo: 'red' })).toThrow(/building.openTo/);
  expect(() => changeBuilding(placeBuilding(field, gate), gate, { openTo: [1] })).toThrow(/openTo/);
});

test('a map of version 2 and a patch of version 1 open', () => {
  const small = createMap({ width: 5, height: 4 });
  const hut = { kind: 'hut', x: 1, y: 1, width: 2, height: 1 };
  const hill = raiseGround(placeBuilding(small, hut), [at(4, 3)], 9);
  const patch = fixture('version-1.isopatch');
  expect([decodeMap(fixture('version-2.isomap')), applyPatch(small, patch)]).toEqual([hill, hill]);
  expect(applyPatch(hill, invertPatch(patch))).toEqual(small);
});

describe('solid landmarks', () => {
  const solid = makeLandmarksSolid(placeStronghold(kingdom, at(22, 8)));
  const square = (x, y, side) => selectRect(field, { x, y, width: side, height: side });
  const blockedOf = (map) => new Set(allTiles(map).filter((tile) => !isPassable(map, tile)));
  const [castle, keep] = [square(8, 8, 5), square(19, 5, 7)];

  test('block the castle and each keep, and cut nothing off', () => {
    expect(blockedOf(solid)).toEqual(new Set([...castle, ...keep]));
    expect(makeLandmarksSolid(solid)).toBe(solid);
    expect(solid.buildings).toEqual([]);
    expect(findCutOff(solid)).toMatchObject({ chests: [], strongholds: [] });
    expect(checkSite(solid, { x: 12, y: 12, width: 2, height: 2 }).message).toMatch(/the castle/);
    expect(() => setBlocked(solid, [at(22, 8)], false)).toThrow(/clear the keep/);
  });

  test('follow their edits, after a save and a patch too', () => {
    for (const map of [decodeMap(encodeMap(solid)), applyPatch(field, diffMaps(field, solid))]) {
      expect(blockedOf(setCastle(map, at(11, 10)))).toEqual(new Set([...square(9, 8, 5), ...keep]));
      expect(blockedOf(setCastle(removeStronghold(map, at(22, 8)), null)).size).toBe(0);
      expect(blockedOf(placeStronghold(map, { ...at(3, 25), size: 3 })).size).toBe(25 + 49 + 9);
      const more = scatterStrongholds(map, { seed: 1, count: 1, size: 3, spacing: 9 });
      expect(blockedOf(more).size).toBe(25 + 49 + 9);
      expect(() => setCastle(map, at(24, 24))).toThrow(/cover the chest/);
    }
  });

  test('stay when a building that covered one goes', () => {
    const covered = placeBuilding(kingdom, { kind: 'hall', x: 10, y: 10, width: 6, height: 6 });
    expect(blockedOf(removeBuilding(makeLandmarksSolid(covered), at(15, 15)))).toEqual(
      new Set(castle),
    );
  });
});
