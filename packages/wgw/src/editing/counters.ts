import type { Character } from '../character/model';
import { fittingVersion } from '../format/versions';
import { COUNTERS, computeBudgets } from '../rules/budgets';
import type { Rules } from '../rules/rules';

/**
 * Finishes an edit. Each counter moves by the change to its formula, so that what a played
 * character has earned is kept, and the version moves up if it must.
 */
export function settleEdit(before: Character, after: Character, rules?: Partial<Rules>): Character {
  const [was, is] = [computeBudgets(before, rules), computeBudgets(after, rules)];
  const settled = { ...after, version: fittingVersion(after) };
  for (const [budget, counter] of COUNTERS) settled[counter] += is[budget].left - was[budget].left;
  return settled;
}

/** Overwrites the three counters with what the rules give, and makes the repeats agree. */
export function recalculate(character: Character, rules?: Partial<Rules>): Character {
  const budgets = computeBudgets(character, rules);
  const recalculated = { ...character, repeats: {} };
  for (const [budget, counter] of COUNTERS) recalculated[counter] = budgets[budget].left;
  return recalculated;
}
