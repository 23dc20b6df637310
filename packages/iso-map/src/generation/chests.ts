import type { Chest, IsoMap } from '../map/model';
import { Terrain } from '../map/terrain';
import type { IsReached } from './causeways';
import { type Plan, scatterAll } from './plan';

/** Chests on the wild land that can be walked to from the castle. */
export function scatterChests(map: IsoMap, plan: Plan, isReached: IsReached): Chest[] {
  const { minGold, maxGold, draw } = plan;
  const isWild = (index: number): boolean =>
    map.terrain[index] !== Terrain.Town && isReached(index);
  return scatterAll(plan, 'chestCount', isWild).map((tile) => ({
    ...tile,
    gold: minGold + draw(maxGold - minGold + 1),
  }));
}
