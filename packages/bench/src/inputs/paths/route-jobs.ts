import {
  createPathfinder,
  findPath,
  type IsoMap,
  type Path,
  type Pathfinder,
  type PrepareOptions,
  preparePathfinder,
  updatePathfinder,
} from '@x/iso-map';
import type { Facts, Job } from '../../harness/job';
import { building, play, ROUTES_AN_EDIT, road, sites } from './games';
import type { Pair } from './maps';
import { easystar, type Search } from './rivals';
import { createScene, expectCheapest, leastCost, MAX_EXCESS } from './scenes';

export interface RouteJob {
  readonly name: string;
  readonly map: () => IsoMap;
  readonly pairs: number;
  readonly reach?: number;
  readonly prepare?: PrepareOptions;
  /** How many roads and buildings appear after the preparation. */
  readonly edits?: number;
  readonly directions?: 4 | 8;
  readonly rival?: { name: string; create: (map: IsoMap) => Promise<Search> };
}

export const besideEasystar = { name: 'easystarjs 0.4.4', create: easystar };

export function routeJob(job: RouteJob): Job {
  const { name, reach, prepare, edits = 0, directions, rival } = job;
  return {
    name: `findPath, ${name}`,
    async setup() {
      const first = job.map();
      const plain = createPathfinder(first, { directions });
      const start = prepare ? preparePathfinder(plain, prepare) : plain;
      const { map, pathfinder } = play({ map: first, pathfinder: start }, edits);
      const { pairs } = createScene(map, job.pairs, reach);
      const search = await rival?.create(map);
      const ours = (i: number): Path | null => findPath(pathfinder, pairs[i].from, pairs[i].to);
      return {
        ours,
        cases: pairs.length,
        rounds: 3,
        rivals: rival && [{ name: rival.name, run: (i) => search?.(pairs[i]) }],
        check(): Facts | undefined {
          const isExact = prepare?.exact !== false;
          for (const i of [0, pairs.length - 1]) {
            expectCheapest(
              map,
              ours(i),
              leastCost(map, pairs[i], directions),
              isExact ? 0 : MAX_EXCESS,
            );
          }
          return isExact
            ? undefined
            : describeExcess(pathfinder, updatePathfinder(plain, map), pairs);
        },
      };
    },
  };
}

/** How much dearer one pathfinder's routes are than those of an exact one. */
export function describeExcess(near: Pathfinder, exact: Pathfinder, pairs: readonly Pair[]): Facts {
  const percents = pairs
    .map(
      ({ from, to }) =>
        Number(findPath(near, from, to)?.cost) / Number(findPath(exact, from, to)?.cost),
    )
    .sort((a, b) => a - b)
    .map((ratio) => (100 * (ratio - 1)).toFixed(1));
  return [
    ["a route's extra cost, at the median", `${percents[pairs.length >> 1]}%`],
    ["a route's extra cost, at most", `${percents.at(-1)}%`],
  ];
}

/**
 * Each turn, a road or a building appears and some units ask the way. Only we are charged for the
 * edit.
 */
export const turnJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `An edit and ${ROUTES_AN_EDIT} routes, near-cheapest, ${name}`,
  async setup() {
    const first = makeMap();
    const start = preparePathfinder(createPathfinder(first), { exact: false });
    const { map, pathfinder } = play({ map: first, pathfinder: start }, 100);
    const turns = await Promise.all(
      sites(map, 3).map(async (site, i) => {
        const edited = (i % 2 ? building : road)(map, site);
        const pairs = createScene(edited, ROUTES_AN_EDIT + i).pairs.slice(i);
        return { edited, pairs, search: await easystar(edited) };
      }),
    );
    const ours = (i: number): (Path | null)[] => {
      const updated = updatePathfinder(pathfinder, turns[i].edited);
      return turns[i].pairs.map(({ from, to }) => findPath(updated, from, to));
    };
    return {
      ours,
      cases: turns.length,
      rivals: [{ name: besideEasystar.name, run: (i) => turns[i].pairs.map(turns[i].search) }],
      check(): undefined {
        const [{ edited, pairs }] = turns;
        expectCheapest(edited, ours(0)[0], leastCost(edited, pairs[0]), MAX_EXCESS);
      },
    };
  },
});
