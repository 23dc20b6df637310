import type { IsoMap } from '@x/iso-map';
import type { Pair } from './maps';

export type Search = (pair: Pair) => unknown;

/** A kind of tile that no terrain has, and that easystarjs is not told to accept. */
const BUILDING = 255;

/** easystarjs's names for the neighbours, in the order of the steps in `dijkstra.ts`. */
const NEIGHBOURS = [
  'RIGHT',
  'BOTTOM',
  'LEFT',
  'TOP',
  'BOTTOM_RIGHT',
  'BOTTOM_LEFT',
  'TOP_LEFT',
  'TOP_RIGHT',
] as const;

const rowsOf = (grid: Uint8Array, { width, height }: IsoMap): number[][] =>
  Array.from({ length: height }, (_, y) => [...grid.subarray(y * width, (y + 1) * width)]);

const wallsOf = ({ terrain, terrainTypes }: IsoMap): Uint8Array =>
  terrain.map((type) => (terrainTypes[type].cost === null ? 1 : 0));

/** Set up once, synchronous, with no limit on a call's work, and by our rules of movement. */
export async function easystar(map: IsoMap, barred?: Uint8Array): Promise<Search> {
  const { default: library } = await import('easystarjs');
  const finder = new library.js();
  const passable = [...new Set(map.terrain)].filter((type) => map.terrainTypes[type].cost);
  finder.setGrid(
    rowsOf(
      map.terrain.map((type, i) => (map.blocked[i] ? BUILDING : type)),
      map,
    ),
  );
  finder.setAcceptableTiles(passable);
  for (const type of passable) finder.setTileCost(type, Number(map.terrainTypes[type].cost));
  for (const [tile, bits] of barred?.entries() ?? []) {
    const allowed = NEIGHBOURS.filter((_, step) => !(bits & (1 << step)));
    if (bits)
      finder.setDirectionalCondition(tile % map.width, Math.floor(tile / map.width), allowed);
  }
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return ({ from, to }) => {
    let route: unknown;
    finder.findPath(from.x, from.y, to.x, to.y, (tiles) => {
      route = tiles;
    });
    finder.calculate();
    return route;
  };
}

/**
 * PathFinding.js spoils its grid with each search, and its manual says to clone one each time.
 * Wiping only the nodes that it queued is far faster.
 */
export async function jumpPoints(map: IsoMap): Promise<Search> {
  const { default: library } = await import('pathfinding');
  const grid = new library.Grid(rowsOf(wallsOf(map), map));
  const nodeAt = grid.getNodeAt.bind(grid);
  const touched: object[] = [];
  grid.getNodeAt = (x, y) => {
    touched.push(nodeAt(x, y));
    return nodeAt(x, y);
  };
  const finder = new library.JumpPointFinder({
    diagonalMovement: library.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: library.Heuristic.octile,
  });
  const blank = { g: 0, f: 0, h: 0, opened: false, closed: false, parent: null };
  return ({ from, to }) => {
    for (const node of touched.splice(0)) Object.assign(node, blank);
    return finder.findPath(from.x, from.y, to.x, to.y, grid);
  };
}

/** It gives only a route's corners. */
export async function l1Planner(map: IsoMap): Promise<Search> {
  const { default: createPlanner } = await import('l1-path-finder');
  const { default: ndarray } = await import('ndarray');
  const planner = createPlanner(ndarray(wallsOf(map), [map.width, map.height], [1, map.width]));
  return ({ from, to }) => planner.search(from.x, from.y, to.x, to.y, []);
}
