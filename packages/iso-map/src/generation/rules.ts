import type { TerrainType } from '../map/model';
import { defaultTerrainTypes } from '../map/terrain';
import type { Seed } from '../random/seed';

/** The part of the map that each natural terrain covers, from 0 to 1. */
export interface TerrainShares {
  readonly meadow: number;
  readonly forest: number;
  readonly mountains: number;
  readonly water: number;
  readonly swamp: number;
  readonly desert: number;
}

/** The numbers that shape a generated map. Lengths are in tiles. */
export interface GenerationRules {
  readonly width: number;
  readonly height: number;
  /** The shortest side allowed. It may be lowered to 1. */
  readonly minSide: number;
  /** The longest side allowed. It may be raised to 4096. */
  readonly maxSide: number;
  /** About how far across a lake or a desert is, from 16 to 4096. Forests and ranges scale with it. */
  readonly featureSize: number;
  /** The terrains that are left out divide the rest between them, in their default proportions. */
  readonly shares: Partial<TerrainShares>;
  /** Its first eight rows stand for those of `Terrain`. Meadow and Town must be passable. */
  readonly terrainTypes: readonly TerrainType[];
  readonly townRadius: number;
  readonly chestCount: number;
  readonly minGold: number;
  readonly maxGold: number;
  readonly strongholdCount: number;
  /** The side of a stronghold's square, from 1 to 100. */
  readonly strongholdSize: number;
  /** The least distance between two strongholds. */
  readonly strongholdSpacing: number;
  /** The least distance from the castle to a stronghold, as a share of the map's shorter side. */
  readonly strongholdDistance: number;
  /** The least share of the passable tiles that can be walked to from the castle. */
  readonly reachableShare: number;
}

export interface GenerateMapOptions extends Partial<GenerationRules> {
  readonly seed: Seed;
}

export const defaultTerrainShares: TerrainShares = {
  meadow: 0.36,
  forest: 0.23,
  mountains: 0.13,
  water: 0.15,
  swamp: 0.05,
  desert: 0.08,
};

export const defaultGenerationRules: GenerationRules = {
  width: 1000,
  height: 1000,
  minSide: 250,
  maxSide: 1000,
  featureSize: 80,
  shares: defaultTerrainShares,
  terrainTypes: defaultTerrainTypes,
  townRadius: 15,
  chestCount: 250,
  minGold: 20,
  maxGold: 55,
  strongholdCount: 3,
  strongholdSize: 11,
  strongholdSpacing: 30,
  strongholdDistance: 0.25,
  reachableShare: 0.5,
};
