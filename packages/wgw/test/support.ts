import { ATTRIBUTE_IDS, createCharacter, SKILL_IDS, setField } from '@x/wgw';
import fc from 'fast-check';
import { expect } from 'vitest';

export const refusal = (fields) => expect.objectContaining({ name: 'FormatError', ...fields });

/** Sets fields by their paths, in order. */
export const edit = (fields, character = createCharacter(), rules = undefined) =>
  Object.entries(fields).reduce((c, [path, value]) => setField(c, path, value, rules), character);

export const linesOf = (bytes) =>
  new TextDecoder('windows-1250').decode(bytes).split('\r\n').slice(0, -1);

export const fileOf = (lines, end = '\r\n') => lines.map((line) => line + end).join('');

/** The lines of a file of zeros and empty text, written out from the format's line numbers. */
export function blankLines(changes = {}, count = 399) {
  const isText = (n) => (n >= 277 && n <= 296) || [305, 307, 308, 311, 312, 396].includes(n);
  return Array.from({ length: count }, (_, i) => `${changes[i + 1] ?? (isText(i + 1) ? '' : 0)}`);
}

const isOpenSkill = (id) => /\d$/.test(id);

const letter = fc.constantFrom(...'aZ 01-\t\0\x1a"\\<&*ąćęłńóśźżŁŻ€„”˙\u00a0\u0081');
const fileText = fc.string({ unit: letter, maxLength: 8 });
const number = fc.oneof({ arbitrary: fc.nat(9), weight: 9 }, fc.maxSafeInteger());
const record = (fields) => fc.record(fields, { noNullPrototype: true });

/** Any character that a file of this version can hold. */
export function anyCharacter(version, text = fileText) {
  const from = (oldest, arbitrary, empty) => (version >= oldest ? arbitrary : fc.constant(empty));
  const levels = { min: number, max: number, value: number };
  const skill = { ...levels, neverInnate: from('1.4', fc.boolean(), false) };
  const each = (ids, fields) =>
    record(Object.fromEntries(ids.map((id) => [id, record(fields(id))])));
  return record({
    version: fc.constant(version),
    name: text,
    race: text,
    profession: text,
    human: fc.boolean(),
    attributes: each(ATTRIBUTE_IDS, () => levels),
    skills: each(SKILL_IDS, (id) => (isOpenSkill(id) ? { ...skill, label: text } : skill)),
    attributePointsGranted: fc.nat(99),
    attributePointsLeft: number,
    skillsLeftToLearn: number,
    skillPointsLeft: number,
    innatePoints: number,
    extraCombatPoints: number,
    programVariable: number,
    comments: from('1.4', fc.tuple(text, text), ['', '']),
    ignoredLine: from('1.42', text, ''),
    manoeuvrePoints: from('1.42', number, 0),
    description: from('1.42', fc.array(text), []),
    printDescription: from('1.42', fc.boolean(), false),
    repeats: fc.subarray(['attributePointsGranted', 'human1', 'human2']),
  }).map((character) => {
    const other = (key) => (key.startsWith('human') ? !character.human : 100);
    return {
      ...character,
      repeats: Object.fromEntries(character.repeats.map((k) => [k, other(k)])),
    };
  });
}
