import { createCharacter, decodeWgw, encodeWgw, listFields, setField, toTemplate } from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { expect, test } from 'vitest';
import { downloadBy, dropFile, useSite } from './site';

const open = useSite();

const dwarf = Object.entries({
  name: 'Żubr',
  race: 'Krasnolud',
  'skills.mining.min': 1,
  'skills.mining.value': 2,
  'comments[0]': 'Keep me',
}).reduce((character, [path, value]) => setField(character, path, value), createCharacter());

async function openEditor(options) {
  const page = await open('playgrounds/character.html', options);
  const field = (name) => page.getByLabel(name, { exact: true }).first();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const drop = (name, content) => dropFile(page.locator('h1'), name, content);
  const expectName = (name) => expect.poll(() => page.inputValue('#name')).toBe(name);
  const pick = async (label, name, bytes) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(label).click()]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
  };
  await expectName('Dobrosława z Żabiego Brodu');
  return { page, field, button, drop, pick, expectName };
}

test('a file is opened, edited by keyboard and downloaded as .wgw and JSON', async () => {
  const { page, field, button, pick, expectName } = await openEditor();
  await pick('Open…', 'ŻUBR.WGW', encodeWgw(dwarf));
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
  const ids = await page.$$eval('.form :is(input, textarea)[id]', (all) => all.map(({ id }) => id));
  expect(ids.sort()).toEqual(
    listFields()
      .map(({ path }) => path)
      .sort(),
  );
});

test('findings follow the edits, lead to their field, and go away on undo', async () => {
  const { page, field, button } = await openEditor();
  await field('Will').fill('9');
  await field('Strength').fill('5');
  expect(await field('Will').inputValue()).toBe('2');
  await page.getByText('Attribute points left: overspent by 8.').click();
  await expect
    .poll(() => page.evaluate(() => document.activeElement.id))
    .toBe('attributePointsLeft');
  await button('Undo').click();
  await page.getByText('The character follows the rules.').waitFor();
});

test('a broken file is explained in either language, and the character stays', async () => {
  const { page, button, drop, expectName } = await openEditor();
  const broken = `${'1\r\n'.repeat(186)}dwa\r\n`;
  await drop('broken.wgw', broken);
  expect(await page.getByRole('alert').innerText()).toBe(
    'Cannot open broken.wgw. A value is missing or wrong. Line 187. Field: Strength.',
  );
  await button('Polski').click();
  await drop('broken.wgw', broken);
  await page.getByText('Wiersz 187. Pole: Siła.').waitFor();
  await expectName('Dobrosława z Żabiego Brodu');
});

test('a letter that the file cannot hold stops the download, and is named', async () => {
  const { page, field, button } = await openEditor();
  await field('Race').fill('Ξ');
  await button('.wgw').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/cannot hold.*Field: Race/);
});

test('choosing another encoding reads the file again', async () => {
  const { field, drop, expectName } = await openEditor();
  await drop('utf8.wgw', new TextDecoder('windows-1250').decode(encodeWgw(dwarf)));
  await expectName('Ĺ»ubr');
  await field('Encoding').selectOption('utf-8');
  await expectName('Żubr');
});

test('a character starts from a template, and can be saved as one', async () => {
  const { field, button, pick, expectName } = await openEditor();
  await pick('From a template…', 'dwarf.json', toJson(toTemplate(dwarf)));
  await expectName('');
  expect(await field('Mining').inputValue()).toBe('2');
  expect(decodeWgw((await downloadBy(button('Template'))).bytes)).toEqual(toTemplate(dwarf));
});

test('an older version says what it drops before it is downloaded', async () => {
  const { page, field, button } = await openEditor();
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.accept());
  await field('Version').selectOption('1.3');
  expect(decodeWgw((await downloadBy(button('.wgw'))).bytes).version).toBe('1.3');
  expect(questions).toEqual([expect.stringContaining('Manoeuvre points: 1 → 0')]);
});

test('leaving or replacing unsaved edits asks first, until they are downloaded', async () => {
  const { page, field, button, expectName } = await openEditor();
  let asked = 0;
  page.on('dialog', (dialog) => ++asked && dialog.dismiss());
  await field('Name').fill('Iga');
  await button('Blank').click();
  await page.locator('main').getByRole('link', { name: 'Guide' }).click();
  await expect.poll(() => asked).toBe(2);
  await expectName('Iga');
  await downloadBy(button('JSON'));
  await button('Blank').click();
  await expectName('');
  expect(asked).toBe(2);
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
  const { page, field } = await openEditor({ viewport: { width: 360, height: 740 }, locale: 'pl' });
  await field('Edytuj limity').check();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
