import { type Field, fieldName, listFields } from '@x/wgw';
import { defineVerb } from '../command/verb';
import { section, table } from '../terminal/print';
import { say } from '../terminal/say';
import { openDesk } from './desk';
import { language } from './options';

export default defineVerb({
  summary: 'List the fields that can be set, by their English and Polish names',
  operands: [],
  options: { language },
  examples: ['wgw fields'],
  async run(_, options) {
    await (await openDesk(options)).settingsFor('-');
    const fields = listFields().map((field) => ({
      ...field,
      en: fieldName(field.path),
      pl: fieldName(field.path, { language: 'pl' }),
    }));
    const levels = (group: string): string[][] =>
      fields
        .filter(({ path }) => path.startsWith(group) && path.endsWith('.value'))
        .map(({ path, en, pl }) => [en, pl, path.split('.')[1]]);
    const others = fields
      .filter(({ path }) => !/^(attributes|skills)\./.test(path))
      .map((field) => [field.en, field.pl, field.path, valuesOf(field)]);
    const lines = [
      say`Use any name in a row. Case, accents and spaces do not matter.`,
      ...section(say`Attributes`, table(levels('attributes'))),
      ...section(say`Skills`, table(levels('skills'))),
      ...section(say`After the name of an attribute or a skill`, [
        say`.min and .max: its limits, from 0 to 9`,
        say`.neverInnate: yes makes a skill with a minimum count as learned`,
        say`.label: the subject of a numbered skill, which then names it too`,
      ]),
      ...section(say`Other fields`, table(others)),
    ];
    return { data: fields, lines };
  },
});

function valuesOf({ type, min, max }: Field): string {
  if (type === 'flag') return say`yes or no`;
  if (type !== 'number') return say`text`;
  if (max === Infinity) return say`a number`;
  return min === -Infinity ? say`up to ${max}` : `${min}–${max}`;
}
