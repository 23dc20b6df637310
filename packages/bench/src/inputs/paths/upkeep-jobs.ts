import {
  createPathfinder,
  findPath,
  type IsoMap,
  type Pathfinder,
  type PrepareOptions,
  preparePathfinder,
  updatePathfinder,
} from '@x/iso-map';
import type { Facts, Job } from '../../harness/job';
import { type Edit, sites } from './games';
import { expectCheapest, leastCost, MAX_EXCESS } from './scenes';

function expectRoute(map: IsoMap, pathfinder: Pathfinder, excess = 0): undefined {
  const [from, to] = sites(map, 2);
  expectCheapest(map, findPath(pathfinder, from, to), leastCost(map, { from, to }), excess);
}

function liveMegabytes(): number {
  // Buffers are freed after the collection that finds them dead.
  for (let i = 0; i < 3; i++) globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** What a new value adds to the live memory, which only Node can tell. */
function weigh(make: () => Pathfinder): { made: Pathfinder; facts: Facts } {
  if (typeof process === 'undefined') return { made: make(), facts: [] };
  const before = liveMegabytes();
  const made = make();
  return { made, facts: [['holds', `${(liveMegabytes() - before).toFixed(1)} MB`]] };
}

function makingJob(
  name: string,
  makeMap: () => IsoMap,
  plan: (map: IsoMap) => () => Pathfinder,
  excess = 0,
): Job {
  return {
    name,
    setup() {
      const map = makeMap();
      const ours = plan(map);
      return {
        ours,
        check(): Facts {
          const { made, facts } = weigh(ours);
          expectRoute(map, made, excess);
          return facts;
        },
      };
    },
  };
}

export const createJob = (name: string, makeMap: () => IsoMap): Job =>
  makingJob(`createPathfinder, ${name}`, makeMap, (map) => () => createPathfinder(map));

export function prepareJob(name: string, makeMap: () => IsoMap, options: PrepareOptions): Job {
  const plan = (map: IsoMap): (() => Pathfinder) => {
    const plain = createPathfinder(map);
    return () => preparePathfinder(plain, options);
  };
  return makingJob(
    `preparePathfinder, ${name}`,
    makeMap,
    plan,
    options.exact === false ? MAX_EXCESS : 0,
  );
}

export const updateJob = (name: string, makeMap: () => IsoMap, edit: Edit): Job => ({
  name: `updatePathfinder, near-cheapest, ${name}`,
  setup() {
    const map = makeMap();
    const prepared = preparePathfinder(createPathfinder(map), { exact: false });
    const edited = sites(map, 21).map((site) => edit(map, site));
    const ours = (i: number): Pathfinder => updatePathfinder(prepared, edited[i]);
    return { ours, cases: edited.length, check: () => expectRoute(edited[2], ours(2), MAX_EXCESS) };
  },
});
