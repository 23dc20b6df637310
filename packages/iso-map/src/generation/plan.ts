import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  readOptions,
} from '@x/core/internal';
import { MAX_GOLD, MAX_MAP_SIDE } from '../map/model';
import { defaultTerrainTypes, Terrain } from '../map/terrain';
import { expectTerrainTypes } from '../map/terrain-table';
import { createDraw, type Draw, keyOf } from '../random/seed';
import { defaultGenerationRules, type GenerationRules } from './rules';
import { completeShares, defaultTerrainShares, type TerrainShares } from './shares';
import { type PlannedBiome, planBiomes } from './world/biome-rules';
import {
  defaultWorldRules,
  type GenerateWorldOptions,
  type LandKind,
  type WorldRules,
} from './world/rules';
import { planStarts, type Starts } from './world/starts';

/** The checked rules, with all that follows from them directly. */
export interface MapPlan extends GenerationRules, Omit<WorldRules, 'biomes'>, Starts {
  readonly shares: TerrainShares;
  readonly biomes: readonly PlannedBiome[];
  /** The options as they were passed. */
  readonly given: GenerateWorldOptions;
  readonly key: number;
  /** One stream for the whole map. An option that is off must draw nothing, or seeds would change. */
  readonly draw: Draw;
  /** For each terrain, 1 if it can be neither walked nor sailed. */
  readonly closed: readonly number[];
}

/** The default counts are made for maps of at least this side. */
const ADVISED_SIDE = 250;
export const MAX_STRONGHOLDS = 1000;
export const MAX_STRONGHOLD_SIZE = 100;
const MAX_SIDES = 8;
/** The default share of water of the kinds of land that lie in a sea. */
const SEA_SHARES = { continent: 0.56, archipelago: 0.7 };

export function createPlan(given: GenerateWorldOptions): MapPlan {
  const rules = readOptions(given, {
    seed: undefined,
    ...defaultGenerationRules,
    ...defaultWorldRules,
  });
  const key = keyOf(given?.seed);
  checkRules(rules);
  checkTerrains(rules);
  const { terrainTypes, land, boats, sides } = rules;
  const evenly = (count: number): number => Math.ceil(count / sides) * sides;
  return {
    ...rules,
    shares: planShares(given.shares, land),
    biomes: planBiomes(rules.biomes, terrainTypes),
    chestCount: given.chestCount ?? evenly(rules.chestCount),
    strongholdCount: given.strongholdCount ?? evenly(rules.strongholdCount),
    ...planStarts(rules, key),
    given,
    key,
    draw: createDraw(key),
    closed: terrainTypes.map(({ cost }, terrain) =>
      cost === null && !(boats && terrain === Terrain.Water) ? 1 : 0,
    ),
  };
}

/** Round a sea, water that is left out takes the sea's share of what the given terrains leave. */
function planShares(given: Partial<TerrainShares> | undefined, land: LandKind): TerrainShares {
  if (land === 'inland') return completeShares(given === undefined ? defaultTerrainShares : given);
  const sea = SEA_SHARES[land];
  const water = (sea * (1 - defaultTerrainShares.water)) / (1 - sea);
  return completeShares(given === undefined ? {} : given, { ...defaultTerrainShares, water });
}

function checkRules(rules: GenerationRules & WorldRules): void {
  const check = (name: keyof GenerationRules, min: number, max?: number, by = checkInteger): void =>
    by(name, rules[name] as number, min, max);
  check('maxSide', 1, MAX_MAP_SIDE);
  for (const name of ['width', 'height'] as const) {
    check(name, 1, MAX_MAP_SIDE);
    if (rules[name] > rules.maxSide) {
      throw new RangeError(`${name} is ${rules[name]}, but maxSide is ${rules.maxSide}`);
    }
  }
  check('featureSize', 16, MAX_MAP_SIDE, checkNumber);
  check('rivers', 0, 100);
  check('bridgeSpacing', 10, Infinity, checkNumber);
  check('townRadius', 0, MAX_MAP_SIDE, checkNumber);
  check('chestCount', 0);
  check('minGold', 0, MAX_GOLD);
  check('maxGold', rules.minGold, MAX_GOLD);
  check('strongholdCount', 0, MAX_STRONGHOLDS);
  check('strongholdSize', 1, MAX_STRONGHOLD_SIZE);
  check('strongholdSpacing', 0, MAX_MAP_SIDE, checkNumber);
  check('strongholdDistance', 0, 1, checkNumber);
  check('reachableShare', 0, 1, checkNumber);
  checkChoice('land', rules.land, ['inland', ...Object.keys(SEA_SHARES)]);
  checkInteger('sides', rules.sides, 1, MAX_SIDES);
  checkBoolean('boats', rules.boats);
  checkBoolean('roads', rules.roads);
}

function checkTerrains(rules: GenerationRules & WorldRules): void {
  expectTerrainTypes(rules.terrainTypes);
  checkInteger('terrainTypes.length', rules.terrainTypes.length, defaultTerrainTypes.length);
  expectPassable(rules, Terrain.Meadow);
  expectPassable(rules, Terrain.Town);
  if (rules.rivers || rules.roads || rules.land !== 'inland') expectPassable(rules, Terrain.Road);
}

function expectPassable({ terrainTypes }: GenerationRules, terrain: number): void {
  const { name, cost } = terrainTypes[terrain];
  if (cost !== null) return;
  throw new RangeError(`terrainTypes[${terrain}].cost is null, but ${name} must be passable`);
}

/** Refuses a map with fewer of something than its rule asks, unless a small map left it to us. */
export function checkRoom(
  plan: MapPlan,
  rule: 'chestCount' | 'strongholdCount' | 'rivers',
  { length }: readonly unknown[],
): void {
  const isSmall = Math.min(plan.width, plan.height) < ADVISED_SIDE;
  if (!isSmall || plan.given[rule] !== undefined) expectRoom(rule, plan[rule], length);
}

export function expectRoom(name: string, wanted: number, room: number): void {
  if (room < wanted) throw new RangeError(`${name} is ${wanted}, but the map has room for ${room}`);
}
