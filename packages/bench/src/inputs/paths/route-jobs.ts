import {
  costToGoal,
  createFlowField,
  createPathfinder,
  type FlowField,
  findPath,
  type IsoMap,
  type Path,
  preparePathfinder,
} from '@x/iso-map';
import type { Job } from '../../harness/job';
import { heapDijkstra, type PlainField } from './dijkstra';
import { easystar, type Search } from './rivals';
import { createScene, expectCheapest, expectCost, leastCost } from './scenes';

export interface RouteJob {
  readonly name: string;
  readonly maps: () => IsoMap[];
  /** For each map. */
  readonly pairs: number;
  readonly reach?: number;
  readonly prepared?: boolean;
  readonly directions?: 4 | 8;
  readonly rival?: { name: string; create: (map: IsoMap) => Promise<Search>; target?: number };
}

export const besideEasystar = (target?: number): RouteJob['rival'] => ({
  name: 'easystarjs 0.4.4',
  create: easystar,
  target,
});

export function routeJob(job: RouteJob): Job {
  const { name, maps, pairs, reach, prepared, directions, rival } = job;
  return {
    name: `findPath, ${name}`,
    async setup() {
      const queries = await Promise.all(
        maps().map(async (map) => {
          const plain = createPathfinder(map, { directions });
          const pathfinder = prepared ? preparePathfinder(plain) : plain;
          const search = await rival?.create(map);
          const scene = createScene(map, pairs, reach);
          return scene.pairs.map((pair) => ({ map, pathfinder, search, pair }));
        }),
      );
      const cases = queries.flat();
      const ours = (i: number): Path | null =>
        findPath(cases[i].pathfinder, cases[i].pair.from, cases[i].pair.to);
      const theirs = (i: number): unknown => cases[i].search?.(cases[i].pair);
      return {
        ours,
        cases: cases.length,
        rivals: rival && [{ name: rival.name, target: rival.target, run: theirs }],
        check(): undefined {
          for (const i of [0, cases.length - 1]) {
            const { map, pair } = cases[i];
            expectCheapest(map, ours(i), leastCost(map, pair, directions));
          }
        },
      };
    },
  };
}

export const flowJob = (name: string, maps: () => IsoMap[]): Job => ({
  name: `createFlowField, ${name}`,
  setup() {
    const cases = maps().map((map) => {
      const { pairs } = createScene(map, 100);
      return { map, pairs, goal: pairs[0].to, pathfinder: createPathfinder(map) };
    });
    const ours = (i: number): FlowField => createFlowField(cases[i].pathfinder, cases[i].goal);
    const baseline = (i: number): PlainField => heapDijkstra(cases[i].map, cases[i].goal);
    return {
      ours,
      cases: cases.length,
      rivals: [{ name: 'a binary-heap Dijkstra', target: 4, run: baseline }],
      check(): undefined {
        const [field, { costs }] = [ours(0), baseline(0)];
        for (const { from } of cases[0].pairs) {
          expectCost(costToGoal(field, from), costs[from.y * field.width + from.x]);
        }
      },
    };
  },
});
