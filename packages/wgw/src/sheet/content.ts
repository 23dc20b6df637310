import { checkChoice } from '@x/core/internal';
import { checkCharacter } from '../arguments';
import { ATTRIBUTE_IDS, type SkillId } from '../character/ids';
import { type Character, hasDescription, type Skill, type Trait } from '../character/model';
import { type RecordOptions, type RecordSettings, readRecordSettings } from '../rules/record';
import { isInnate, listSkillGroups } from '../rules/skills';
import type { Language } from '../words/language';
import { fieldName, nameOfTrait } from '../words/names';
import { listPoints } from './points';
import { SHEET_WORDS, type SheetWords } from './words';

/** The record tells how many points were earned in play, and the rules how many innate ones are left. */
export interface SheetOptions extends RecordOptions {
  /**
   * `all` leaves room to pencil in levels, and `known` lists only the skills that the character has.
   * @defaultValue `'all'` for HTML, and `'known'` for the rest
   */
  readonly skills?: 'all' | 'known';
}

export type SheetSettings = RecordSettings & Required<Pick<SheetOptions, 'skills'>>;

export interface Entry<Value> {
  readonly name: string;
  readonly value: Value;
  /** A few words that go with the value. */
  readonly note?: string;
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

/** What a sheet says, in one language and as plain text. The formats only lay it out. */
export interface Sheet {
  readonly words: SheetWords;
  readonly name: string;
  readonly origin: readonly Entry<string>[];
  readonly attributes: readonly TraitRow[];
  readonly groups: readonly Group[];
  readonly points: readonly Entry<number>[];
  /** It has no lines if it is not to be printed. */
  readonly description: Entry<readonly string[]>;
}

export function readSheetSettings(
  options: SheetOptions | undefined,
  defaults: Pick<SheetSettings, 'skills'>,
): SheetSettings {
  const settings = readRecordSettings(options, defaults);
  checkSkillsOption(settings.skills);
  return settings;
}

export function checkSkillsOption(skills: SheetSettings['skills']): void {
  checkChoice('skills', skills, ['all', 'known']);
}

export function composeSheet(character: Character, settings: SheetSettings): Sheet {
  checkCharacter(character);
  const { language } = settings;
  const words = SHEET_WORDS[language];
  const entry = <Key extends keyof Character>(key: Key): Entry<Character[Key]> => ({
    name: fieldName(key, { language }),
    value: character[key],
  });
  const isPrinted = character.printDescription && hasDescription(character);
  return {
    words,
    name: character.name.trim(),
    origin: [entry('race'), entry('profession')],
    attributes: ATTRIBUTE_IDS.map((id) => ({
      name: nameOfTrait(id, language),
      ...character.attributes[id],
    })),
    groups: composeGroups(character, language, settings.skills === 'all'),
    points: listPoints(character, settings).flatMap(({ name, value, earned }) =>
      value === null ? [] : { name, value, note: earned ? `${words.earned}: ${earned}` : '' },
    ),
    description: { ...entry('description'), value: isPrinted ? character.description : [] },
  };
}

function composeGroups(character: Character, language: Language, all: boolean): Group[] {
  const toRow = (id: SkillId): TraitRow => {
    const skill = character.skills[id];
    const { min, max, value, label } = skill;
    return { name: nameOfTrait(id, language, label), min, max, value, innate: isInnate(skill) };
  };
  return listSkillGroups()
    .map(({ attribute, skills }) => ({
      name: attribute ? nameOfTrait(attribute, language) : SHEET_WORDS[language].otherSkills,
      level: attribute ? character.attributes[attribute].value : undefined,
      rows: skills.filter((id) => isListed(character.skills[id], all)).map(toRow),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** An open skill with neither a label nor a level is an unused slot, not a skill. */
export function isListed(skill: Skill, all: boolean): boolean {
  return skill.value !== 0 || isInnate(skill) || (all && skill.label?.trim() !== '');
}
