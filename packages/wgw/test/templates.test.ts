import {
  applyEdits,
  awardPoints,
  combineTemplates,
  computeBalances,
  computeSurplus,
  createCharacter,
  fromTemplate,
  generateNpc,
  isInnate,
  isLearned,
  isTemplate,
  validateCharacter,
} from '@x/wgw';
import { describe, expect, test } from 'vitest';

const template = (edits, rules) => applyEdits(createCharacter(rules), edits.split(' '), rules);
const elf = template(
  'race=Elf agility.min=3 agility.max=6 strength.max=3 shooting.min=1 knowledge1.label=Las Las.min=1',
);
const mage = template(
  'profession=Mag will.min=3 magic.neverInnate=yes magic.min=2 knowledge1.label=Czary Czary=1',
);

describe('a race and a profession', () => {
  const both = combineTemplates(elf, mage);

  test('give the limits, the skills and the names of both', () => {
    expect(both).toMatchObject({ race: 'Elf', profession: 'Mag' });
    expect(both.attributes).toMatchObject({
      agility: { min: 3, max: 6, value: 3 },
      strength: { min: 1, max: 3, value: 1 },
      will: { min: 3, max: 5, value: 3 },
    });
    expect([isInnate(both.skills.shooting), isLearned(both.skills.magic)]).toEqual([true, true]);
    expect([both.attributePointsLeft, both.skillPointsLeft]).toEqual([35 - 7 - 12, 25 - 3 - 1]);
    expect(validateCharacter(both)).toEqual([]);
    expect([isTemplate(elf), isTemplate(mage)]).toEqual([true, false]);
  });

  test('in the other order give the same attributes and names', () => {
    const { attributes, race, profession } = both;
    expect(combineTemplates(mage, elf)).toMatchObject({ attributes, race, profession });
  });

  test('keep both open skills of one slot, and merge those of one subject', () => {
    expect(both.skills).toMatchObject({
      knowledge1: { label: 'Las', min: 1 },
      knowledge2: { label: 'Czary', value: 1 },
    });
    const ranger = combineTemplates(elf, template('knowledge3.label=las las.min=2'));
    expect(ranger.skills).toMatchObject({ knowledge1: { min: 2 }, knowledge3: { label: '' } });
  });

  test('keep the points that their authors added by hand', () => {
    const gifted = template('attributePointsGranted=38 skillPointsLeft+=2');
    expect(combineTemplates(gifted, template('skillPointsLeft+=3'))).toMatchObject({
      attributePointsLeft: 29,
      skillPointsLeft: 24,
    });
  });

  test("pay for what is learned above the race's innate minimum", () => {
    const race = template('riding.min=1 skillPointsLeft+=2');
    const rider = template('riding.neverInnate=yes riding.min=3');
    for (const combined of [combineTemplates(race, rider), combineTemplates(rider, race)]) {
      const recruit = fromTemplate(combined);
      expect(recruit.skills.riding).toMatchObject({ min: 1, value: 3, neverInnate: false });
      expect(computeBalances(recruit).skillPoints).toMatchObject({ spent: 5, left: 19 + 2 - 5 });
    }
  });

  test('that conflict are refused with every conflict', () => {
    const brute = template(
      'strength.min=4 agility.max=2 knowledge1.label=a knowledge2.label=b knowledge3.label=c knowledge4.label=d',
    );
    expect(() => combineTemplates(elf, brute)).toThrow(
      'The templates conflict. Strength: the profession needs at least 4, but the race allows at most 3. Agility: the race needs at least 3, but the profession allows at most 2. Knowledge: d: all four open skills of its kind are taken',
    );
    expect(() => combineTemplates(elf, brute, { language: 'pl' })).toThrow('Siła: profesja wymaga');
  });
});

test.each(['name=Ida dodge=2', 'name=Ida'])('one with %s passes on nothing it earned', (edits) => {
  const played = awardPoints(template(`${edits} attributePointsGranted=38`), { skillPoints: 12 });
  for (const heir of [
    fromTemplate(played),
    fromTemplate(played, { levels: 'keep' }),
    combineTemplates(played, played),
    combineTemplates(elf, played),
    generateNpc(played, { seed: 1 }),
  ]) {
    expect([computeSurplus(heir).skillPoints, heir.attributePointsGranted]).toEqual([0, 38]);
  }
});

describe('NPCs', () => {
  const roll = (from, rules) =>
    Array.from({ length: 40 }, (_, seed) => generateNpc(from, { seed, ...rules }));
  const mean = (npcs, level) => npcs.reduce((sum, npc) => sum + level(npc), 0) / npcs.length;
  const scholar = ['alchemy', 'astrology', 'economics', 'geography', 'healing']
    .map((id) => `${id}.neverInnate=yes ${id}.min=1`)
    .join(' ');

  test.each([
    ['a blank', createCharacter(), {}],
    ['an elven mage', combineTemplates(elf, mage), {}],
    ['a human with an innate skill', template('human=yes dodge.min=1 vigour.min=2'), {}],
    ['more skills than the least Intellect allows', template(scholar), {}],
    ['linear costs', createCharacter({ levelCost: 'linear' }), { levelCost: 'linear' }],
  ])('from %s are valid and different, with nothing left to spend', (_, from, rules) => {
    const npcs = roll(from, rules);
    for (const npc of npcs) {
      expect(validateCharacter(npc, rules)).toEqual([]);
      const left = Object.values(computeBalances(npc, rules)).map(({ left }) => left);
      expect(left).toEqual([0, 0, 0, 0]);
    }
    expect(new Set(npcs.map((npc) => JSON.stringify(npc))).size).toBe(npcs.length);
  });

  test('follow their seed', () => {
    expect(generateNpc(elf, { seed: 7 })).toEqual(generateNpc(elf, { seed: '7' }));
    expect(() => generateNpc(elf, {})).toThrow('seed must be');
  });

  test('gain most where the template is strong, and get no magic by chance', () => {
    const guards = roll(template('strength.min=2 armedCombat=1'));
    const strengthGain = mean(guards, (npc) => npc.attributes.strength.value - 2);
    expect(strengthGain).toBeGreaterThan(mean(guards, (npc) => npc.attributes.will.value - 1));
    expect(mean(guards, (npc) => npc.skills.armedCombat.value)).toBeGreaterThan(3);
    expect(mean(guards, (npc) => npc.skills.magic.value + npc.skills.art1.value)).toBe(0);
  });

  test('keep what the limits leave no use for, and are refused what they cannot afford', () => {
    const rules = { attributeLimits: [1, 2] };
    expect(generateNpc(createCharacter(rules), { seed: 1, ...rules }).attributePointsLeft).toBe(8);
    const giant = template('strength.min=7 constitution.min=5');
    expect(() => generateNpc(giant, { seed: 1 })).toThrow(/No valid .* overspent by 15/);
    const boundless = { ...elf, attributePointsLeft: 1e15 };
    expect(() => generateNpc(boundless, { seed: 1 })).toThrow(/No valid .* outside the range/);
  });
});
