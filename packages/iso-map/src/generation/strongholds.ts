import type { IsoMap, Stronghold, Tile } from '../map/model';
import { discIndices, isWithin } from '../map/shapes';
import { Terrain } from '../map/terrain';
import { tileAtIndex } from '../map/tiles';
import { buildCauseway, type IsReached, isImpassable, reclaim } from './causeways';
import { type Plan, scatterAll } from './plan';

/** Strongholds far from the castle and from each other, on dry land, which is made if need be. */
export function placeStrongholds(map: IsoMap, plan: Plan, isReached: IsReached): Stronghold[] {
  const { width, height, terrain } = map;
  const { strongholdSize: size } = plan;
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
  const chests = new Set(map.chests.map(({ x, y }) => y * width + x));
  const isPoor = (index: number): boolean =>
    isUnfit(index) || terrain[index] === Terrain.Mountains || chests.has(index);

  // After this many sites a poor one will do, and after many more one that needs a causeway.
  const patience = (width + height) / 4;
  let refusals = 0;
  const accepts = (index: number, others: readonly Tile[]): boolean => {
    const site = tileAtIndex(map, index);
    const margin = Math.min(site.x, site.y, width - 1 - site.x, height - 1 - site.y);
    if (margin < size >> 1 || isWithin(site, plan.castle, distance)) return false;
    if (others.some((other) => isWithin(site, other, spacing))) return false;
    if (++refusals < patience * 9 && !isReached(index)) return false;
    const tiles = discIndices(map, site, grounds);
    if (refusals < patience && tiles.some(isPoor)) return false;
    for (const tile of tiles) if (isUnfit(tile)) reclaim(map, tile);
    buildCauseway(map, plan, isReached, site);
    refusals = 0;
    return true;
  };
  return scatterAll(plan, 'strongholdCount', accepts).map((site) => ({ ...site, size }));
}
