// The game's numbers. Lengths are in tiles, and times in seconds.

export const BUILDINGS = {
  house: { width: 2, height: 2, price: 30, does: 'pays 1 gold every 2 seconds' },
  guild: { width: 3, height: 3, price: 60, does: 'hires an adventurer' },
  tower: { width: 2, height: 2, price: 50, does: 'sees far and shoots raiders' },
  gate: { width: 1, height: 1, price: 10, does: 'lets only your people through a wall' },
} as const;
export type BuildingKind = keyof typeof BUILDINGS;
export const WALL_PRICE = 1;

export const STARTING_GOLD = 200;
export const RENT_EVERY = 2;

export const NUMBERS = { health: 100 };
/** Nobody on foot gets up or down a cliff. */
export const MOVES = { walker: { maxClimb: 2, maxDrop: 2 }, flier: { flies: true } };
export const CLIFF_HEIGHT = 3;

export const ADVENTURER = { kind: 'adventurer', speed: 5 };
export const STARTING_PARTY = 3;
export const CROWD_SIZE = 1000;
export const SOLDIER = { kind: 'soldier', speed: 3, collects: false };
export const ARCHER = { kind: 'archer', speed: 3, attackRange: 6, collects: false };
export const SQUAD_SIZE = 16;

export interface Weapon {
  readonly range: number;
  /** The health that one blow takes. */
  readonly harm: number;
  /** How far off its bearer sets out after an enemy. */
  readonly chase?: number;
}
/** By kind of unit or building. Raiders only rob. */
export const WEAPONS: Readonly<Record<string, Weapon | undefined>> = {
  adventurer: { range: 1.5, harm: 50 },
  crowd: { range: 1.5, harm: 50 },
  soldier: { range: 1, harm: 8, chase: 12 },
  archer: { range: ARCHER.attackRange, harm: 3, chase: 12 },
  tower: { range: 7, harm: 100 },
};
export const BLOW_EVERY = 0.25;

export const RAIDER = { side: 'enemy', kind: 'raider', speed: 3, collects: false };
export const RAID = { every: 15, size: 4, radius: 6, most: 120, loot: 10, bounty: 5 };
/** It sees as a ranger does, 3 tiles further than its range. */
export const RAVEN = {
  side: 'ravens',
  moves: 'flier',
  kind: 'ranger',
  attackRange: 21,
  speed: 0,
  collects: false,
};
export const OPAQUE_TERRAINS = ['Forest', 'Mountains'];
