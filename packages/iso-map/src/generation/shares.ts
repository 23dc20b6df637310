import { checkNumber, readOptions } from '@x/core/internal';

/** The part of the map that each natural terrain covers, from 0 to 1. */
export interface TerrainShares {
  /** @defaultValue 0.36 */
  readonly meadow: number;
  /** @defaultValue 0.23 */
  readonly forest: number;
  /** @defaultValue 0.13 */
  readonly mountains: number;
  /** @defaultValue 0.15 */
  readonly water: number;
  /** @defaultValue 0.05 */
  readonly swamp: number;
  /** @defaultValue 0.08 */
  readonly desert: number;
}

export const defaultTerrainShares: TerrainShares = {
  meadow: 0.36,
  forest: 0.23,
  mountains: 0.13,
  water: 0.15,
  swamp: 0.05,
  desert: 0.08,
};

/** All six shares: those that are left out divide the rest, in their default proportions. */
export function completeShares(
  given: Partial<TerrainShares>,
  defaults = defaultTerrainShares,
): TerrainShares {
  const shares: Record<keyof TerrainShares, number> = readOptions(given, defaults, 'shares');
  const names = Object.keys(shares) as (keyof TerrainShares)[];
  let sum = 0;
  let leftOut = 0;
  for (const name of names) {
    if (given[name] === undefined) {
      leftOut += shares[name];
      continue;
    }
    checkNumber(`shares.${name}`, shares[name], 0, 1);
    sum += shares[name];
  }
  const rounded = Math.round(sum * 1000) / 1000;
  if (leftOut ? rounded > 1 : rounded !== 1) {
    const expected = leftOut ? 'at most 1' : '1, as all six are given';
    throw new RangeError(`the sum of shares must be ${expected}, but is ${rounded}`);
  }
  for (const name of names) shares[name] = given[name] ?? (shares[name] * (1 - sum)) / leftOut;
  return shares;
}
