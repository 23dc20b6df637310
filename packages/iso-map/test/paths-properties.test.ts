import {
  costToGoal,
  createFlowField,
  createPathfinder,
  findClosestApproach,
  findNearest,
  findPath,
  findReachable,
  nextStep,
  preparePathfinder,
  updateFlowField,
  updatePathfinder,
} from '@x/iso-map';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, expectCheapest, rulesOf, within } from './paths-reference';
import { applyEdit, scenes } from './paths-scenes';

/** Checks every version of a randomly edited map, the old ones after the edits. */
function forAllScenes(check, numRuns = 300) {
  const property = fc.property(scenes, (scene) => {
    const plain = createPathfinder(scene.map, scene.unit);
    const versions = [
      { map: scene.map, plain, prepared: preparePathfinder(plain, { landmarks: 5 }) },
    ];
    for (const edit of scene.edits) {
      const last = versions.at(-1);
      const map = applyEdit(last.map, edit);
      const [plain, prepared] = [last.plain, last.prepared].map((it) => updatePathfinder(it, map));
      versions.push({ map, plain, prepared });
    }
    for (const version of versions) {
      const rules = rulesOf(version.map, scene.unit, scene.query.avoid);
      const reachable = within(rules.costsFrom(scene.from), scene.query.maxCost);
      check({ ...scene, ...version, rules, reachable });
    }
  });
  fc.assert(property, { numRuns });
}

const near = (tiles, goals, range = 0) =>
  tiles.filter((tile) => goals.some((goal) => distance(tile, goal) <= range));

describe('on random maps under random edits, a plain Dijkstra agrees with', () => {
  test('findPath, which gives one route whether prepared, updated or new', () => {
    forAllScenes(({ map, unit, plain, prepared, from, goals, query, rules, reachable }) => {
      const fresh = createPathfinder(map, unit);
      for (const to of goals) {
        const path = findPath(plain, from, to, query);
        expectCheapest(path, rules, from, near(reachable, [to], query.range));
        expect(findPath(prepared, from, to, query)).toEqual(path);
        expect(findPath(fresh, from, to, query)).toEqual(path);
      }
    });
  });

  test('findNearest', () => {
    forAllScenes(({ plain, prepared, from, goals, query, rules, reachable }) => {
      const path = findNearest(prepared, from, goals, query);
      expectCheapest(path, rules, from, near(reachable, goals, query.range));
      expect(findNearest(plain, from, goals, query)).toEqual(path);
      if (path) expect(near(path.tiles, [goals[path.goalIndex]], query.range)).toHaveLength(1);
    });
  });

  test('findClosestApproach', () => {
    forAllScenes(({ prepared, from, goals, query, rules, reachable }) => {
      for (const to of goals) {
        const least = Math.min(...reachable.map((tile) => distance(tile, to)));
        const path = findClosestApproach(prepared, from, to, {
          avoid: query.avoid,
          maxCost: query.maxCost,
        });
        expectCheapest(path, rules, from, near(reachable, [to], least));
      }
    });
  });

  test('findReachable', () => {
    forAllScenes(({ plain, from, query, reachable }) => {
      const tiles = findReachable(plain, from, query.maxCost ?? Infinity, { avoid: query.avoid });
      expect(tiles.map(({ x, y }) => [x, y]).join()).toBe(
        reachable.map(({ x, y }) => [x, y]).join(),
      );
      expect(tiles.filter(({ cost }, i) => Math.abs(cost - reachable[i].cost) > 1e-7)).toEqual([]);
    });
  });

  test('a flow field, whose steps lead to a goal at its cost', () => {
    forAllScenes(({ plain, from, goals, query, rules, reachable }) => {
      const field = createFlowField(plain, goals, query);
      const tiles = [from];
      for (let tile = nextStep(field, from); tile; tile = nextStep(field, tile)) tiles.push(tile);
      const cost = costToGoal(field, from);
      // A unit that comes within range on its way out of a footprint has arrived.
      if (
        tiles.length > 1 &&
        !findReachable(plain, from, Infinity).some((it) => !distance(it, tiles.at(-1)))
      ) {
        return expect(near([tiles.at(-1)], goals, query.range)).toHaveLength(1);
      }
      const path = cost < Infinity ? { tiles, cost: rules.walk(tiles) } : null;
      expectCheapest(path, rules, from, near(reachable, goals, query.range));
      if (path) expect(Math.abs(cost - path.cost)).toBeLessThanOrEqual(cost * 2e-7);
      else expect(tiles).toEqual([from]);
    }, 600);
  });

  test('a flow field that has followed the edits', () => {
    const property = fc.property(scenes, ({ map, unit, edits, goals, query }) => {
      let pathfinder = createPathfinder(map, unit);
      let field = createFlowField(pathfinder, goals, query);
      for (const edit of edits) {
        map = applyEdit(map, edit);
        pathfinder = updatePathfinder(pathfinder, map);
        field = updateFlowField(field, pathfinder);
      }
      const rules = rulesOf(map, unit, query.avoid);
      for (const from of edits.map(([[tile]]) => tile)) {
        const ends = near(within(rules.costsFrom(from), query.maxCost), goals, query.range);
        const least = Math.min(...ends.map(({ cost }) => cost));
        if (ends.length)
          expect(Math.abs(costToGoal(field, from) - least)).toBeLessThanOrEqual(least * 2e-7);
        else expect(costToGoal(field, from)).toBe(Infinity);
      }
    });
    fc.assert(property, { numRuns: 300 });
  });
});
