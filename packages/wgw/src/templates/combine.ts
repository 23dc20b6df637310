import { checkCharacter } from '../arguments';
import { ATTRIBUTE_IDS, SKILL_IDS, type TraitId } from '../character/ids';
import { type Character, hasDescription, type Skill, type Trait } from '../character/model';
import { resetCounters } from '../editing/counters';
import { MAX_POINTS } from '../format/layout';
import { type Award, surplusOf, tally } from '../rules/record';
import { type RuleOptions, type Rules, readSettings, type Settings } from '../rules/rules';
import { isInnate } from '../rules/skills';
import { nameOfTrait } from '../words/names';
import { alignOpenSkills } from './open-skills';
import { isPlayed } from './templates';

const WORDS = {
  en: {
    conflict: 'The templates conflict',
    race: 'the race',
    profession: 'the profession',
    limits: (needy: string, level: number, strict: string, max: number): string =>
      `${needy} needs at least ${level}, but ${strict} allows at most ${max}`,
    noSlot: 'all four open skills of its kind are taken',
  },
  pl: {
    conflict: 'Szablony są sprzeczne',
    race: 'rasa',
    profession: 'profesja',
    limits: (needy: string, level: number, strict: string, max: number): string =>
      `${needy} wymaga co najmniej ${level}, a ${strict} pozwala najwyżej na ${max}`,
    noSlot: 'wszystkie cztery miejsca tego rodzaju są zajęte',
  },
};

/**
 * One template from a race and a profession. The format's description does not say how they
 * combine, so this is our reading: the higher minimum and level, and the lower maximum, where a
 * maximum left at the rules' default gives way to the other's. A `RangeError` lists every conflict.
 *
 * @example
 * ```ts
 * import { applyEdits, combineTemplates, createCharacter } from '@x/wgw';
 *
 * const elf = applyEdits(createCharacter(), ['race=Elf', 'agility.min=3']);
 * const mage = applyEdits(createCharacter(), ['profession=Mag', 'will.min=3']);
 * const elvenMage = combineTemplates(elf, mage);
 * ```
 */
export function combineTemplates(
  race: Character,
  profession: Character,
  options?: RuleOptions,
): Character {
  checkCharacter(race, 'race');
  checkCharacter(profession, 'profession');
  const settings = readSettings(options, {});
  const people = race.race.trim() || race.human ? race : profession;
  const both = [race, profession];
  const granted = grantOf(race, profession, settings);
  const combined: Character = {
    ...race,
    ...combineTraits(race, profession, settings),
    version: '1.42',
    name: '',
    race: people.race,
    human: people.human,
    innatePoints: people.innatePoints,
    profession: profession.profession.trim() ? profession.profession : race.profession,
    attributePointsGranted: Math.min(Math.max(granted, 0), MAX_POINTS),
    extraCombatPoints: Math.max(race.extraCombatPoints, profession.extraCombatPoints),
    manoeuvrePoints: Math.max(race.manoeuvrePoints, profession.manoeuvrePoints),
    description: [...race.description, ...profession.description],
    printDescription: both.every((it) => it.printDescription || !hasDescription(it)),
    comments: [joinComments(both, 0), joinComments(both, 1)],
  };
  return resetCounters(combined, settings, { given: givenBy(both, settings) });
}

function combineTraits(
  race: Character,
  profession: Character,
  { language, attributeLimits, skillLimits }: Settings,
): Pick<Character, 'attributes' | 'skills'> {
  const words = WORDS[language];
  const conflicts: string[] = [];
  const conflict = (id: TraitId, label: string | undefined, problem: string): void => {
    conflicts.push(`${nameOfTrait(id, language, label)}: ${problem}`);
  };

  function combine(id: TraitId, a: Trait, b: Trait, usualMax: number, label?: string): Trait {
    const min = Math.max(a.min, b.min);
    const value = Math.max(min, a.value, b.value);
    const strict = a.max !== usualMax && (b.max === usualMax || a.max < b.max) ? a : b;
    if (value > strict.max) {
      const roleOf = (isRace: boolean): string => (isRace ? words.race : words.profession);
      const needy = roleOf(Math.max(a.min, a.value) === value);
      conflict(id, label, words.limits(needy, value, roleOf(strict === a), strict.max));
    }
    return { min, max: strict.max, value };
  }

  function combineSkill(id: TraitId, a: Skill, b: Skill): Skill {
    const label = a.label?.trim() ? a.label : b.label;
    const innate = [a, b].filter(isInnate);
    const neverInnate = innate.length === 0 && (a.neverInnate || b.neverInnate);
    const skill = { ...combine(id, a, b, skillLimits[1], label), neverInnate };
    // An innate skill's minimum is free, so a learned one must not raise it.
    if (innate.length === 1) skill.min = innate[0].min;
    return label === undefined ? skill : { ...skill, label };
  }

  const aligned = alignOpenSkills(race.skills, profession.skills);
  const attributes = ATTRIBUTE_IDS.map((id) => [
    id,
    combine(id, race.attributes[id], profession.attributes[id], attributeLimits[1]),
  ]);
  const skills = SKILL_IDS.map((id) => [id, combineSkill(id, race.skills[id], aligned.skills[id])]);
  for (const id of aligned.homeless) conflict(id, profession.skills[id].label, words.noSlot);
  if (conflicts.length > 0) throw new RangeError(`${words.conflict}. ${conflicts.join('. ')}`);
  return { attributes: Object.fromEntries(attributes), skills: Object.fromEntries(skills) };
}

function joinComments(templates: readonly Character[], line: 0 | 1): string {
  return [...new Set(templates.map(({ comments }) => comments[line]))].filter(Boolean).join(' / ');
}

/** A played character's grant already holds what its own templates added, so it is not added again. */
function grantOf(race: Character, profession: Character, rules: Rules): number {
  const [a, b] = [race.attributePointsGranted, profession.attributePointsGranted];
  if (isPlayed(race) && isPlayed(profession)) return Math.max(a, b);
  return a + b - rules.startingAttributePoints;
}

/** What the templates' authors added to the counters by hand. */
function givenBy(parts: readonly Character[], rules: Rules): Award {
  const extras = parts.filter((part) => !isPlayed(part)).map((part) => surplusOf(part, rules));
  return tally((kind) => extras.reduce((sum, extra) => sum + extra[kind], 0));
}
