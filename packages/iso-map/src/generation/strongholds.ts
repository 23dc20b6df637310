import type { IsoMap, Stronghold, Tile } from '../map/model';
import { discIndices, isWithin } from '../map/shapes';
import { Terrain } from '../map/terrain';
import { tileAtIndex } from '../map/tiles';
import { buildCauseway, type IsReached, isImpassable, reclaim } from './causeways';
import { type Plan, scatterAll } from './plan';

/** The sites that are turned down before one that needs draining will do, or a causeway too. */
const PATIENCE = 500;

/** Strongholds far from the castle and from each other, on dry land clear of chests if they can. */
export function placeStrongholds(map: IsoMap, plan: Plan, isReached: IsReached): Stronghold[] {
  const { width, height, terrain } = map;
  const { strongholdSize: size } = plan;
  const half = size >> 1;
  // The radius of the disc that holds a stronghold's square.
  const grounds = size * 0.75;
  const distance = Math.max(
    plan.strongholdDistance * Math.min(width, height),
    plan.townRadius + grounds,
  );
  const spacing = Math.max(plan.strongholdSpacing, 2 * grounds);
  const isUnfit = (index: number): boolean =>
    terrain[index] === Terrain.Water ||
    terrain[index] === Terrain.Swamp ||
    isImpassable(map, index);

  let refusals = 0;
  const accepts = (index: number, others: readonly Tile[]): boolean => {
    const site = tileAtIndex(map, index);
    const margin = Math.min(site.x, site.y, width - 1 - site.x, height - 1 - site.y);
    if (margin < half || isWithin(site, plan.castle, distance)) return false;
    if (others.some((other) => isWithin(site, other, spacing))) return false;
    if (++refusals < PATIENCE * 9 && !isReached(index)) return false;
    const unfit = discIndices(map, site, grounds).filter(isUnfit);
    if (
      refusals < PATIENCE &&
      (unfit.length || map.chests.some((chest) => isWithin(site, chest, grounds)))
    )
      return false;
    for (const tile of unfit) reclaim(map, tile);
    buildCauseway(map, plan, isReached, site);
    refusals = 0;
    return true;
  };
  return scatterAll(plan, 'strongholdCount', accepts).map((site) => ({ ...site, size }));
}
