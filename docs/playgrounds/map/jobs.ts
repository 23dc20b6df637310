import {
  createFlowField,
  createPathfinder,
  type FlowField,
  findClosestApproach,
  findNearest,
  generateMap,
  type IsoMap,
  nextStep,
  type Path,
  type Pathfinder,
  type Tile,
  updatePathfinder,
} from '@x/iso-map';
import { decodeMap, encodeMap } from '@x/iso-map/save';
import { exportTiled, importTiled } from '@x/iso-map/tiled';

let latest: Pathfinder | undefined;

/** Updating the last pathfinder is cheaper than making one. */
function pathfinderFor(map: IsoMap): Pathfinder {
  const fits = latest?.width === map.width && latest.height === map.height;
  latest = latest && fits ? updatePathfinder(latest, map) : createPathfinder(map);
  return latest;
}

/** The tiles that lead from home to a goal, as indices, which cross to the page far faster. */
function trail(field: FlowField, goal: Tile): Uint32Array {
  const indices = [];
  for (let tile: Tile | null = goal; tile; tile = nextStep(field, tile)) {
    indices.push(tile.y * field.width + tile.x);
  }
  return Uint32Array.from(indices).reverse();
}

/** The chests, and then tiles spread evenly over the map by two irrational strides. */
function* goalsOf(map: IsoMap, count: number): Generator<Tile> {
  yield* map.chests;
  for (let i = 1; i < count; i++) {
    const x = Math.floor(((i * Math.SQRT2) % 1) * map.width);
    yield { x, y: Math.floor(((i * Math.sqrt(3)) % 1) * map.height) };
  }
}

/** All that takes longer than a frame. It runs in the worker. */
export const jobs = {
  generateMap,
  encodeMap,
  decodeMap,
  exportTiled,
  importTiled,

  routeTo: (map: IsoMap, from: Tile, goal: Tile): Path | null =>
    findClosestApproach(pathfinderFor(map), from, goal),

  routeToChest: (map: IsoMap, from: Tile): Path | null =>
    map.chests.length ? findNearest(pathfinderFor(map), from, map.chests) : null,

  wayHome: (map: IsoMap, home: Tile): FlowField => createFlowField(pathfinderFor(map), home),

  /** One search serves a whole crowd: each walks a way home backwards, and then forwards. */
  planCrowd(map: IsoMap, home: Tile, count: number): { field: FlowField; trails: Uint32Array[] } {
    const field = jobs.wayHome(map, home);
    const trails = [];
    for (const goal of goalsOf(map, count * 100)) {
      if (nextStep(field, goal) && trails.push(trail(field, goal)) === count) break;
    }
    return { field, trails };
  },
};
