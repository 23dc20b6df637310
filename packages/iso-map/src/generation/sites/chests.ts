import type { Chest, MapSize } from '../../map/model';
import type { MapPlan } from '../plan';
import { type Dealer, dealTiles } from './deal';

/** Chests on the tiles that fit. Those of one round of the deal hold the same gold. */
export function dealChests(
  map: MapSize,
  plan: Dealer & Pick<MapPlan, 'chestCount' | 'minGold' | 'maxGold'>,
  fits: (index: number) => boolean,
): Chest[] {
  const { chestCount: count, minGold, maxGold, starts, draw } = plan;
  let gold = 0;
  return dealTiles(map, { key: draw(), count, spacing: 0, fits }, starts).map(({ x, y }, i) => {
    if (i % (starts.length || 1) === 0) gold = minGold + draw(maxGold - minGold + 1);
    return { x, y, gold };
  });
}
