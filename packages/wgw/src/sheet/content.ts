import { checkChoice, expectCharacter } from '../arguments';
import { ATTRIBUTE_IDS, type SkillId } from '../character/ids';
import type { Character, Skill, Trait } from '../character/model';
import { isInnate, listSkillGroups } from '../rules/skills';
import { type Language, type LanguageOptions, languageOf } from '../words/language';
import { fieldName, traitName } from '../words/names';

const WORDS = {
  en: {
    sheet: 'Character sheet',
    attributes: 'Attributes',
    skills: 'Skills',
    otherSkills: 'Other skills',
    innate: 'innate',
    points: 'Points',
    notes: 'Notes',
  },
  pl: {
    sheet: 'Karta postaci',
    attributes: 'Cechy',
    skills: 'Umiejętności',
    otherSkills: 'Inne umiejętności',
    innate: 'wrodzona',
    points: 'Punkty',
    notes: 'Notatki',
  },
};

const POINT_FIELDS = [
  'attributePointsLeft',
  'skillPointsLeft',
  'skillsLeftToLearn',
  'innatePoints',
  'manoeuvrePoints',
  'extraCombatPoints',
] as const;

export interface SheetOptions extends LanguageOptions {
  /**
   * `all` leaves room to pencil in new skills, and is the default for HTML.
   * `known` lists only those that the character has, and is the default for Markdown.
   */
  readonly skills?: 'all' | 'known';
}

export interface Entry<Value> {
  readonly name: string;
  readonly value: Value;
}

export interface TraitRow extends Trait {
  readonly name: string;
  readonly innate?: boolean;
}

export interface Group {
  readonly name: string;
  /** The level of the governing attribute, if there is one. */
  readonly level?: number;
  readonly rows: readonly TraitRow[];
}

/** What a sheet says, in one language and as plain text. HTML and Markdown only lay it out. */
export interface Sheet {
  readonly language: Language;
  readonly words: (typeof WORDS)[Language];
  readonly name: string;
  readonly origin: readonly Entry<string>[];
  readonly attributes: readonly TraitRow[];
  readonly groups: readonly Group[];
  readonly points: readonly Entry<number>[];
  /** It has no lines if it is not to be printed. */
  readonly description: Entry<readonly string[]>;
}

export function composeSheet(
  character: Character,
  options: SheetOptions,
  defaults: SheetOptions,
): Sheet {
  expectCharacter(character);
  const language = languageOf(options);
  const { skills = defaults.skills } = options;
  checkChoice('skills', skills, ['all', 'known']);
  const entry = <Key extends keyof Character>(key: Key): Entry<Character[Key]> => ({
    name: fieldName(key, { language }),
    value: character[key],
  });
  const printed = character.printDescription && character.description.some((line) => line.trim());
  return {
    language,
    words: WORDS[language],
    name: character.name.trim(),
    origin: [entry('race'), entry('profession')],
    attributes: ATTRIBUTE_IDS.map((id) => ({
      name: traitName(id, { language }),
      ...character.attributes[id],
    })),
    groups: composeGroups(character, language, skills === 'all'),
    points: POINT_FIELDS.filter((key) => character.human || key !== 'innatePoints').map(entry),
    description: { ...entry('description'), value: printed ? character.description : [] },
  };
}

function composeGroups(character: Character, language: Language, all: boolean): Group[] {
  const toRow = (id: SkillId): TraitRow => {
    const skill = character.skills[id];
    const { min, max, value, label } = skill;
    return { name: traitName(id, { language, label }), min, max, value, innate: isInnate(skill) };
  };
  return listSkillGroups()
    .map(({ attribute, skills }) => ({
      name: attribute ? traitName(attribute, { language }) : WORDS[language].otherSkills,
      level: attribute ? character.attributes[attribute].value : undefined,
      rows: skills.filter((id) => isListed(character.skills[id], all)).map(toRow),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** An open skill with neither a label nor a level is an unused slot, not a skill. */
function isListed(skill: Skill, all: boolean): boolean {
  return skill.value !== 0 || isInnate(skill) || (all && skill.label?.trim() !== '');
}
