import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** The list of drafts, which every playground has. */
export function draftsOn(page) {
  const dialog = page.getByRole('dialog', { name: 'Drafts' });
  const cards = dialog.locator('li > .draft-card');
  async function show() {
    await page.getByRole('button', { name: 'Drafts', exact: true }).click();
    await dialog.waitFor();
  }
  return {
    dialog,
    cards,
    show,
    async labels() {
      await show();
      const labels = await cards.locator('b').allInnerTexts();
      await page.keyboard.press('Escape');
      return labels;
    },
    async open(text) {
      await show();
      await Promise.all([page.waitForEvent('load'), cards.filter({ hasText: text }).click()]);
    },
  };
}

/**
 * Starts the page again with only what the first release of the playgrounds stored: every record of
 * its database, after some work on each page.
 */
export async function reloadWithFirstDrafts(page) {
  const url = page.url();
  await page.goto(new URL('../credits.html', url).href);
  const file = readFileSync(new URL('drafts-version-1.json.gz', import.meta.url));
  await page.evaluate(async (text) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const records = JSON.parse(text, (_, it) =>
      Array.isArray(it?.bytes) ? Uint8Array.from(it.bytes) : it,
    );
    sessionStorage.clear();
    const request = indexedDB.open('playground-drafts');
    await done(request);
    const store = request.result.transaction('drafts', 'readwrite').objectStore('drafts');
    store.clear();
    await Promise.all(records.map(([key, value]) => done(store.put(value, key))));
  }, gunzipSync(file).toString());
  await page.goto(url);
}
