import { checkCharacter } from '../arguments';
import type { Character } from '../character/model';
import { type Budget, type Budgets, budgetsOf, COUNTERS } from './budgets';
import {
  type Award,
  type PointsRecord,
  type RecordOptions,
  readRecordSettings,
  surplusOf,
} from './record';
import type { Rules } from './rules';

/** A budget as the player has it: `left` is the stored counter, and `granted` includes what was given. */
export interface Balance extends Budget {
  /** What the record says was earned in play, or 0 without one. */
  readonly earned: number;
}

export type Balances = Readonly<Record<keyof Budgets, Balance>>;

/**
 * What a character has to spend and, given its record, how much was earned in play.
 *
 * @example
 * ```ts
 * import { awardPoints, computeBalances, createCharacter } from '@x/wgw';
 *
 * const earned = { skillPoints: 4 };
 * computeBalances(awardPoints(createCharacter(), earned), { record: { earned } }).skillPoints;
 * // { granted: 19, spent: 0, left: 23, earned: 4 }
 * ```
 */
export function computeBalances(character: Character, rules?: RecordOptions): Balances {
  checkCharacter(character);
  const settings = readRecordSettings(rules);
  return balancesOf(character, settings, settings.record);
}

export function balancesOf(character: Character, rules: Rules, record?: PointsRecord): Balances {
  const budgets = budgetsOf(character, rules);
  const counted = COUNTERS.map(([kind, counter]) => {
    const granted = budgets[kind].granted + (record?.given?.[kind] ?? 0);
    const earned = record?.earned?.[kind] ?? 0;
    return [kind, { ...budgets[kind], granted, left: character[counter], earned }];
  });
  return { ...Object.fromEntries(counted), innatePoints: { ...budgets.innatePoints, earned: 0 } };
}

/**
 * What each counter holds beyond what the rules and the record account for. It may be negative.
 *
 * @example
 * ```ts
 * import { computeSurplus, createCharacter } from '@x/wgw';
 *
 * computeSurplus({ ...createCharacter(), skillPointsLeft: 21 }).skillPoints; // 2
 * ```
 */
export function computeSurplus(character: Character, rules?: RecordOptions): Required<Award> {
  checkCharacter(character);
  const settings = readRecordSettings(rules);
  return surplusOf(character, settings, settings.record);
}
