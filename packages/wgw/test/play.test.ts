import {
  applyEdits,
  awardPoints,
  computeBalances,
  createCharacter,
  fieldName,
  findField,
  LANGUAGES,
  listFields,
  setField,
  suggestField,
  validateCharacter,
} from '@x/wgw';
import { rulesFromJson } from '@x/wgw/json';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusal } from './support';

const blank = createCharacter();
const typed = (...edits) => applyEdits(blank, edits);

describe('awarded points', () => {
  const veteran = applyEdits(awardPoints(blank, { skillPoints: 12 }), ['dodge=5', 'riding=3']);

  test('are no finding, even once they are spent', () => {
    expect(validateCharacter(veteran)).toEqual([]);
    expect(
      computeBalances(veteran, { record: { earned: { skillPoints: 12 } } }).skillPoints,
    ).toEqual({
      granted: 19,
      earned: 12,
      spent: 21,
      left: 10,
    });
  });

  test('can be taken back, but cannot pass what the file holds', () => {
    expect(awardPoints(veteran, { skillPoints: -2 }).skillPointsLeft).toBe(8);
    expect(() => awardPoints(veteran, { skillPoints: 90 })).toThrow(/skillPoints .* to 89/);
  });
});

describe('an edit brings along', () => {
  test('the level and the other limit, so that no limit makes a character invalid', () => {
    expect(typed('strength.min=2').attributes.strength).toEqual({ min: 2, max: 5, value: 2 });
    expect(typed('dodge=4', 'dodge.max=2').skillPointsLeft).toBe(16);
    const limit = fc.tuple(
      fc.constantFrom('will', 'dodge'),
      fc.constantFrom('min', 'max'),
      fc.nat(9),
    );
    fc.assert(
      fc.property(fc.array(limit), (limits) => {
        const edited = typed(...limits.map(([id, part, to]) => `${id}.${part}=${to}`));
        const codes = validateCharacter(edited).map(({ code }) => code);
        expect(codes.filter((code) => code !== 'overspent')).toEqual([]);
      }),
    );
  });

  test("a new human's innate points, unless the file or the user says otherwise", () => {
    expect(typed('human=yes').innatePoints).toBe(5);
    expect(setField({ ...blank, innatePoints: 3 }, 'human', true).innatePoints).toBe(3);
    expect(setField({ ...blank, human: true }, 'human', true).innatePoints).toBe(0);
    expect(typed('innatePoints=0', 'human=yes').innatePoints).toBe(0);
  });

  test('the flag that prints a first description, but keeps a no', () => {
    const old = { ...blank, version: '1.3', printDescription: false };
    expect(setField(old, 'description', ['a']).printDescription).toBe(true);
    const secret = typed('printDescription=no', 'description=a');
    expect(secret.printDescription).toBe(false);
    expect(setField(secret, 'description', ['b']).printDescription).toBe(false);
  });
});

describe('typed edits', () => {
  test.each([
    ['dodge=+1', 3],
    ['dodge+=2', 4],
    ['dodge-=1', 1],
    ['UNIK = 1', 1],
    ['skills.dodge.value=0', 0],
  ])('%s takes level 2 to %i', (edit, level) => {
    expect(typed('dodge=2', edit).skills.dodge.value).toBe(level);
  });

  test('add lines to the description, and leave a sign in text alone', () => {
    expect(typed('opis=a', 'opis+=b', 'name=+1')).toMatchObject({
      description: ['a', 'b'],
      name: '+1',
    });
  });

  test('reach an open skill by its label', () => {
    const herbalist = typed('Wiedza 2.nazwa=Zioła', 'ziola=2', 'Knowledge: Zioła+=1');
    expect(herbalist.skills.knowledge2.value).toBe(3);
  });

  test.each([
    ['silla=2', 'There is no field "silla". Did you mean "Siła"?'],
    ['Miecz=2', 'There is no field "Miecz"'],
    ['will', 'An edit must be like Will=3 or Dodge+=1, but is "will"'],
    ['will+=5', 'Will must be from 1 to 5, but would be 6'],
    ['dodge=-1', 'Dodge must be from 0 to 5, but would be -1. To subtract, write dodge-=1'],
    ['skillPointsLeft=100', 'Skill points left must be at most 99, but would be 100'],
    ['name+=x', 'Name is not a number, so it takes = and not +='],
    ['human=maybe', 'Human must be yes or no, but is "maybe"'],
  ])('%s is refused in both languages', (edit, message) => {
    expect(() => typed(edit)).toThrow(new RangeError(message));
    expect(() => applyEdits(blank, [edit], { language: 'pl' })).toThrow(/^(?!.*\b(must|is)\b)/);
  });

  test('no message shows the least safe integer', () => {
    expect(() => setField(blank, 'skillPointsLeft', 100)).toThrow('whole number up to 99,');
  });
});

describe('names', () => {
  test('every field is found by its path and by its name in each language, in any case', () => {
    for (const { path } of listFields()) {
      const names = [path, ...LANGUAGES.map((language) => fieldName(path, { language }))];
      for (const name of names.flatMap((it) => [it, it.toUpperCase(), it.normalize('NFD')])) {
        expect(findField(name), name).toBe(path);
      }
    }
  });

  test.each([
    ['sila', 'attributes.strength.value'],
    ['savoir vivre.max', 'attributes.savoirVivre.max'],
    ['walka_wrecz', 'skills.unarmedCombat.value'],
    ['luck', null],
    ['constructor', null],
  ])('%s is %s', (name, path) => expect(findField(name)).toBe(path));

  test.each([
    ['savoir', 'Savoir-vivre'],
    ['strenght', 'Strength'],
    ['zrecnosc.min', 'Zręczność.min'],
    ['Znaki.min', 'Znaki wiedźmińskie.min'],
    ['Miecz', null],
    ['Miecz.max', null],
    ['Luck', null],
  ])('%s suggests %s', (name, nearest) => expect(suggestField(name)).toBe(nearest));
});

test("a group's rules are read from JSON, and a wrong one is named", () => {
  expect(rulesFromJson('{ "levelCost": "linear" }')).toMatchObject({
    levelCost: 'linear',
    skillPointBase: 15,
  });
  expect(() => rulesFromJson('{ "levelcost": 1 }')).toThrow(refusal({ path: 'levelcost' }));
  expect(() => rulesFromJson('{ "skillLimits": [3] }')).toThrow(refusal({ path: 'skillLimits' }));
  expect(() => rulesFromJson('[]')).toThrow(refusal({ code: 'bad-field' }));
});
