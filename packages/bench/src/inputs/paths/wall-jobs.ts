import {
  changeBuilding,
  checkSite,
  createPathfinder,
  findPath,
  type IsoMap,
  isPassable,
  type Path,
  type Pathfinder,
  placeBuilding,
  preparePathfinder,
  updatePathfinder,
} from '@x/iso-map';
import { expectThat, type Facts, type Job } from '../../harness/job';
import { heapDijkstra } from './dijkstra';
import { type Pair, randomPairs } from './maps';
import { easystar } from './rivals';
import { besideEasystar, describeExcess } from './route-jobs';
import { expectCheapest, MAX_EXCESS } from './scenes';
import { asPlainGround, jumper, SIDES, withCliffsAndGates } from './walls';

const PAIRS = 101;

const nearCheapest = (map: IsoMap, side: string | null = jumper.side): Pathfinder =>
  preparePathfinder(createPathfinder(map, { ...jumper, side }), { exact: false });

/** Pairs of open tiles that a route joins, or that none does. */
function findPairs(map: IsoMap, pathfinder: Pathfinder, areJoined: boolean): Pair[] {
  return randomPairs(map, 20 * PAIRS, 2 * map.width, (tile) => isPassable(map, tile))
    .filter(({ from, to }) => (findPath(pathfinder, from, to) !== null) === areJoined)
    .slice(0, PAIRS);
}

/** Checks some answers against the plain Dijkstra. */
function expectRoutes(map: IsoMap, pathfinder: Pathfinder, pairs: readonly Pair[]): undefined {
  const { map: plain, barred } = asPlainGround(map, jumper);
  for (const { from, to } of pairs.slice(0, 3)) {
    const least = heapDijkstra(plain, to, 8, barred).costs[from.y * map.width + from.x];
    const path = findPath(pathfinder, from, to);
    if (least === Infinity) expectThat(path === null, 'there is no route');
    else expectCheapest(plain, path, least, MAX_EXCESS);
  }
}

export const walledRouteJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `findPath, near-cheapest, with cliffs and gates, ${name}`,
  async setup() {
    const map = withCliffsAndGates(makeMap());
    const pathfinder = nearCheapest(map);
    const pairs = findPairs(map, pathfinder, true);
    const plain = asPlainGround(map, jumper);
    const search = await easystar(plain.map, plain.barred);
    const ours = (i: number): Path | null => findPath(pathfinder, pairs[i].from, pairs[i].to);
    return {
      ours,
      cases: pairs.length,
      rounds: 3,
      rivals: [{ name: besideEasystar.name, run: (i) => search(pairs[i]) }],
      check(): Facts {
        expectRoutes(map, pathfinder, pairs);
        expectThat(pairs.slice(0, 10).every(search), 'the rival finds the routes too');
        return describeExcess(pathfinder, createPathfinder(map, jumper), pairs);
      },
    };
  },
});

export const noRouteJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `findPath, no route, with cliffs and gates, ${name}`,
  setup() {
    const map = withCliffsAndGates(makeMap());
    const pathfinder = nearCheapest(map);
    const pairs = findPairs(map, pathfinder, false);
    return {
      ours: (i) => findPath(pathfinder, pairs[i].from, pairs[i].to),
      cases: pairs.length,
      check: () => expectRoutes(map, pathfinder, pairs),
    };
  },
});

export const sidesJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `preparePathfinder, near-cheapest, ${SIDES.length} sides with cliffs and gates, ${name}`,
  setup() {
    const map = withCliffsAndGates(makeMap());
    function ours(): Pathfinder[] {
      const shared = nearCheapest(map, null);
      return SIDES.map((side) => updatePathfinder(shared, map, { side }));
    }
    return {
      ours,
      rivals: [{ name: 'preparing one side alone', run: () => nearCheapest(map) }],
      check() {
        const [first] = ours();
        return expectRoutes(map, first, findPairs(map, first, true));
      },
    };
  },
});

export const gateJob = (name: string, makeMap: () => IsoMap): Job => ({
  name: `updatePathfinder, near-cheapest, a gate opens, with cliffs and gates, ${name}`,
  setup() {
    const map = withCliffsAndGates(makeMap());
    const pathfinder = nearCheapest(map);
    const rules = { keepWaysOpen: false };
    const edits = map.buildings
      .filter(({ openTo }) => openTo && !openTo.includes(jumper.side))
      .map((gate) => ({
        gate,
        hut: { kind: 'hut', x: gate.x + 2, y: gate.y + 2, width: 3, height: 3 },
      }))
      .filter(({ hut }) => !checkSite(map, hut, rules))
      .slice(0, 21);
    const opened = edits.map(({ gate }) => changeBuilding(map, gate, { openTo: 'all' }));
    const built = edits.map(({ hut }) => placeBuilding(map, hut, rules));
    const ours = (i: number): Pathfinder => updatePathfinder(pathfinder, opened[i]);
    return {
      ours,
      cases: edits.length,
      rivals: [
        { name: 'a building beside it', run: (i) => updatePathfinder(pathfinder, built[i]) },
      ],
      check: () => expectRoutes(opened[0], ours(0), [{ from: edits[1].hut, to: edits[0].gate }]),
    };
  },
});
