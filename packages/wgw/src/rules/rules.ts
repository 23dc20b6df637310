import { checkChoice, checkInteger, type Filled, readOptions } from '@x/core/internal';
import { defaultLanguageOptions, LANGUAGES, type LanguageOptions } from '../words/language';

/** The game's numbers, and the points that the format's description leaves open. */
export interface Rules {
  /**
   * What levels 1, 2, 3 and 4 cost from level 0: 1, 3, 6 and 10 if cumulative, else 1, 2, 3 and 4.
   * @defaultValue `'cumulative'`
   */
  readonly levelCost: 'cumulative' | 'linear';
  /**
   * Skill points are Intellect + Will × 3 + 15 as written, or (Intellect + Will) × 3 + 15.
   * @defaultValue `'as-written'`
   */
  readonly skillPointFormula: 'as-written' | 'bracketed';
  /**
   * Who pays for an innate skill's levels above its minimum: a human's `innatePoints` first and
   * skill points after that, skill points alone, or nobody.
   * @defaultValue `'allowance'`
   */
  readonly innateLevels: 'allowance' | 'skill-points' | 'free';
  /**
   * What Will is multiplied by in the skill point formula.
   * @defaultValue `3`
   */
  readonly skillPointFactor: number;
  /**
   * What the skill point formula adds.
   * @defaultValue `15`
   */
  readonly skillPointBase: number;
  /**
   * How many skills each level of Intellect lets a character learn.
   * @defaultValue `3`
   */
  readonly skillsPerIntellect: number;
  /**
   * What a new character is granted.
   * @defaultValue `35`
   */
  readonly startingAttributePoints: number;
  /**
   * The `innatePoints` of a character who is made human and has none.
   * @defaultValue `5`
   */
  readonly humanInnatePoints: number;
  /**
   * A new character's minimum and maximum for every attribute.
   * @defaultValue `[1, 5]`
   */
  readonly attributeLimits: readonly [min: number, max: number];
  /**
   * A new character's minimum and maximum for every skill.
   * @defaultValue `[0, 5]`
   */
  readonly skillLimits: readonly [min: number, max: number];
}

export const defaultRules: Rules = {
  levelCost: 'cumulative',
  skillPointFormula: 'as-written',
  innateLevels: 'allowance',
  skillPointFactor: 3,
  skillPointBase: 15,
  skillsPerIntellect: 3,
  startingAttributePoints: 35,
  humanInnatePoints: 5,
  attributeLimits: [1, 5],
  skillLimits: [0, 5],
};

/** Changes to the default rules, and the language of names and messages. */
export interface RuleOptions extends Partial<Rules>, LanguageOptions {}

/** Rules and a language that have been checked. */
export type Settings = Required<RuleOptions>;

const POINT_RULES = [
  'skillPointFactor',
  'skillPointBase',
  'skillsPerIntellect',
  'startingAttributePoints',
] as const;

/**
 * The rules and the language of a call, beside the function's own options. Every function that
 * takes rules takes a language too, so that one object serves a whole campaign.
 */
export function readSettings<Given extends RuleOptions, const Own extends object = object>(
  given: Given | undefined,
  ownDefaults?: Own,
  name = ownDefaults ? 'options' : 'rules',
): Settings & Filled<Given, Own> {
  const defaults = { ...defaultRules, ...defaultLanguageOptions, ...ownDefaults };
  const settings = readOptions<RuleOptions, Settings>(given, defaults, name);
  if (given) checkSettings(settings);
  return settings as Settings & Filled<Given, Own>;
}

function checkSettings(rules: Settings): void {
  checkChoice('language', rules.language, LANGUAGES);
  checkChoice('rules.levelCost', rules.levelCost, ['cumulative', 'linear']);
  checkChoice('rules.skillPointFormula', rules.skillPointFormula, ['as-written', 'bracketed']);
  checkChoice('rules.innateLevels', rules.innateLevels, ['allowance', 'skill-points', 'free']);
  for (const name of POINT_RULES) checkInteger(`rules.${name}`, rules[name], 0, 99);
  checkInteger('rules.humanInnatePoints', rules.humanInnatePoints, 0, 9);
  for (const name of ['attributeLimits', 'skillLimits'] as const) {
    checkInteger(`rules.${name}[0]`, rules[name]?.[0], 0, 9);
    checkInteger(`rules.${name}[1]`, rules[name][1], rules[name][0], 9);
    checkInteger(`rules.${name}.length`, rules[name].length, 2, 2);
  }
}
