// The game's numbers. Lengths are in tiles, and times in seconds.

export const BUILDINGS = {
  house: { size: 2, price: 30, does: 'pays 1 gold every 2 seconds' },
  guild: { size: 3, price: 60, does: 'hires an adventurer' },
  tower: { size: 2, price: 50, does: 'sees far and shoots raiders' },
  wall: { size: 1, price: 1, does: 'makes raiders go round' },
} as const;
export type BuildingKind = keyof typeof BUILDINGS;

export const STARTING_GOLD = 200;
export const RENT_EVERY = 2;

export const ADVENTURER = { kind: 'adventurer', speed: 5 };
export const STARTING_PARTY = 3;
export const CROWD_SIZE = 1000;

export const RAIDER = { side: 'enemy', speed: 3, collects: false };
export const RAID = { every: 15, size: 4, radius: 6, most: 120, loot: 10, bounty: 5 };
export const SWORD_RANGE = 1.5;
/** It sees as a ranger does, 3 tiles further than its range. */
export const RAVEN = {
  side: 'ravens',
  moves: 'flier',
  kind: 'ranger',
  attackRange: 21,
  speed: 0,
  collects: false,
};
export const TOWER_RANGE = 7;
export const OPAQUE_TERRAINS = ['Forest', 'Mountains'];
