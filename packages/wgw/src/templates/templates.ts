import { checkChoice } from '@x/core/internal';
import { checkCharacter } from '../arguments';
import type { Character, Trait } from '../character/model';
import { resetCounters, settleEdit } from '../editing/counters';
import { assemble } from '../format/assemble';
import { fittingVersion } from '../format/versions';
import { type RuleOptions, readSettings } from '../rules/rules';
import { isInnate, isLearned } from '../rules/skills';
import { changeTraits } from './traits';

const LEVEL_CHOICES = ['keep', 'reset'];

/**
 * A blank character of version 1.42, with every trait at its minimum and all points to spend.
 *
 * @example
 * ```ts
 * import { createCharacter } from '@x/wgw';
 *
 * createCharacter({ startingAttributePoints: 40 }).attributePointsLeft; // 31
 * ```
 */
export function createCharacter(rules?: RuleOptions): Character {
  const settings = readSettings(rules);
  const within = ([min, max]: readonly [number, number]): Trait => ({ min, max, value: min });
  const blank = changeTraits(
    {
      ...assemble([], '1.42'),
      attributePointsGranted: settings.startingAttributePoints,
      printDescription: true,
    },
    () => within(settings.attributeLimits),
    () => within(settings.skillLimits),
  );
  return resetCounters(blank, settings);
}

/**
 * Whether no level is above its minimum, as in a race or a profession. Without a name, an innate
 * skill may be, since that is how a race's gift and a profession's training combine.
 */
export function isTemplate(character: Character): boolean {
  checkCharacter(character);
  const { name, attributes, skills } = character;
  const fixed = Object.values(skills).filter((skill) => name.trim() || !isInnate(skill));
  return [...Object.values(attributes), ...fixed].every(({ min, value }) => value <= min);
}

/** Whether it is somebody, with a name or with levels of its own, whose points are its own too. */
export function isPlayed(character: Character): boolean {
  return !isTemplate(character) || character.name.trim() !== '';
}

export interface FromTemplateOptions extends RuleOptions {
  /**
   * What becomes of a level above its minimum, in a file that is not a template.
   * @defaultValue `'reset'`
   */
  readonly levels?: 'keep' | 'reset';
}

export const defaultFromTemplateOptions = { levels: 'reset' } as const;

/**
 * Starts a character from a race or a profession: no name, and every trait at its minimum.
 * A template's counters are kept, since its author may have set them by hand. A played character's
 * follow the rules, so that nothing it earned is passed on.
 *
 * @example
 * ```ts
 * import { applyEdits, createCharacter, fromTemplate } from '@x/wgw';
 *
 * const dwarf = applyEdits(createCharacter(), ['race=Krasnolud', 'strength.min=2']);
 * fromTemplate(dwarf).attributes.strength.value; // 2
 * ```
 */
export function fromTemplate(template: Character, options?: FromTemplateOptions): Character {
  checkCharacter(template, 'template');
  const settings = readSettings(options, defaultFromTemplateOptions);
  checkChoice('levels', settings.levels, LEVEL_CHOICES);
  const start = settings.levels === 'keep' || isTemplate(template) ? atLeastMinimum : atMinimum;
  const source = isPlayed(template) ? resetCounters(template, settings) : template;
  return settleEdit(source, changeTraits({ ...source, name: '' }, start), settings);
}

export interface ToTemplateOptions extends RuleOptions {
  /**
   * `keep` makes each level the new minimum, and marks learned skills as never innate so that they
   * stay learned. `reset` takes each level back to its minimum.
   * @defaultValue `'keep'`
   */
  readonly levels?: 'keep' | 'reset';
}

export const defaultToTemplateOptions = { levels: 'keep' } as const;

/**
 * A nameless template whose levels are its minimums, and whose counters follow the rules.
 *
 * @example
 * ```ts
 * import { createCharacter, setLevel, toTemplate } from '@x/wgw';
 *
 * toTemplate(setLevel(createCharacter(), 'will', 3)).attributes.will.min; // 3
 * ```
 */
export function toTemplate(character: Character, options?: ToTemplateOptions): Character {
  checkCharacter(character);
  const settings = readSettings(options, defaultToTemplateOptions);
  checkChoice('levels', settings.levels, LEVEL_CHOICES);
  const template =
    settings.levels === 'reset'
      ? changeTraits(character, atMinimum)
      : changeTraits(character, asMinimum, (skill) => ({
          ...asMinimum(skill),
          neverInnate: skill.neverInnate || isLearned(skill),
        }));
  return resetCounters({ ...template, name: '', version: fittingVersion(template) }, settings);
}

function atMinimum({ min }: Trait): Partial<Trait> {
  return { value: min };
}

function atLeastMinimum({ min, value }: Trait): Partial<Trait> {
  return { value: Math.max(min, value) };
}

function asMinimum({ min, value }: Trait): Partial<Trait> {
  const level = Math.max(min, value);
  return { min: level, value: level };
}
