import { checkObject, refuseArgument } from '@x/core/internal';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { checkCharacter } from '../arguments';
import { type TraitId, traitPath } from '../character/ids';
import type { Character } from '../character/model';
import { resetCounters, settleEdit } from '../editing/counters';
import { editField, rangeOf } from '../editing/set';
import { valueAt } from '../format/access';
import { fieldAt } from '../format/fields';
import { budgetsOf, COUNTERS } from '../rules/budgets';
import type { Finding } from '../rules/findings';
import { type RuleOptions, type Rules, readSettings, type Settings } from '../rules/rules';
import { findingsOf } from '../rules/validate';
import { attributeWeights, learningWeights, trainingWeights } from './leanings';
import { changeTraits } from './traits';

/** Levels cost 1, 2, 3 and so on, so a try may leave a point that buys nothing. Most need few. */
const MAX_TRIES = 200;

const NO_VALID_NPC = {
  en: 'No valid character fits this template',
  pl: 'Z tego szablonu nie da się stworzyć poprawnej postaci',
};

export interface GenerateNpcOptions extends RuleOptions {
  /** A number or a text. The same seed, template and rules give the same character. */
  readonly seed: number | string;
}

/** Draws a whole number from 0 up to, but not including, `bound`. */
type Draw = (bound: number) => number;

/**
 * A nameless, valid character from a template, with its points spent at random but leaning towards
 * the template's strengths. Points are left only where the template's limits leave nothing to buy.
 * One with a name is a played character, and passes on no points beyond the rules'.
 * A template that is invalid, or that no character can afford, is a `RangeError`.
 *
 * @example
 * ```ts
 * import { applyEdits, createCharacter, generateNpc } from '@x/wgw';
 *
 * const guard = applyEdits(createCharacter(), ['strength.min=3', 'armedCombat.min=1']);
 * generateNpc(guard, { seed: 'gate 1' }).skillPointsLeft; // 0
 * ```
 */
export function generateNpc(template: Character, options: GenerateNpcOptions): Character {
  checkCharacter(template, 'template');
  checkObject('options', options);
  const settings = readSettings(options, { seed: undefined });
  const draw = createDraw(settings.seed);
  // Without a name it may be a template that was edited for the dice, points and all.
  const source = template.name.trim() ? resetCounters(template, settings) : template;
  const levelled = changeTraits(source, ({ min, value }) => ({ value: Math.max(min, value) }));
  const start = settleEdit(source, { ...levelled, name: '' }, settings);
  refuseFindings(
    start,
    settings,
    ({ code, severity }) => severity === 'error' && code !== 'unencodable',
  );
  let best = roll(start, settings, draw);
  for (let tries = 1; tries < MAX_TRIES && misfit(best, settings) > 0; tries++) {
    const npc = roll(start, settings, draw);
    if (misfit(npc, settings) < misfit(best, settings)) best = npc;
  }
  refuseFindings(best, settings, ({ code }) => code === 'overspent');
  return best;
}

/** One try: attributes, then new skills at level 1, then higher levels. */
function roll(start: Character, rules: Rules, draw: Draw): Character {
  let npc = start;

  /** Buys one level, if the limit allows it and it puts no counter deeper in debt. */
  function raise(id: TraitId): boolean {
    const field = fieldAt(`${traitPath(id)}.value`);
    const level = (valueAt(npc, field) as number) + 1;
    if (level > rangeOf(npc, field).max) return false;
    const raised = editField(npc, field, level, rules);
    if (COUNTERS.some(([, counter]) => raised[counter] < Math.min(npc[counter], 0))) return false;
    npc = raised;
    return true;
  }

  function spend(weights: Map<TraitId, number>): void {
    while (weights.size > 0) {
      const id = pick(weights, draw);
      if (!raise(id)) weights.delete(id);
    }
  }

  // A template may have more skills than its lowest Intellect and Will pay for.
  while (npc.skillsLeftToLearn < 0 && raise('intellect'));
  while (npc.skillPointsLeft < 0 && (raise('will') || raise('intellect')));
  spend(attributeWeights(start, rules));
  const unknown = learningWeights(npc);
  while (unknown.size > 0 && npc.skillsLeftToLearn > 0 && npc.skillPointsLeft > 0) {
    const id = pick(unknown, draw);
    raise(id);
    unknown.delete(id);
  }
  spend(trainingWeights(npc, start));
  return npc;
}

/** 0 when every budget is spent exactly. A debt is worse than any number of points left over. */
function misfit(npc: Character, rules: Rules): number {
  const counters = COUNTERS.map(([, counter]) => npc[counter]);
  if (counters.some((left) => left < 0)) return Infinity;
  const { granted, spent } = budgetsOf(npc, rules).innatePoints;
  // An allowance that has not been touched has no skill to go to.
  return counters.reduce((sum, left) => sum + left, spent > 0 ? granted - spent : 0);
}

function refuseFindings(
  npc: Character,
  settings: Settings,
  isFatal: (finding: Finding) => boolean,
): void {
  const faults = findingsOf(npc, settings).filter(isFatal);
  if (faults.length === 0) return;
  const causes = faults.map(({ message }) => message).join(' ');
  throw new RangeError(`${NO_VALID_NPC[settings.language]}. ${causes}`.slice(0, -1));
}

function pick<Key>(weights: ReadonlyMap<Key, number>, draw: Draw): Key {
  let total = 0;
  for (const weight of weights.values()) total += weight;
  let rest = draw(total);
  const entries = [...weights];
  let index = 0;
  for (; rest >= entries[index][1]; index++) rest -= entries[index][1];
  return entries[index][0];
}

function createDraw(seed: unknown): Draw {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuseArgument('seed', 'a finite number or a text', seed);
  }
  // The 32-bit FNV-1a hash, with its offset basis and prime.
  let key = 0x811c9dc5;
  for (const letter of `${seed}`) key = Math.imul(key ^ letter.charCodeAt(0), 0x01000193);
  const random = xoroshiro128plus(key);
  // Its first numbers follow the key closely, until a jump stirs its state.
  random.jump();
  return (bound) => uniformInt(random, 0, bound - 1);
}
