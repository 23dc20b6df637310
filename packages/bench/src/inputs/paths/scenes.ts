import type { IsoMap, Path, Tile } from '@x/iso-map';
import { expectThat } from '../../harness/job';
import { heapDijkstra } from './dijkstra';
import { type Pair, randomPairs } from './maps';

/** A map, and pairs of tiles that are joined. */
export interface Scene {
  readonly map: IsoMap;
  readonly pairs: readonly Pair[];
}

/** Tells the dry tiles, nearly all of which are joined, with no search of the map. */
const isDryOn =
  (map: IsoMap) =>
  (tile: Tile): boolean =>
    priceOf(map, tile) < Infinity;

/**
 * The pairs lie on the mainland, since a rival would search all of it for a goal that is cut off.
 */
export function createScene(map: IsoMap, count: number, reach = map.width * 2): Scene {
  for (const { from } of randomPairs(map, 20, reach, isDryOn(map))) {
    const { costs } = heapDijkstra(map, from);
    const joined = costs.reduce((tiles, cost) => tiles + Number(cost < Infinity), 0);
    if (joined < costs.length / 2) continue;
    const isJoined = ({ x, y }: Tile): boolean => costs[y * map.width + x] < Infinity;
    return { map, pairs: randomPairs(map, count, reach, isJoined) };
  }
  throw new Error('The map has no mainland');
}

const priceOf = ({ width, terrain, blocked, terrainTypes }: IsoMap, { x, y }: Tile): number =>
  blocked[y * width + x] ? Infinity : (terrainTypes[terrain[y * width + x]].cost ?? Infinity);

export const leastCost = (map: IsoMap, { from, to }: Pair, directions: 4 | 8 = 8): number =>
  heapDijkstra(map, to, directions).costs[from.y * map.width + from.x];

export function expectCost(cost: number, least: number): void {
  const isEqual = cost === least || Math.abs(cost - least) <= least * 1e-6;
  expectThat(isEqual, `a cost of ${cost} is the least, ${least}`);
}

/**
 * Checks both the stated cost and that of walking the tiles. `excess` is the share allowed above
 * the least.
 */
export function expectCheapest(map: IsoMap, path: Path | null, least: number, excess = 0): void {
  expectThat(path !== null, 'there is a route');
  const steps = path.tiles.slice(1).map((tile, i) => {
    const last = path.tiles[i];
    return Math.hypot(tile.x - last.x, tile.y - last.y) * priceOf(map, tile);
  });
  expectCost(
    path.cost,
    steps.reduce((sum, step) => sum + step, 0),
  );
  expectCost(path.cost, Math.max(least, Math.min(path.cost, least * (1 + excess))));
}

/** The share by which a route near-cheapest may cost more than the least. */
export const MAX_EXCESS = 0.1;
