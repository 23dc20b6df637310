import {
  ATTRIBUTE_IDS,
  createCharacter,
  diffCharacters,
  encodeWgw,
  fieldName,
  fromTemplate,
  getField,
  isInnate,
  isLearned,
  isTraitId,
  LANGUAGES,
  listFields,
  parseFieldValue,
  recalculate,
  SKILL_IDS,
  setField,
  setLevel,
  toTemplate,
  traitName,
  validateCharacter,
} from '@x/wgw';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edit, linesOf } from './support';

const blank = createCharacter();
const counters = (c) => [c.attributePointsLeft, c.skillsLeftToLearn, c.skillPointsLeft];

test('a new character has 35 points, attributes of 1 to 5 and skills of 0 to 5', () => {
  expect(blank.attributes.will).toEqual({ min: 1, max: 5, value: 1 });
  expect(blank.skills.art1).toEqual({ min: 0, max: 5, value: 0, neverInnate: false, label: '' });
  expect(counters(blank)).toEqual([35 - 9, 3, 1 + 3 + 15]);
  expect(
    counters(createCharacter({ startingAttributePoints: 40, attributeLimits: [0, 6] })),
  ).toEqual([40, 0, 15]);
});

describe('setLevel', () => {
  test('keeps the counters right through any run of edits', () => {
    const step = fc.tuple(
      fc.constantFrom(...ATTRIBUTE_IDS, ...SKILL_IDS.slice(0, 5)),
      fc.integer({ min: 1, max: 5 }),
    );
    const start = edit({
      human: true,
      innatePoints: 5,
      'skills.vigour.min': 1,
      'skills.vigour.value': 1,
    });
    fc.assert(
      fc.property(fc.array(step), fc.constantFrom('linear', 'cumulative'), (steps, levelCost) => {
        const rules = { levelCost };
        const edited = steps.reduce(
          (c, [id, level]) => setLevel(c, id, level, rules),
          recalculate(start, rules),
        );
        expect(counters(edited)).toEqual(counters(recalculate(edited, rules)));
        expect(edited.innatePoints).toBe(5);
      }),
    );
  });

  test("moves a played character's counters, even below 0, without overwriting them", () => {
    const played = { ...blank, attributePointsLeft: 2, skillsLeftToLearn: 0, skillPointsLeft: 40 };
    expect(counters(setLevel(played, 'will', 3))).toEqual([-3, 0, 46]);
    expect(counters(setLevel(played, 'dodge', 2))).toEqual([2, -1, 37]);
    expect(counters(recalculate(played))).toEqual(counters(blank));
  });

  test('shares what it does not change', () => {
    const edited = setLevel(blank, 'dodge', 1);
    expect(edited.attributes).toBe(blank.attributes);
    expect(edited.skills.magic).toBe(blank.skills.magic);
    expect(blank.skills.dodge.value).toBe(0);
  });

  test.each([0, 6, 1.5, Number.NaN, '2', undefined])('refuses the level %s', (level) => {
    expect(() => setLevel(blank, 'will', level)).toThrow(/level of attributes\.will .* 1 to 5/);
  });

  test.each(['luck', 'constructor', undefined])('refuses the trait %s', (id) => {
    expect(isTraitId(id)).toBe(false);
    expect(() => setLevel(blank, id, 1)).toThrow(/traitId/);
  });
});

describe('fields by path', () => {
  test('every field can be named in both languages, set from text and read back', () => {
    const fields = listFields();
    for (const { path, type, max } of fields) {
      const text = { number: `${Math.min(max, 2)}`, flag: 'tak', text: 'x', lines: 'a\nb' }[type];
      const value = parseFieldValue(path, text);
      expect(getField(setField(blank, path, value), path)).toEqual(value);
    }
    for (const language of LANGUAGES) {
      expect(new Set(fields.map(({ path }) => fieldName(path, { language }))).size).toBe(399);
    }
  });

  test('setting a repeated field sets its repeats, and moves its counter', () => {
    const muddled = { ...blank, repeats: { attributePointsGranted: 1, human2: true } };
    const edited = edit({ attributePointsGranted: 40, human: true }, muddled);
    expect(linesOf(encodeWgw(edited)).slice(297, 304)).toEqual([
      '40',
      '40',
      '31',
      '-1',
      '5',
      '-1',
      '-1',
    ]);
    expect([edited.repeats, recalculate(muddled).repeats]).toEqual([{}, {}]);
    expect(setLevel(muddled, 'will', 2).repeats).toEqual(muddled.repeats);
  });

  test('the version moves up when a field needs it', () => {
    const old = { ...blank, version: '1.3' };
    const edits = [{ name: 'a' }, { 'comments[0]': 'a' }, { description: ['a'] }];
    expect(edits.map((fields) => edit(fields, old).version)).toEqual(['1.3', '1.4', '1.42']);
  });

  test.each([
    ['skills.dodge.label', 'a', RangeError],
    ['__proto__.x', 1, RangeError],
    ['skills.dodge.max', 10, RangeError],
    ['name', 1, TypeError],
    ['human', 'yes', TypeError],
    ['description', [1], TypeError],
  ])('%s cannot be set to %j', (path, value, error) => {
    expect(() => setField(blank, path, value)).toThrow(error);
    expect(() => setField(blank, path, value)).toThrow(path);
  });

  test('typed text that is not of the right type is refused', () => {
    expect(() => parseFieldValue('human', 'maybe')).toThrow('human must be yes or no');
    expect(() => parseFieldValue('innatePoints', '')).toThrow('must be a whole number');
  });

  test('an open skill is named by its label', () => {
    expect(traitName('knowledge2', { language: 'pl', label: 'Zioła' })).toBe('Wiedza: Zioła');
    expect(traitName('custom1', { label: 'Juggling' })).toBe('Juggling');
    expect(traitName('art3', { label: ' ' })).toBe('Art 3');
  });
});

describe('templates', () => {
  const played = edit(
    {
      name: 'Jaromir',
      race: 'Elf',
      'attributes.agility.value': 3,
      'skills.shooting.min': 1,
      'skills.shooting.value': 2,
      'skills.magic.value': 2,
      skillPointsLeft: 50,
    },
    { ...blank, version: '1.3' },
  );

  test('levels become minimums, and learned skills stay learned', () => {
    const template = toTemplate(played);
    expect(template).toMatchObject({ name: '', race: 'Elf', version: '1.4' });
    expect(template.attributes.agility).toEqual({ min: 3, max: 5, value: 3 });
    expect([isInnate(template.skills.shooting), isLearned(template.skills.magic)]).toEqual([
      true,
      true,
    ]);
    expect(counters(template)).toEqual([35 - 8 - 6, 2, 19 - 3]);
    expect(validateCharacter(template)).toEqual([]);
  });

  test('or levels go back to their minimums', () => {
    const template = toTemplate(played, { levels: 'reset' });
    expect([template.skills.shooting.value, template.skills.magic.value]).toEqual([1, 0]);
    expect(counters(template)).toEqual(counters(blank));
  });

  test("a character starts at the template's minimums, with the counters that its author set", () => {
    const template = { ...toTemplate(played), skillPointsLeft: 30 };
    expect(fromTemplate(template)).toEqual(template);
    expect(fromTemplate(played).attributes.agility.value).toBe(1);
    expect(counters(fromTemplate(played))).toEqual(counters(blank));
  });
});

describe('diffCharacters', () => {
  const before = edit({ description: ['a', 'b', 'c'] });
  const messages = (after, options) => diffCharacters(before, after, options).map((c) => c.message);

  test('finds nothing between equal characters', () => {
    expect(diffCharacters(before, structuredClone(before))).toEqual([]);
  });

  test('says each change in words, without the repeats that follow it', () => {
    const after = edit(
      {
        'attributes.strength.value': 2,
        human: true,
        name: 'Iga',
        description: ['a', 'x', 'b', 'c'],
      },
      before,
    );
    expect(messages(after)).toEqual([
      'Strength: 1 → 2',
      'Attribute points left: 26 → 24',
      'Human: no → yes',
      'Points for innate skills: 0 → 5',
      'Name: "" → "Iga"',
      'Description, from line 2: nothing → "x"',
    ]);
    expect(diffCharacters(before, after)[0]).toMatchObject({
      path: 'attributes.strength.value',
      before: 1,
      after: 2,
    });
  });

  test('shows the version and a repeat that disagrees, in Polish', () => {
    expect(
      messages({ ...before, version: '1.4', repeats: { human1: true } }, { language: 'pl' }),
    ).toEqual(['Wersja pliku: 1.42 → 1.4', 'Człowiek (pierwsze powtórzenie): nie → tak']);
  });
});
