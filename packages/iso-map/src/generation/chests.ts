import type { Chest, IsoMap } from '../map/model';
import { Terrain } from '../map/terrain';
import { tileAtIndex } from '../map/tiles';
import type { Random } from '../random/seed';
import { scatter } from '../reach/scatter';
import type { Reach } from './causeways';
import type { Plan } from './plan';

/** Step 4: chests on the wild land that can be walked to from the castle. */
export function scatterChests(map: IsoMap, plan: Plan, reach: Reach, random: Random): Chest[] {
  const { chestCount, minGold, maxGold } = plan;
  const isHome = (region: number): boolean => region === reach.home;
  const isWild = (index: number): boolean => map.terrain[index] !== Terrain.Town;
  const indices = scatter(reach, isHome, isWild, chestCount, random);
  if (indices.length < chestCount) {
    throw new RangeError(`chestCount is ${chestCount}, but the wild land holds ${indices.length}`);
  }
  return indices.map((index) => ({
    ...tileAtIndex(map, index),
    gold: minGold + random(maxGold - minGold + 1),
  }));
}
