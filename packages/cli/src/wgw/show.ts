import {
  ATTRIBUTE_IDS,
  type Character,
  fieldName,
  isInnate,
  type Language,
  SKILL_IDS,
  traitName,
} from '@x/wgw';
import { defineVerb } from '../command/verb';
import { type Line, section, table } from '../terminal/print';
import { READ_OPTIONS, readCharacter } from './read';

const WORDS = {
  en: { attributes: 'Attributes', skills: 'Skills', innate: 'innate', points: 'Points' },
  pl: { attributes: 'Cechy', skills: 'Umiejętności', innate: 'wrodzona', points: 'Punkty' },
};

export default defineVerb({
  summary: 'Print a character',
  operands: ['FILE'],
  options: READ_OPTIONS,
  examples: ['wgw show geralt.wgw', 'wgw show geralt.wgw --language pl', 'wgw show - --json'],
  async run([file], { language = 'en', encoding }) {
    const { character } = await readCharacter(file, encoding);
    return { data: character, lines: describe(character, language) };
  },
});

function describe(character: Character, language: Language): Line[] {
  const words = WORDS[language];
  const field = (key: keyof Character): (string | number)[] => [
    fieldName(key, { language }),
    character[key] as string | number,
  ];
  const attributes = ATTRIBUTE_IDS.map((id) => [
    traitName(id, { language }),
    character.attributes[id].value,
  ]);
  const skills = SKILL_IDS.filter((id) => character.skills[id].value !== 0).map((id) => {
    const skill = character.skills[id];
    const name = traitName(id, { language, label: skill.label });
    return [name, skill.value, isInnate(skill) ? words.innate : ''];
  });
  const points = ['attributePointsLeft', 'skillPointsLeft', 'skillsLeftToLearn'] as const;
  return [
    ...table((['name', 'race', 'profession', 'version'] as const).map(field)),
    ...section(words.attributes, table(attributes)),
    ...section(words.skills, table(skills)),
    ...section(words.points, table(points.map(field))),
    ...section(fieldName('description', { language }), character.description),
  ];
}
