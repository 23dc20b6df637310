import {
  applyEdits,
  awardPoints,
  computeBalances,
  computeSurplus,
  createCampaign,
  createCharacter,
  findRecord,
  followFiles,
  recalculate,
  recordAward,
  setRecord,
  validateCharacter,
} from '@x/wgw';
import { campaignFromJson, campaignToJson } from '@x/wgw/json';
import { describe, expect, test } from 'vitest';
import { refusal } from './support';

const named = (name) => ({ ...createCharacter(), name });
const earned = { skillPoints: 4 };
const record = recordAward({}, earned);
const ida = awardPoints(named('Ida'), earned);
const codes = (character, options) => validateCharacter(character, options).map((it) => it.code);

describe('a level that was raised by hand', () => {
  const cheat = { ...applyEdits(ida, ['dodge=3']), skillPointsLeft: ida.skillPointsLeft };

  test('is neither earned nor a finding without a record', () => {
    expect([computeBalances(cheat).skillPoints.earned, codes(cheat)]).toEqual([0, []]);
  });

  test('is unpaid with one, until it is recalculated', () => {
    expect([codes(ida, { record }), codes(cheat, { record })]).toEqual([[], ['unpaid']]);
    expect(computeBalances(cheat, { record }).skillPoints.earned).toBe(4);
    expect(computeSurplus(cheat, { record }).skillPoints).toBe(6);
    expect(recalculate(cheat, { record }).skillPointsLeft).toBe(19 + 4 - 6);
  });
});

test('an award that the counter has lost is a finding', () => {
  expect(codes(named('Ida'), { record })).toEqual(['counter-differs']);
});

test('what a template gave is granted, not earned', () => {
  const options = { record: { given: earned } };
  expect(computeBalances(ida, options).skillPoints).toMatchObject({ granted: 23, earned: 0 });
  expect(codes(ida, options)).toEqual([]);
});

describe('a record', () => {
  const olo = awardPoints(named('Olo'), { skillPoints: 7 });
  const campaign = setRecord(
    setRecord(createCampaign(), { file: 'ida', character: ida }, record),
    { file: 'olo', character: olo },
    { earned: { skillPoints: 7 } },
  );
  const renamed = { ...ida, name: 'Idalia' };
  const changed = { ...ida, skillPointsLeft: 30 };

  test.each([
    ['a renamed file', { mage: ida, olo }, [4, 7]],
    ['two files that swap names', { ida: olo, olo: ida }, [7, 4]],
    ['a renamed character', { ida: renamed, olo }, [4, 7]],
    ['a renamed file whose counter was changed', { mage: changed }, [4]],
    ['a renamed character whose counter was changed', { ida: { ...changed, name: 'I' } }, [4]],
    ['its character, past a newcomer in the old file', { ida: named('New'), old: ida }, [0, 4]],
    ['no copy', { copy: ida, ida }, [0, 4]],
    ['no namesake and no newcomer', { other: named('Ida'), ida: named('New') }, [0, 0]],
  ])('follows %s', (_, folder, expected) => {
    const files = Object.entries(folder).map(([file, character]) => ({ file, character }));
    const followed = followFiles(campaign, files);
    expect(files.map((it) => findRecord(followed, it)?.earned.skillPoints ?? 0)).toEqual(expected);
    expect(followed.characters).toHaveLength(2);
  });

  test('goes once it is empty', () => {
    const emptied = recordAward(record, { skillPoints: -4 });
    const { characters } = setRecord(campaign, { file: 'ida', character: ida }, emptied);
    expect(characters.map(({ name }) => name)).toEqual(['Olo']);
  });

  test('comes back from JSON', () => {
    expect(campaignFromJson(campaignToJson(campaign))).toEqual(campaign);
  });
});

describe('a campaign file', () => {
  const VERSION_1 = {
    format: 'wgw-campaign',
    formatVersion: 1,
    language: 'pl',
    rules: { levelCost: 'linear' },
    characters: [{ file: 'party/ida.wgw', name: 'Ida', earned, given: { skillsToLearn: 1 } }],
  };

  test('of version 1 opens', () => {
    expect(campaignFromJson(JSON.stringify(VERSION_1))).toEqual({
      ...createCampaign({ levelCost: 'linear', language: 'pl' }),
      characters: VERSION_1.characters,
    });
  });

  test.each([
    [{ formatVersion: 2 }, { code: 'unsupported-version' }],
    [{ rules: { levelCost: 'cheap' } }, { path: 'rules.levelCost' }],
    [{ characters: [{ file: 'a' }] }, { path: 'characters[0].name' }],
  ])('with %j is refused', (change, fault) => {
    const json = JSON.stringify({ ...VERSION_1, ...change });
    expect(() => campaignFromJson(json)).toThrow(refusal(fault));
  });
});
