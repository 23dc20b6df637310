import { expect, test } from 'vitest';
import { editorOn, SAMPLE_NAME } from './character-page';
import { useSite } from './site';

// The playgrounds share their number field, so it is tried on one of them.
const open = useSite();

async function openEditor() {
  const editor = editorOn(await open('playgrounds/character.html'));
  await editor.expectName(SAMPLE_NAME);
  return editor;
}

test.each(['105', '2,5', '2.5', '1e1', '', '3x'])('"%s" stops an award', async (text) => {
  const { page, button } = await openEditor();
  const points = page.locator('#award-skillPoints');
  await points.clear();
  await points.pressSequentially(text);
  await button('Award').click();
  await button('Award').press('Enter');
  expect(await page.getByRole('alert').innerText()).toMatch(
    /must be a whole number from -99 to 99/,
  );
  expect([await points.inputValue(), await page.innerText('#left-skillPoints')]).toEqual([
    text,
    '5',
  ]);

  await points.fill('3');
  await button('Award').click();
  expect(await page.innerText('#left-skillPoints')).toBe('8');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a refused number stops Save until it is given up', async () => {
  const { page, field, button } = await openEditor();
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await field('Will').fill('77');
  await page.keyboard.press('Control+s');
  await button('Save').click();
  await button('Dismiss').click();
  expect(await field('Will').inputValue()).toBe('2');
  await button('JSON').click();
  await expect.poll(() => names).toEqual([`${SAMPLE_NAME}.json`]);
});

test('a number that is typed and not left survives a reload', async () => {
  const { page, field, expectName } = await openEditor();
  await field('Will').fill('3');
  await page.reload();
  await expectName(SAMPLE_NAME);
  expect(await field('Will').inputValue()).toBe('3');
});

test('Ctrl+Z in a field takes back its own typing, and nothing else', async () => {
  const { page, field, expectName } = await openEditor();
  await field('Name').fill('Iga');
  for (const text of ['3', '77']) {
    await field('Will').fill(text);
    await page.keyboard.press('Control+z');
    expect(await field('Will').inputValue()).toBe('2');
  }
  const points = page.locator('#award-skillPoints');
  await points.selectText();
  for (const key of ['7', 'Enter', 'Control+z', 'Control+z']) await page.keyboard.press(key);
  expect(await points.inputValue()).toBe('1');
  await expectName('Iga');
});
