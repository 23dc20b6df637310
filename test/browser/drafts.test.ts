import { expect, test } from 'vitest';
import { editorOn, SAMPLE_NAME } from './character-page';
import { draftsOn, reloadWithFirstDrafts } from './drafts-page';
import { useSite } from './site';

// The playgrounds share this code, so it is tried on one of them.
const open = useSite();

async function openEditor() {
  const editor = editorOn(await open('playgrounds/character.html'));
  await editor.expectName(SAMPLE_NAME);
  return editor;
}

async function newTab({ page }, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return editorOn(tab);
}

test('a reload at once brings back the edits, the language and the rules', async () => {
  const { page, field, button, choose, expectName } = await openEditor();
  await page.getByText('Rules', { exact: true }).click();
  await choose('Cost of levels', '1, 2, 3, 4, 5');
  await button('Polski').click();
  await field('Imię').fill('Iga');
  await page.reload();
  await expectName('Iga');
  expect(await page.innerText('h1')).toBe('Edytor postaci');
  expect(await page.locator('.rules select').first().inputValue()).toBe('linear');
});

test('two tabs keep their own work, and both are there after they close', async () => {
  const first = await openEditor();
  await first.field('Name').fill('First');
  const second = await newTab(first);
  await second.expectName('First');
  await second.field('Name').fill('Second');
  await first.page.reload();
  await first.expectName('First');
  await second.page.reload();
  await second.expectName('Second');

  await Promise.all([first.page.close(), second.page.close()]);
  const third = await newTab(first);
  await third.expectName('Second');
  await draftsOn(third.page).open('First');
  await third.expectName('First');
});

test('a tab that comes back from a link has its own work, whatever another did meanwhile', async () => {
  const first = await openEditor();
  await first.field('Name').fill('First');
  const url = first.page.url();
  await first.page.locator('main').getByRole('link', { name: 'Guide' }).click();
  await first.page.getByRole('heading', { name: /^Characters/, level: 1 }).waitFor();
  const second = await newTab(first, url);
  await second.expectName('First');
  await second.field('Name').fill('Second');
  expect(await draftsOn(second.page).labels()).toEqual(['Second']);
  await first.page.goBack();
  await first.expectName('First');
  expect(await draftsOn(first.page).labels()).toEqual(['Second', 'First']);
});

test('selecting or downloading in an older tab does not make its copy the newest', async () => {
  const first = await openEditor();
  await first.field('Name').fill('First');
  await first.button('Create').click();
  await first.field('Name').fill('Old');
  await draftsOn(first.page).labels();
  const second = await newTab(first);
  await second.expectName('Old');
  await second.field('Name').fill('New');
  await draftsOn(second.page).labels();
  await first.choose('Open characters', '• First');
  await first.button('JSON').click();
  await first.button('Polski').click();
  await first.page.reload();
  await first.expectName('First');
  await (await newTab(first)).expectName('New');
});

test('a draft that is edited on many visits stays one, and keeps its earlier versions', async () => {
  const { page, field, expectName } = await openEditor();
  for (const name of ['A', 'B', 'C']) {
    await field('Name').fill(name);
    await page.reload();
    await expectName(name);
  }
  const drafts = draftsOn(page);
  expect(await drafts.labels()).toEqual(['C']);
  await drafts.show();
  await page.getByText('Earlier versions (2)').click();
  await Promise.all([
    page.waitForEvent('load'),
    page.locator('details .draft-card').last().click(),
  ]);
  await expectName('A');
  expect(await drafts.labels()).toEqual(['C', 'A']);
});

test('a new draft leaves the old one in the list, and each can be deleted', async () => {
  const { page, field, button, expectName } = await openEditor();
  const drafts = draftsOn(page);
  const reloadBy = (name) => Promise.all([page.waitForEvent('load'), button(name).click()]);
  for (const name of ['A', 'B', 'C']) {
    await drafts.show();
    await reloadBy('Start again from the sample');
    await expectName(SAMPLE_NAME);
    await field('Name').fill(name);
  }
  await drafts.show();
  page.once('dialog', (dialog) => dialog.dismiss());
  await button('Delete: B').click();
  page.on('dialog', (dialog) => dialog.accept());
  await button('Delete: A').click();
  await expect.poll(() => drafts.cards.locator('b').allInnerTexts()).toEqual(['C', 'B']);
  await reloadBy('Delete: C');
  await expectName('B');
  expect(await drafts.labels()).toEqual(['B']);
});

test('a draft of the first release opens with its characters, rules and language', async () => {
  const { page, field, expectName } = await openEditor();
  await reloadWithFirstDrafts(page);
  await expectName('Olo');
  expect(await page.innerText('h1')).toBe('Edytor postaci');
  expect(await field('Profesja').inputValue()).toBe('Mag');
  expect(await page.locator('.rules select').first().inputValue()).toBe('linear');
  const options = await page.locator('.characters option').allInnerTexts();
  expect(options.map((it) => it.trim())).toEqual(['• Iga', '• Olo']);
});

test.each([
  [true, 'keeps your drafts until you delete them'],
  [false, 'may clear them'],
])('the first edit asks for persistent storage, and the page tells of %s', async (answer, text) => {
  const { page, field } = await openEditor();
  await page.evaluate((answer) => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true }) && answer;
  }, answer);
  await field('Name').fill('Iga');
  await expect.poll(() => page.evaluate('window.asked')).toBe(true);
  await page.getByText(text).waitFor();
});

test('Back from the search box leaves a directly loaded page as it was', async () => {
  const { page, field, button, expectName } = await openEditor();
  await field('Name').fill('Iga');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').waitFor();
  await page.goBack({ waitUntil: 'networkidle' });
  await page.getByRole('searchbox').waitFor({ state: 'detached' });
  await page.waitForTimeout(500);
  await expectName('Iga');
  // A page that had started afresh from its draft would have nothing to undo.
  expect(await button('Undo').isEnabled()).toBe(true);
});

test('following a link and coming back keeps the edits', async () => {
  const { page, field, expectName } = await openEditor();
  await field('Name').fill('Iga');
  await page.locator('main').getByRole('link', { name: 'Guide' }).click();
  await page.getByRole('heading', { name: /^Characters/, level: 1 }).waitFor();
  await page.goBack();
  await expectName('Iga');
  expect(await draftsOn(page).labels()).toEqual(['Iga']);
});

test('a browser that cannot keep a draft goes on saying so, and asks before the page is left', async () => {
  const { page, field, button } = await openEditor();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field('Name').click();
  await field('Name').fill('Iga');
  await page.getByRole('alert').getByText('cannot keep a draft').waitFor();
  await button('Award').click();
  expect(await page.getByRole('alert').innerText()).toContain('cannot keep a draft');
  const [dialog] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
});
