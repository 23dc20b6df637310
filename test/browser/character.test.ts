import { createCharacter, decodeWgw, encodeWgw, listFields, setField, toTemplate } from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { expect, test } from 'vitest';
import { editorOn, SAMPLE_NAME } from './character-page';
import { downloadBy, dropFiles, useSite } from './site';

const open = useSite();

const dwarf = Object.entries({
  name: 'Żubr',
  race: 'Krasnolud',
  'skills.mining.min': 1,
  'skills.mining.value': 2,
  'comments[0]': 'Keep me',
}).reduce((character, [path, value]) => setField(character, path, value), createCharacter());

async function openEditor(options) {
  const editor = editorOn(await open('playgrounds/character.html', options));
  await editor.expectName(SAMPLE_NAME);
  return editor;
}

test('a file is opened, edited by keyboard and downloaded as .wgw and JSON', async () => {
  const { page, field, button, pick, expectName } = await openEditor();
  await pick('ŻUBR.WGW', encodeWgw(dwarf));
  await expectName('Żubr');
  await field('Strength').press('ArrowUp');
  await field('Description').fill('Łysy.\nZły.');
  expect(await page.innerText('#left-attributePoints')).toBe('24');

  const stronger = setField(dwarf, 'attributes.strength.value', 2);
  const expected = { ...stronger, description: ['Łysy.', 'Zły.'] };
  const { name, bytes } = await downloadBy(button('.wgw'));
  expect([name, decodeWgw(bytes)]).toEqual(['ŻUBR.wgw', expected]);
  expect(fromJson((await downloadBy(button('JSON'))).bytes)).toEqual(expected);
});

test('every field has a control', async () => {
  const { page, field } = await openEditor();
  await field('Edit the limits').check();
  const ids = await page.$$eval('.form :is(input, textarea)[id]:not([id^=award])', (all) =>
    all.map(({ id }) => id),
  );
  expect(ids.sort()).toEqual(
    listFields()
      .map(({ path }) => path)
      .sort(),
  );
});

test('findings follow the edits, lead to their field, and go away on undo', async () => {
  const { page, enter, button } = await openEditor();
  await page.getByText('There are points left to spend.').waitFor();
  await enter('Strength', '5');
  await page.getByText('Attribute points left: overspent by 8.').first().click();
  await expect
    .poll(() => page.evaluate(() => document.activeElement.id))
    .toBe('attributePointsLeft');
  await button('Undo').click();
  await page.getByText('There are points left to spend.').waitFor();
});

test('a number is stored once it is typed, and a bad one leaves the old', async () => {
  const { page, field, enter } = await openEditor();
  const left = field('Skill points left');
  await left.selectText();
  await left.pressSequentially('105');
  expect(await page.innerText('#left-skillPoints')).toBe('5');
  await left.press('Tab');
  await page.getByText('Skill points left must be a whole number up to 99.').waitFor();
  await left.press('Escape');
  expect(await left.inputValue()).toBe('5');

  await enter('Skill points left', '-100');
  for (const key of ['Home', 'ArrowRight', 'Delete', '2', 'Enter']) await left.press(key);
  expect(await page.innerText('#left-skillPoints')).toBe('-200');
});

test('each action is one step to undo and redo, however many there are', async () => {
  const { page, field, button, expectName } = await openEditor();
  await field('Name').selectText();
  await field('Name').pressSequentially('Iga');
  for (let step = 0; step < 30; step++) await field('Manoeuvre points').press('ArrowUp');
  for (let step = 0; step < 30; step++) await page.keyboard.press('Control+z');
  expect(await field('Manoeuvre points').inputValue()).toBe('1');
  await expectName('Iga');
  await button('Undo').click();
  await expectName(SAMPLE_NAME);
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.press('Control+y');
  expect(await field('Manoeuvre points').inputValue()).toBe('2');
});

test('Ctrl+S saves, with the number that is still being typed', async () => {
  const { page, field } = await openEditor();
  await field('Will').fill('3');
  const { bytes } = await downloadBy({
    page: () => page,
    click: () => page.keyboard.press('Control+s'),
  });
  expect(decodeWgw(bytes).attributes.will.value).toBe(3);
});

test('files dropped together are all read, and each wrong one gets plain words', async () => {
  const { page, choose, expectName } = await openEditor();
  await dropFiles(page.locator('h1'), {
    'a.wgw': encodeWgw(dwarf),
    'empty.wgw': '',
    'cut.wgw': encodeWgw(dwarf).subarray(0, 300),
    'photo.wgw': Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10),
    'letter.txt': 'Dear Iga,',
    'b.json': toJson({ ...dwarf, name: 'Łoś' }),
  });
  await expectName('Łoś');
  expect(await page.getByRole('alert').allInnerTexts()).toEqual(
    [
      'empty.wgw. The file is empty.',
      'cut.wgw. The file is cut short. Line 101. Field: Will (maximum).',
      'photo.wgw. It is a picture.',
      'letter.txt. It is not a character.',
    ].map(
      (it) =>
        `Cannot open ${it} This page opens characters, templates and campaigns, as .wgw or JSON.`,
    ),
  );
  await choose('Open characters', 'Żubr');
  await expectName('Żubr');
});

test('a broken file is explained in either language, and the character stays', async () => {
  const { page, button, drop, expectName } = await openEditor();
  const broken = `${'1\r\n'.repeat(186)}dwa\r\n`;
  await drop('broken.wgw', broken);
  expect(await page.getByRole('alert').innerText()).toContain(
    'Cannot open broken.wgw. A value is missing or wrong. Line 187. Field: Strength.',
  );
  await button('Polski').click();
  await drop('broken.wgw', broken);
  await page.getByText('Wiersz 187. Pole: Siła.').waitFor();
  await expectName(SAMPLE_NAME);
});

test('a letter that the file cannot hold stops the download, and is named', async () => {
  const { page, field, button } = await openEditor();
  await field('Race').fill('Ξ');
  await button('.wgw').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/cannot hold.*Field: Race/);
});

test("UTF-8 and the page's own download both open with their letters", async () => {
  const { button, drop, field, expectName } = await openEditor();
  await drop('utf8.wgw', new TextDecoder('windows-1250').decode(encodeWgw(dwarf)));
  await expectName('Żubr');
  const { bytes } = await downloadBy(button('.wgw'));
  await field('Name').fill('');
  await drop('again.wgw', bytes);
  await expectName('Żubr');
});

test('a character starts from a race and a profession, and can be saved as a template', async () => {
  const { page, field, button, choose, pick, expectName } = await openEditor();
  await pick('dwarf.json', toJson(toTemplate(dwarf)));
  await expectName('');
  expect(decodeWgw((await downloadBy(button('Template'))).bytes)).toEqual(toTemplate(dwarf));
  await choose('Race template', 'dwarf');
  await choose('Profession template', 'Mag (made up)');
  await button('Create').click();
  const values = ['Race', 'Profession', 'Mining', 'Will'].map((name) => field(name).inputValue());
  expect(await Promise.all(values)).toEqual(['Krasnolud', 'Mag', '2', '3']);

  await pick('weak.json', toJson(setField(createCharacter(), 'attributes.will.max', 2)));
  await choose('Race template', 'weak');
  await button('Create').click();
  await page.getByRole('alert').getByText('Will: the profession needs at least 3').waitFor();
});

test('an older version says what it drops before it is downloaded', async () => {
  const { page, choose, button } = await openEditor();
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.accept());
  await choose('Version', '→ 1.3');
  expect(decodeWgw((await downloadBy(button('.wgw'))).bytes).version).toBe('1.3');
  expect(questions).toEqual([expect.stringContaining('Manoeuvre points: 1 → 0')]);
});

test('closing an unsaved character asks first, and can be undone', async () => {
  const { page, field, button, expectName } = await openEditor();
  await field('Name').fill('Iga');
  await button('Create').click();
  await expectName('');
  await page.getByRole('combobox', { name: 'Open characters' }).selectOption({ index: 0 });
  page.once('dialog', (dialog) => dialog.dismiss());
  await button('Close').click();
  await expectName('Iga');
  page.once('dialog', (dialog) => dialog.accept());
  await button('Close').click();
  await expectName('');
  await button('Undo').click();
  await expectName('Iga');
});

test('the sheet is printed in the language of the page', async () => {
  const { page, button } = await openEditor({ locale: 'pl-PL' });
  await page.evaluate(() => {
    const watch = ({ target }) => {
      target.contentWindow.print = () =>
        Object.assign(window, { printed: target.contentDocument.body.textContent });
    };
    document.body.addEventListener('load', watch, true);
  });
  await button('Drukuj').click();
  await expect.poll(() => page.evaluate('window.printed')).toMatch(/Karta postaci\s+Dobrosława/);
});

test('nothing runs off the side of a phone', async () => {
  const { page } = await openEditor({ viewport: { width: 360, height: 740 }, locale: 'pl' });
  await page.getByLabel('Edytuj limity').check();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('on a phone, taps on one spot raise one attribute, and the feedback stays in view', async () => {
  const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
  const { page, field, button } = await openEditor(phone);
  const plus = field('Strength').locator('+ button');
  await plus.evaluate((it) => it.scrollIntoView({ block: 'center' }));
  const box = await plus.boundingBox();
  for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(box.x + 9, box.y + 9);
  await expect.poll(() => field('Strength').inputValue()).toBe('5');
  expect(await plus.boundingBox()).toEqual(box);
  await field('Trading').scrollIntoViewIfNeeded();
  for (const shown of [page.locator('.verdict').getByText('overspent by 8'), button('Undo')]) {
    const { y } = await shown.boundingBox();
    expect(y > 0 && y < 200).toBe(true);
  }
});

test.each([390, 1280])(
  'at the foot of the page, findings move no control, at %i pixels',
  async (width) => {
    const { page, field, button } = await openEditor({ viewport: { width, height: 760 } });
    const left = field('Skill points left');
    await left.fill('-1');
    await left.press('Enter');
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const places = () => Promise.all([left, button('Undo')].map((it) => it.boundingBox()));
    const before = await places();
    expect(await page.locator('.findings button').count()).toBeGreaterThan(1);
    await page.keyboard.press('Control+z');
    await page.getByText('Nothing breaks the rules.').waitFor();
    expect(await places()).toEqual(before);
  },
);
