import { checkInteger, checkObject } from '@x/core/internal';
import { checkCharacter } from '../arguments';
import type { Character } from '../character/model';
import { MAX_POINTS } from '../format/layout';
import { fittingVersion } from '../format/versions';
import { budgetsOf, COUNTERS } from '../rules/budgets';
import {
  type Award,
  due,
  type PointsRecord,
  type RecordOptions,
  readAward,
  readRecordSettings,
} from '../rules/record';
import type { Rules } from '../rules/rules';

/**
 * Adds points earned in play to the counters. A counter holds at most 99.
 *
 * @example
 * ```ts
 * import { awardPoints, createCharacter } from '@x/wgw';
 *
 * awardPoints(createCharacter(), { skillPoints: 4 }).skillPointsLeft; // 23
 * ```
 */
export function awardPoints(character: Character, award: Award): Character {
  checkCharacter(character);
  checkObject('award', award);
  const points = readAward(award);
  const awarded = { ...character };
  for (const [name, counter] of COUNTERS) {
    const room = Math.max(MAX_POINTS - character[counter], 0);
    checkInteger(`award.${name}`, points[name], -MAX_POINTS, room);
    awarded[counter] += points[name];
  }
  return awarded;
}

/**
 * Overwrites the three counters with what the rules give and what the `record` adds to that, and
 * makes the repeats agree.
 *
 * @example
 * ```ts
 * import { createCharacter, recalculate } from '@x/wgw';
 *
 * recalculate(createCharacter(), { skillPointFormula: 'bracketed' }).skillPointsLeft; // 21
 * ```
 */
export function recalculate(character: Character, rules?: RecordOptions): Character {
  checkCharacter(character);
  const settings = readRecordSettings(rules);
  return resetCounters(character, settings, settings.record);
}

export function resetCounters(
  character: Character,
  rules: Rules,
  record?: PointsRecord,
): Character {
  const budgets = budgetsOf(character, rules);
  const reset = { ...character, repeats: {} };
  for (const [budget, counter] of COUNTERS) reset[counter] = due(budgets, budget, record);
  return reset;
}

/**
 * Finishes an edit. Each counter moves by the change to its formula, so that what a played
 * character has earned is kept, and the version moves up if it must.
 */
export function settleEdit(before: Character, after: Character, rules: Rules): Character {
  const [was, is] = [budgetsOf(before, rules), budgetsOf(after, rules)];
  const settled = { ...after, version: fittingVersion(after) };
  for (const [budget, counter] of COUNTERS) settled[counter] += is[budget].left - was[budget].left;
  return settled;
}
