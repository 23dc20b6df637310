import { checkInteger, checkNumber } from '@x/core';
import { checkArgument, checkTerrainTypes, MAX_GOLD } from '../map/check';
import { MAX_MAP_SIDE, type Tile } from '../map/model';
import { Terrain } from '../map/terrain';
import { withDefaults } from '../map/with-defaults';
import { keyOf } from '../random/seed';
import {
  defaultGenerationRules,
  defaultTerrainShares,
  type GenerateMapOptions,
  type GenerationRules,
  type TerrainShares,
} from './rules';

/** The checked rules, with all that follows from them directly. */
export interface Plan extends GenerationRules {
  readonly shares: TerrainShares;
  readonly key: number;
  readonly castle: Tile;
}

export function createPlan(options: GenerateMapOptions): Plan {
  const key = keyOf(options?.seed);
  const rules = withDefaults(defaultGenerationRules, options);
  const check = (name: keyof GenerationRules, min: number, max: number, by = checkInteger): void =>
    by(name, rules[name] as number, min, max);
  check('minSide', 1, MAX_MAP_SIDE);
  check('maxSide', rules.minSide, MAX_MAP_SIDE);
  check('width', rules.minSide, rules.maxSide);
  check('height', rules.minSide, rules.maxSide);
  const { width, height, terrainTypes } = rules;
  check('featureSize', 16, MAX_MAP_SIDE, checkNumber);
  check('townRadius', 0, MAX_MAP_SIDE, checkNumber);
  check('chestCount', 0, width * height);
  check('minGold', 0, MAX_GOLD);
  check('maxGold', rules.minGold, MAX_GOLD);
  check('strongholdCount', 0, 1000);
  check('strongholdSize', 1, MAX_MAP_SIDE);
  check('strongholdSpacing', 0, MAX_MAP_SIDE, checkNumber);
  check('strongholdDistance', 0, 1, checkNumber);
  check('reachableShare', 0, 1, checkNumber);
  checkArgument(checkTerrainTypes, terrainTypes);
  const { Meadow, Town, Desert } = Terrain;
  if (!(terrainTypes[Desert] && terrainTypes[Meadow].cost && terrainTypes[Town].cost)) {
    throw new RangeError('terrainTypes must have 8 rows or more, with Meadow and Town passable');
  }
  const castle = { x: width >> 1, y: height >> 1 };
  return { ...rules, shares: completeShares(rules.shares), key, castle };
}

function completeShares(given: Partial<TerrainShares>): TerrainShares {
  const shares = { ...defaultTerrainShares };
  const names = Object.keys(shares) as (keyof TerrainShares)[];
  for (const name in given) {
    if (!(name in shares)) throw new RangeError(`shares.${name} must be one of ${names}`);
  }
  let sum = 0;
  let unspoken = 0;
  for (const name of names) {
    const share = given[name];
    if (share === undefined) unspoken += shares[name];
    else checkNumber(`shares.${name}`, share, 0, 1);
    sum += share ?? 0;
  }
  if (sum > 1.001 || (sum < 0.999 && !unspoken)) {
    throw new RangeError(`shares must add up to 1, but make ${sum}. Those left out take the rest`);
  }
  for (const name of names) {
    shares[name] = given[name] ?? (shares[name] * Math.max(1 - sum, 0)) / unspoken;
  }
  return shares;
}
