import type { IsoMap, Stronghold } from '../map/model';
import { discIndices, squaredDistance, squareIndices } from '../map/shapes';
import { Terrain } from '../map/terrain';
import { tileIndex } from '../map/tiles';
import type { Random } from '../random/seed';
import { regionAt } from '../reach/regions';
import { buildCauseway, type Reach, reclaim } from './causeways';
import type { Plan } from './plan';

/** Sites tried for each stronghold. */
const TRIES = 3000;

/**
 * Step 5: strongholds far from the castle and from each other. Each takes the first site that is
 * dry, within reach and clear of chests. Failing that, the best one tried is drained and joined.
 */
export function placeStrongholds(
  map: IsoMap,
  plan: Plan,
  reach: Reach,
  random: Random,
): Stronghold[] {
  const { width, height, castle, strongholdCount, strongholdSize: size } = plan;
  const { terrain, terrainTypes } = map;
  const distance = plan.strongholdDistance * Math.min(width, height);
  const chests = new Set(map.chests.map((chest) => tileIndex(map, chest)));
  const isUnfit = (index: number): boolean =>
    terrain[index] === Terrain.Water ||
    terrain[index] === Terrain.Swamp ||
    !terrainTypes[terrain[index]].cost;
  const strongholds: Stronghold[] = [];
  const isApart = (site: Stronghold, other: Stronghold): boolean =>
    squaredDistance(site, other) >= plan.strongholdSpacing * plan.strongholdSpacing &&
    Math.max(Math.abs(site.x - other.x), Math.abs(site.y - other.y)) >= size;

  while (strongholds.length < strongholdCount) {
    let best: Stronghold | undefined;
    let fewestFaults = Infinity;
    for (let tries = 0; tries < TRIES && fewestFaults && size <= Math.min(width, height); tries++) {
      const x = (size >> 1) + random(width - size + 1);
      const y = (size >> 1) + random(height - size + 1);
      const site = { x, y, size };
      const away = squaredDistance(site, castle);
      if (away < distance * distance || !strongholds.every((other) => isApart(site, other)))
        continue;
      // Out of reach, the nearest site is best: it needs the shortest causeway.
      let faults = regionAt(reach, y * width + x) === reach.home ? 0 : size * size + away;
      if (faults >= fewestFaults) continue;
      for (const index of squareIndices(map, site, size)) {
        if (terrain[index] === Terrain.Town) faults = Infinity;
        if (isUnfit(index) || chests.has(index)) faults++;
      }
      if (faults < fewestFaults) [best, fewestFaults] = [site, faults];
    }
    if (!best) {
      const found = strongholds.length;
      throw new RangeError(`strongholdCount is ${strongholdCount}, but there is room for ${found}`);
    }
    if (fewestFaults) {
      for (const index of discIndices(map, best, size * 0.75))
        if (isUnfit(index)) reclaim(map, index);
      buildCauseway(map, plan, reach, best, random);
    }
    strongholds.push(best);
  }
  return strongholds;
}
