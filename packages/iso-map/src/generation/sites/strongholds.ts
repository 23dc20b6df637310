import type { MapSize, Stronghold, Tile } from '../../map/model';
import { discIndices, isWithin } from '../../map/shapes';
import { Terrain } from '../../map/terrain';
import { type Draft, isImpassable, reclaim } from '../draft';
import type { MapPlan } from '../plan';
import type { Connect, IsReached } from '../routes/causeways';
import { type Deal, type Dealer, dealTiles } from './deal';

type StrongholdPlan = Dealer &
  Pick<MapPlan, `stronghold${'Count' | 'Size' | 'Spacing' | 'Distance'}` | 'townRadius' | 'span'>;

/** A disc of this radius for each tile of its side holds a square: a little over √2 / 2. */
const GROUNDS = 0.75;
/** A site that needs a way made to it is taken after this many times the patience for a poor one. */
const PATIENCE_FOR_A_WAY = 9;

/** Strongholds on the map, far from the starts and from each other, on sites that fit. */
export function dealStrongholds(
  map: MapSize,
  plan: StrongholdPlan,
  { fits, onDealt }: Pick<Deal, 'fits' | 'onDealt'>,
): Stronghold[] {
  const { width, height } = map;
  const { strongholdSize: size, starts } = plan;
  const distance = Math.max(plan.strongholdDistance * plan.span, plan.townRadius + size * GROUNDS);
  const isPlaced = (site: Tile): boolean =>
    Math.min(site.x, site.y, width - 1 - site.x, height - 1 - site.y) >= size >> 1 &&
    !starts.some((start) => isWithin(site, start, distance));
  const deal: Deal = {
    key: plan.draw(),
    count: plan.strongholdCount,
    spacing: Math.max(plan.strongholdSpacing, 2 * size * GROUNDS),
    fits: (index, site) => isPlaced(site) && fits(index, site),
    onDealt,
  };
  return dealTiles(map, deal, starts).map((site) => ({ ...site, size }));
}

/** A new map's strongholds, on dry land that can be reached, which is made if need be. */
export function foundStrongholds(
  map: Draft,
  plan: MapPlan,
  isReached: IsReached,
  connect: Connect,
): Stronghold[] {
  const { width, height, terrain } = map;
  const discOf = (site: Tile): number[] => discIndices(map, site, plan.strongholdSize * GROUNDS);
  const isUnfit = (index: number): boolean =>
    terrain[index] === Terrain.Water ||
    terrain[index] === Terrain.Swamp ||
    isImpassable(map, index);
  const chests = new Set(map.chests.map(({ x, y }) => y * width + x));
  const isPoor = (index: number): boolean =>
    isUnfit(index) || terrain[index] === Terrain.Mountains || chests.has(index);

  // After this many sites a poor one will do.
  const patience = ((width + height) / 4) * plan.starts.length;
  let refusals = 0;
  return dealStrongholds(map, plan, {
    fits(index, site) {
      if (++refusals < patience * PATIENCE_FOR_A_WAY && !isReached(index)) return false;
      return refusals >= patience || !(isPoor(index) || discOf(site).some(isPoor));
    },
    onDealt(site) {
      for (const index of discOf(site)) if (isUnfit(index)) reclaim(map, index);
      connect(site, isReached);
      refusals = 0;
    },
  });
}
