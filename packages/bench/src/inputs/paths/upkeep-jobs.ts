import {
  createPathfinder,
  findPath,
  type IsoMap,
  type Pathfinder,
  preparePathfinder,
  type Tile,
  updatePathfinder,
} from '@x/iso-map';
import { expectThat, type Facts, type Job, type Rival } from '../../harness/job';
import { type Pair, randomPairs } from './maps';
import { easystar } from './rivals';
import { createScene, expectCheapest, isDryOn, leastCost } from './scenes';

/** The limit on creation, from which the others follow: two searches of median time. */
async function creationLimit(map: IsoMap, target: number): Promise<Rival[]> {
  if (map.width !== 1000) return [];
  const { pairs } = createScene(map, 20);
  const search = await easystar(map);
  const timed = pairs.map((pair) => {
    const start = performance.now();
    search(pair);
    return { pair, time: performance.now() - start };
  });
  const middle = timed.sort((a, b) => a.time - b.time).splice(pairs.length / 2 - 1, 2);
  const run = (): unknown => middle.map(({ pair }) => search(pair));
  return [{ name: 'two median searches by easystarjs 0.4.4', target, run }];
}

const somePair = (map: IsoMap): Pair => randomPairs(map, 20, map.width * 2, isDryOn(map))[0];

function expectRoute(map: IsoMap, pathfinder: Pathfinder): undefined {
  const pair = somePair(map);
  expectCheapest(map, findPath(pathfinder, pair.from, pair.to), leastCost(map, pair));
}

export const createJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `createPathfinder, ${name}`,
  async setup() {
    const map = makeMap();
    const ours = (): Pathfinder => createPathfinder(map);
    const check = (): undefined => expectRoute(map, ours());
    return { ours, check, rivals: await creationLimit(map, 1) };
  },
});

export const prepareJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `preparePathfinder, ${name}`,
  async setup() {
    const map = makeMap();
    const plain = createPathfinder(map);
    const ours = (): Pathfinder => preparePathfinder(plain);
    const check = (): undefined => expectRoute(map, ours());
    return { ours, check, rivals: await creationLimit(map, 1 / 20) };
  },
});

export type Edit = (map: IsoMap, corner: Tile) => IsoMap;

export const updateJob = (name: string, makeMap: () => IsoMap, edit: Edit): Job => ({
  name: `updatePathfinder, ${name}`,
  async setup() {
    const map = makeMap();
    const prepared = preparePathfinder(createPathfinder(map), { landmarks: 2 });
    const edited = [0.2, 0.35, 0.5, 0.65, 0.8].map((share) =>
      edit(map, { x: Math.round(map.width * share), y: Math.round(map.height * (1 - share)) }),
    );
    const ours = (i: number): Pathfinder => updatePathfinder(prepared, edited[i]);
    const check = (): undefined => expectRoute(edited[2], ours(2));
    return { ours, check, cases: edited.length, rivals: await creationLimit(map, 10) };
  },
});

function liveMegabytes(): number {
  // Buffers are freed after the collection that finds them dead.
  for (let i = 0; i < 3; i++) globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Measured in a process that has not searched before, so that scratch space counts. */
export const memoryJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `Memory of createPathfinder and a search, ${name}`,
  only: 'node',
  setup() {
    const map = makeMap();
    const { from, to } = somePair(map);
    const ours = (): Pathfinder => {
      const pathfinder = createPathfinder(map);
      findPath(pathfinder, from, to);
      return pathfinder;
    };
    const empty = liveMegabytes();
    const plain = ours();
    const created = liveMegabytes() - empty;
    const prepared = preparePathfinder(plain);
    const added = liveMegabytes() - empty - created;
    return {
      ours,
      check(): Facts {
        expectRoute(map, prepared);
        expectThat(created <= 24 && added <= 64, 'memory is within its limits');
        return [
          ['held, with scratch space', `${created.toFixed(1)} MB (limit 24)`],
          ['added by preparing', `${added.toFixed(1)} MB (limit 64)`],
        ];
      },
    };
  },
});
