import {
  computeBudgets,
  createCharacter,
  decodeWgw,
  encodeWgw,
  isInnate,
  isLearned,
  listSkillGroups,
  SKILL_IDS,
  validateCharacter,
} from '@x/wgw';
import { describe, expect, test } from 'vitest';
import { edit, fileOf, linesOf } from './support';

/** A blank character's file with some lines replaced, as if by hand. */
const withLines = (changes) =>
  decodeWgw(fileOf(linesOf(encodeWgw(createCharacter())).map((line, i) => changes[i + 1] ?? line)));
const summary = (findings) => findings.map((f) => `${f.severity} ${f.code} ${f.path}`);

test.each([
  [{ min: 0, value: 0, neverInnate: false }, false, false],
  [{ min: 0, value: 2, neverInnate: false }, false, true],
  [{ min: 1, value: 2, neverInnate: false }, true, false],
  [{ min: 1, value: 1, neverInnate: true }, false, true],
])('%j is innate: %s, learned: %s', (skill, innate, learned) => {
  expect([isInnate(skill), isLearned(skill)]).toEqual([innate, learned]);
});

test('every skill is in one group', () => {
  const groups = listSkillGroups();
  expect(groups.flatMap(({ skills }) => skills).sort()).toEqual(SKILL_IDS.toSorted());
  expect(groups[0]).toEqual({ attribute: 'constitution', skills: ['swimming', 'vigour'] });
  expect(groups.at(-1).attribute).toBeNull();
});

describe('budgets', () => {
  const mage = edit({
    'attributes.intellect.value': 3,
    'attributes.will.value': 2,
    'skills.magic.neverInnate': true,
    'skills.magic.min': 1,
    'skills.magic.value': 3,
    'skills.dodge.min': 1,
    'skills.dodge.value': 4,
    innatePoints: 5,
  });
  const human = edit({ human: true }, mage);

  test('follow the formulas', () => {
    expect(computeBudgets(human)).toEqual({
      attributePoints: { granted: 35, spent: 7 + 6 + 3, left: 19 },
      skillsToLearn: { granted: 9, spent: 1, left: 8 },
      skillPoints: { granted: 3 + 2 * 3 + 15, spent: 6 + (10 - 1 - 5), left: 14 },
      innatePoints: { granted: 5, spent: 5, left: 0 },
    });
  });

  test('give the allowance to humans only', () => {
    expect(computeBudgets(mage).skillPoints.spent).toBe(6 + 9);
  });

  test.each([
    [{ levelCost: 'linear' }, { granted: 24, spent: 3 }],
    [{ skillPointFormula: 'bracketed' }, { granted: 30, spent: 10 }],
    [{ innateLevels: 'free' }, { granted: 24, spent: 6 }],
    [{ innateLevels: 'skill-points' }, { granted: 24, spent: 15 }],
    [
      { skillPointBase: 20, levelCost: undefined },
      { granted: 29, spent: 10 },
    ],
  ])('change with the rules %j', (rules, skillPoints) => {
    expect(computeBudgets(human, rules).skillPoints).toMatchObject(skillPoints);
  });

  test.each([{ levelCost: 'square' }, { skillPointBase: Number.NaN }, { skillLimits: [3, 2] }])(
    'refuse the rules %j',
    (rules) => {
      expect(() => computeBudgets(human, rules)).toThrow(`rules.${Object.keys(rules)[0]}`);
    },
  );
});

describe('validateCharacter', () => {
  test.each([
    [{}, []],
    [{ 102: 12 }, ['error out-of-range skills.swimming.max']],
    [{ 310: 4 }, ['error out-of-range programVariable']],
    [{ 1: 2 }, ['error below-minimum attributes.constitution.value']],
    [
      { 93: 0 },
      [
        'error limits-crossed attributes.constitution.min',
        'error above-maximum attributes.constitution.value',
      ],
    ],
    [{ 299: 30 }, ['warning repeat-disagrees repeats.attributePointsGranted']],
    [{ 304: 1 }, ['warning repeat-disagrees repeats.human2']],
    [{ 298: 5, 299: 5, 300: -4 }, ['warning overspent attributePointsLeft']],
    [
      { 300: 1, 306: 1, 309: -1 },
      [
        'warning counter-differs attributePointsLeft',
        'warning counter-differs skillsLeftToLearn',
        'warning counter-differs skillPointsLeft',
        'warning overspent skillPointsLeft',
      ],
    ],
    [
      { 308: 'Ξ', 398: '2\r\n\r\n√' },
      ['error unencodable name', 'error unencodable description[1]'],
    ],
  ])('finds all that is wrong with the lines %j', (lines, expected) => {
    expect(summary(validateCharacter(withLines(lines)))).toEqual(expected);
  });

  test('finds what no file could hold', () => {
    const character = { ...createCharacter(), race: 'a\nb', manoeuvrePoints: 0.5 };
    expect(summary(validateCharacter(character))).toEqual([
      'error line-break race',
      'error not-whole manoeuvrePoints',
    ]);
  });

  test('speaks English and Polish', () => {
    const messages = (rules) =>
      validateCharacter(withLines({ 3: 2, 303: 1 }), rules).map((f) => f.message);
    expect(messages()).toEqual([
      'Human (first repeat): says yes, but the field that it repeats says no.',
      'Strength: level 1 is below the minimum of 2.',
    ]);
    expect(messages({ language: 'pl' })[1]).toBe('Siła: poziom 1 jest niższy niż minimum 2.');
    expect(() => messages({ language: 'de' })).toThrow(/language/);
  });

  test('checks the counters by the rules that it is given', () => {
    const rules = { skillPointFormula: 'bracketed' };
    expect(validateCharacter(createCharacter(rules), rules)).toEqual([]);
    expect(validateCharacter(createCharacter(), rules)).toHaveLength(1);
  });
});
