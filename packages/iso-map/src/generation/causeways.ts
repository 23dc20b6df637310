import { type IsoMap, RELIEF_STEPS, type Tile } from '../map/model';
import { discIndices } from '../map/shapes';
import { Terrain } from '../map/terrain';
import { scatter } from '../random/scatter';
import { findWalkable, regionAt, shareOf } from '../reach/regions';
import type { Plan } from './plan';
import { FOOT, SHORE } from './relief';

/** Whether the tile at this index can be walked to from the castle. */
export type IsReached = (index: number) => boolean;

/**
 * Joins other land to the castle's until that holds its share of the passable tiles. Causeways
 * start from tiles picked at random, so the largest islands are the likeliest to get one.
 */
export function joinLand(map: IsoMap, plan: Plan, causeways = 1): IsReached {
  const { castle } = plan;
  const land = findWalkable(map);
  const home = regionAt(land, castle.y * map.width + castle.x);
  const isReached: IsReached = (index) => regionAt(land, index) === home;
  if (shareOf(land, (region) => region === home) >= plan.reachableShare) return isReached;

  const isCutOff = (index: number): boolean => !isImpassable(map, index) && !isReached(index);
  for (const tile of scatter(map, plan.draw(), causeways, isCutOff)) {
    buildCauseway(map, plan, isReached, tile);
  }
  return joinLand(map, plan, causeways * 2);
}

/** Makes a winding strip of land from the tile towards the castle, until it meets the castle's. */
export function buildCauseway(
  map: IsoMap,
  { castle, draw }: Plan,
  isReached: IsReached,
  { x, y }: Tile,
): void {
  for (let lean = 0; !isReached(y * map.width + x); ) {
    for (const index of discIndices(map, { x, y }, 2 + draw(2))) {
      if (isImpassable(map, index)) reclaim(map, index);
    }
    if (!draw(6)) lean = draw(5);
    if (y === castle.y || (x !== castle.x && draw(4) < lean)) x += Math.sign(castle.x - x);
    else y += Math.sign(castle.y - y);
  }
}

export function isImpassable({ terrain, terrainTypes }: IsoMap, index: number): boolean {
  return !terrainTypes[terrain[index]].cost;
}

/** Turns a tile into Meadow, as high as the land that would meet it. */
export function reclaim({ terrain, relief }: IsoMap, index: number): void {
  relief[index] = (terrain[index] === Terrain.Mountains ? FOOT : SHORE) * RELIEF_STEPS;
  terrain[index] = Terrain.Meadow;
}
