import type { TerrainType } from './model';

/** The indices of the default terrains. */
export const Terrain = {
  Meadow: 0,
  Forest: 1,
  Mountains: 2,
  Water: 3,
  Town: 4,
  Road: 5,
  Swamp: 6,
  Desert: 7,
} as const;

export const defaultTerrainTypes: readonly TerrainType[] = [
  { name: 'Meadow', cost: 1, height: 0, enemies: [] },
  { name: 'Forest', cost: 2, height: 0.5, enemies: ['Slime', 'Zombie'] },
  { name: 'Mountains', cost: 3, height: 3, enemies: ['Goblin', 'Skeleton', 'Dragon'] },
  { name: 'Water', cost: null, height: -1, enemies: [] },
  { name: 'Town', cost: 1, height: 0, enemies: [] },
  { name: 'Road', cost: 1, height: 0, enemies: [] },
  { name: 'Swamp', cost: 3, height: -0.3, enemies: [] },
  { name: 'Desert', cost: 2, height: 0.2, enemies: [] },
];
