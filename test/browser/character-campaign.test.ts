import {
  awardPoints,
  createCampaign,
  createCharacter,
  decodeWgw,
  encodeWgw,
  setRecord,
  validateCharacter,
} from '@x/wgw';
import { campaignFromJson, campaignToJson } from '@x/wgw/json';
import { expect, test } from 'vitest';
import { editorOn, SAMPLE_NAME } from './character-page';
import { downloadBy, dropFiles, useSite } from './site';

const open = useSite();

const named = (name, rules?) => ({ ...createCharacter(rules), name });

async function openEditor() {
  const editor = editorOn(await open('playgrounds/character.html'));
  await editor.expectName(SAMPLE_NAME);
  const { page } = editor;
  return {
    ...editor,
    tick: (name) => page.locator('.party').getByLabel(name),
    told: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
    earned: async () => (await page.innerText('.status')).match(/\+ -?\d+ earned/g) ?? [],
    savedCampaign: async () =>
      campaignFromJson((await downloadBy(editor.button('Campaign'))).bytes),
  };
}

test('an award goes to those who are ticked, at first no NPC nor the sample, and says how much', async () => {
  const { page, field, button, choose, tick, told, savedCampaign } = await openEditor();
  await field('Will').press('ArrowUp');
  await dropFiles(page.locator('h1'), {
    'ida.wgw': encodeWgw(named('Ida')),
    'olo.wgw': encodeWgw(named('Olo')),
    'template.wgw': encodeWgw(createCharacter()),
  });
  await told('Opened 3');
  await choose('Profession template', 'Strażnik (made up)');
  await button('Random NPC').click();
  await page.getByText('All is spent, within the rules.').waitFor();
  await page.fill('#award-skillPoints', '4');
  await button('Award').click();
  await told('Awarded to Ida, Olo: Skill points +4.');

  await tick('Olo').uncheck();
  await tick('Strażnik').check();
  await page.fill('#award-attributePoints', '1');
  await page.reload();
  await button('Award').click();
  await told(/to Ida, Strażnik \d+: Attribute points \+1, Skill points \+4\./);
  const npc = decodeWgw((await downloadBy(button('Save'))).bytes);
  expect([npc.skillPointsLeft, validateCharacter(npc)]).toEqual([4, []]);
  expect((await savedCampaign()).characters).toMatchObject([
    { file: 'ida.wgw', earned: { skillPoints: 8, attributePoints: 1 } },
    { file: 'olo.wgw', earned: { skillPoints: 4, attributePoints: 0 } },
    { name: npc.name, earned: { skillPoints: 4, attributePoints: 1 } },
  ]);
});

test('an award of nothing, to nobody, or beyond a counter says why it is not given', async () => {
  const { page, button, tick, earned } = await openEditor();
  const refusal = async (points) => {
    await page.fill('#award-skillPoints', points);
    await button('Award').click();
    return page.getByRole('alert').innerText();
  };
  expect(await refusal('0')).toContain('numbers are 0');
  expect(await refusal('99')).toContain(SAMPLE_NAME);
  await tick(SAMPLE_NAME).uncheck();
  expect(await refusal('1')).toContain('Tick those');
  expect(await earned()).toEqual([]);
});

test('changing a rule invents no earned points, and recalculating keeps the real ones', async () => {
  const { page, field, button, choose, earned } = await openEditor();
  await button('Create').click();
  await field('Name').fill('Ida');
  await page.locator('.rules summary').click();
  await choose('Skill points', '(Intellect + Will) × 3 + 15');
  expect(await earned()).toEqual([]);
  await button('Award').click();
  await button('Recalculate the counters').click();
  expect([await earned(), await page.innerText('#left-skillPoints')]).toEqual([
    ['+ 1 earned'],
    '22',
  ]);
  await choose('Skill points', 'Intellect + Will × 3 + 15');
  expect(await earned()).toEqual(['+ 1 earned']);
  await button('Record the counters as they are').click();
  expect(await earned()).toEqual(['+ 3 earned']);
});

test("a campaign file gives its rules and records, and comes back with the page's awards", async () => {
  const { page, button, drop, told, earned, expectName, savedCampaign } = await openEditor();
  const rules = { levelCost: 'linear' };
  const record = { earned: { skillPoints: 4 } };
  const [ida, olo] = ['Ida', 'Olo'].map((name) => awardPoints(named(name, rules), record.earned));
  const campaign = Object.entries({ 'party/ida.wgw': ida, 'party/olo.wgw': olo }).reduce(
    (it, [file, character]) => setRecord(it, { file, character }, record),
    createCampaign(rules),
  );
  await drop('ida.wgw', encodeWgw(ida));
  await expectName('Ida');
  expect(await earned()).toEqual([]);
  await drop('wgw-campaign.json', campaignToJson(campaign));
  await told('1 of 2');
  await button('Award').click();
  const { bytes } = await downloadBy(button('Save'));
  await drop('renamed.wgw', encodeWgw(olo));
  await expectName('Olo');
  expect(await earned()).toEqual(['+ 4 earned']);

  await page.getByRole('combobox', { name: 'Open characters' }).selectOption({ index: 0 });
  await button('Close').click();
  expect(await savedCampaign()).toMatchObject({
    rules,
    characters: [
      { file: 'party/ida.wgw', earned: { skillPoints: 5 } },
      { file: 'party/olo.wgw', earned: { skillPoints: 4 } },
    ],
  });
  await drop('ida.wgw', bytes);
  await expectName('Ida');
  expect(await earned()).toEqual(['+ 5 earned']);
});

test('the chosen templates outlast an edit to one, the language and a reload', async () => {
  const { page, field, button, choose } = await openEditor();
  await button('Create').click();
  await field('Race').fill('Gnom');
  await choose('Race template', 'Gnom');
  await choose('Profession template', 'Mag (made up)');
  await field('Race').fill('Niziołek');
  await button('Polski').click();
  await page.reload();
  await button('Utwórz').click();
  const values = ['Rasa', 'Profesja'].map((name) => field(name).inputValue());
  expect(await Promise.all(values)).toEqual(['Niziołek', 'Mag']);
});
