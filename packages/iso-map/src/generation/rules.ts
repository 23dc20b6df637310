import { DEFAULT_GOLD, DEFAULT_STRONGHOLD_SIZE } from '../map/defaults';
import type { TerrainType } from '../map/model';
import { defaultTerrainTypes } from '../map/terrain';
import type { Seed } from '../random/seed';
import { defaultTerrainShares, type TerrainShares } from './shares';

/** The numbers that shape a generated map. Lengths are in tiles. */
export interface GenerationRules {
  /**
   * From 1 to `maxSide`. The other defaults suit 250 to 1000.
   * @defaultValue 1000
   */
  readonly width: number;
  /**
   * From 1 to `maxSide`.
   * @defaultValue 1000
   */
  readonly height: number;
  /**
   * The longest side allowed. It may be raised to 4096.
   * @defaultValue 1000
   */
  readonly maxSide: number;
  /**
   * About how far across a lake, a desert or an island is, from 16 to 4096.
   * @defaultValue 80
   */
  readonly featureSize: number;
  /**
   * The terrains that are left out divide the rest between them, in their default proportions.
   * @defaultValue `defaultTerrainShares`
   */
  readonly shares: Partial<TerrainShares>;
  /**
   * Its first eight rows stand for those of `Terrain`. Meadow and Town must be passable.
   * @defaultValue `defaultTerrainTypes`
   */
  readonly terrainTypes: readonly TerrainType[];
  /**
   * How many rivers there are, up to 100. Their tributaries are not counted.
   * @defaultValue 0
   */
  readonly rivers: number;
  /**
   * About how far apart the bridges along a river are, from 10 up.
   * @defaultValue 70
   */
  readonly bridgeSpacing: number;
  /**
   * The radius of the disc of Town round the castle.
   * @defaultValue 15
   */
  readonly townRadius: number;
  /**
   * How many chests there are.
   * @defaultValue 250
   */
  readonly chestCount: number;
  /**
   * The least gold in a chest.
   * @defaultValue 20
   */
  readonly minGold: number;
  /**
   * The most gold in a chest.
   * @defaultValue 55
   */
  readonly maxGold: number;
  /**
   * How many strongholds there are, up to 1000.
   * @defaultValue 3
   */
  readonly strongholdCount: number;
  /**
   * The side of a stronghold's square, from 1 to 100.
   * @defaultValue 11
   */
  readonly strongholdSize: number;
  /**
   * The least distance between two strongholds.
   * @defaultValue 30
   */
  readonly strongholdSpacing: number;
  /**
   * The least distance from the castle to a stronghold, as a share of the map's shorter side.
   * @defaultValue 0.25
   */
  readonly strongholdDistance: number;
  /**
   * The least share of the passable tiles that can be reached from the castle.
   * @defaultValue 0.5
   */
  readonly reachableShare: number;
}

export interface GenerateMapOptions extends Partial<GenerationRules> {
  /** The same seed and options give the same map. */
  readonly seed: Seed;
}

export const defaultGenerationRules: GenerationRules = {
  width: 1000,
  height: 1000,
  maxSide: 1000,
  featureSize: 80,
  shares: defaultTerrainShares,
  terrainTypes: defaultTerrainTypes,
  rivers: 0,
  bridgeSpacing: 70,
  townRadius: 15,
  chestCount: 250,
  minGold: DEFAULT_GOLD,
  maxGold: 55,
  strongholdCount: 3,
  strongholdSize: DEFAULT_STRONGHOLD_SIZE,
  strongholdSpacing: 30,
  strongholdDistance: 0.25,
  reachableShare: 0.5,
};
