import { type IsoMap, RELIEF_STEPS, type Tile } from '../map/model';
import { discIndices, squaredDistance } from '../map/shapes';
import { Terrain } from '../map/terrain';
import { tileAtIndex, tileIndex } from '../map/tiles';
import type { Random } from '../random/seed';
import { findWalkable, measureRegions, type Regions, regionAt } from '../reach/regions';
import type { Plan } from './plan';

/** The map's walkable regions, and the one that holds the castle. */
export interface Reach extends Regions {
  readonly home: number;
}

export function findReach(map: IsoMap, { castle }: Plan): Reach {
  const walkable = findWalkable(map);
  return { ...walkable, home: regionAt(walkable, tileIndex(map, castle)) };
}

/** Joins the largest regions to the castle's, until that holds its share of the passable tiles. */
export function joinRegions(map: IsoMap, plan: Plan, random: Random): Reach {
  const reach = findReach(map, plan);
  const { starts, ends, regions, home } = reach;
  const sizes = measureRegions(reach);
  let missing = sizes.reduce((sum, size) => sum + size) * plan.reachableShare - sizes[home];
  if (missing <= 0) return reach;

  const { castle } = plan;
  const nearest = new Map<number, Tile>();
  for (const [run, region] of regions.entries()) {
    const { x, y } = tileAtIndex(map, starts[run]);
    const tile = { x: Math.max(x, Math.min(castle.x, x + ends[run] - starts[run] - 1)), y };
    const best = nearest.get(region) ?? tile;
    if (squaredDistance(tile, castle) <= squaredDistance(best, castle)) nearest.set(region, tile);
  }
  nearest.delete(home);
  for (const [region, tile] of [...nearest].sort(([a], [b]) => sizes[b] - sizes[a])) {
    if (missing <= 0) break;
    buildCauseway(map, plan, reach, tile, random);
    missing -= sizes[region];
  }
  return joinRegions(map, plan, random);
}

/** Makes a winding strip of land from the tile towards the castle, until it meets the castle's. */
export function buildCauseway(
  map: IsoMap,
  { castle }: Plan,
  reach: Reach,
  from: Tile,
  random: Random,
): void {
  let { x, y } = from;
  let lean = 0;
  let radius = 2;
  while (regionAt(reach, y * map.width + x) !== reach.home) {
    for (const index of discIndices(map, { x, y }, radius)) {
      if (!map.terrainTypes[map.terrain[index]].cost) reclaim(map, index);
    }
    if (!random(6)) [lean, radius] = [random(5) - 2, 2 + random(3) / 2];
    const [dx, dy] = [castle.x - x, castle.y - y];
    if (!dy || (dx && random(4) + lean >= 2)) x += Math.sign(dx);
    else y += Math.sign(dy);
  }
}

/** Turns a tile into Meadow that lies about as high as it did, and above the water. */
export function reclaim({ terrain, relief }: IsoMap, index: number): void {
  if (terrain[index] === Terrain.Water) relief[index] = -0.9 * RELIEF_STEPS;
  if (terrain[index] === Terrain.Mountains) relief[index] = RELIEF_STEPS;
  terrain[index] = Terrain.Meadow;
}
