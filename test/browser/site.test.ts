import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useSite } from './site';

const open = useSite();

test('search leads to a page under the base path', async () => {
  const page = await open('credits.html');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('decodeShapes');
  await page.locator('.results a[href*="/api/"]').first().click();
  await page.getByRole('heading', { name: /^decodeShapes/ }).waitFor();
  expect(page.url()).toMatch(/\/dist\/api\/@x\/lba-shapes\.html#/);
});

test.each(['Character editor', 'Shape workshop', 'Map explorer'])(
  'search finds the %s',
  async (title) => {
    const page = await open('credits.html');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill(title);
    await page.locator('.results a[href*="/playgrounds/"]').first().click();
    await page.getByRole('heading', { name: title }).waitFor();
  },
);

test('menu links still work after moving between folders', async () => {
  const page = await open('api/@x/core.html');
  const sidebar = page.locator('.VPSidebar');
  await sidebar.getByRole('link', { name: 'Credits' }).click();
  await page.getByRole('heading', { name: /^Credits/ }).waitFor();
  await page.locator('.VPNavBarTitle a').click();
  await page.waitForURL(/\/dist\/$/);
  await page.reload();
  expect(await page.title()).toContain('game data');
});

// One error code or field of each library, which its bundle cannot be without.
const marks = { character: 'would-lose-data', shapes: 'missing-point', map: 'terrainTypes' };

test.each(Object.keys(marks))('the %s playground loads only its own library', async (name) => {
  const page = await open(`playgrounds/${name}.html`);
  const code = await page.evaluate(async () => {
    // The guides that VitePress fetches ahead name these too.
    const urls = performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((url) => !url.includes('.md.'));
    return (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join();
  });
  expect(Object.keys(marks).filter((key) => code.includes(marks[key]))).toEqual([name]);
});

test('every page opens without an error, and fits a phone', async () => {
  const files = readdirSync('docs/.vitepress/dist', { recursive: true });
  const page = await open('', { viewport: { width: 375, height: 700 } });
  const base = page.url();
  for (const file of files.filter((name) => name.endsWith('.html') && name !== '404.html')) {
    await page.goto(base + file, { waitUntil: 'networkidle' });
    expect(await page.evaluate('document.documentElement.scrollWidth'), file).toBe(375);
  }
});

test.each([375, 1280])('options are readable at %i pixels, under their subjects', async (width) => {
  const page = await open('api/@x/iso-map.html', { viewport: { width, height: 800 } });
  const above = (id) =>
    page.locator(`#${id}`).locator('xpath=preceding-sibling::h2[1]').innerText();
  expect([await above('findpath'), await above('generatemap')]).toEqual([
    expect.stringMatching(/^Paths/),
    expect.stringMatching(/^Generating maps/),
  ]);
  const options = await page
    .locator('#generatemapoptions ~ .members')
    .first()
    .locator('tr')
    .allInnerTexts();
  expect(options.find((row) => row.startsWith('seed'))).toMatch(/Required\.$/);
  expect(options.find((row) => row.startsWith('rivers'))).toMatch(/Default: 0$/);
  const cramped = await page.$$eval('.vp-doc table', (tables) =>
    tables
      .filter((table) => {
        const listsMembers = table.rows[0].cells[1]?.textContent === 'Type';
        return (
          table.scrollWidth > table.clientWidth || (listsMembers && !table.closest('.members'))
        );
      })
      .map((table) => table.textContent.slice(0, 80)),
  );
  expect(cramped).toEqual([]);
});

test('the page for a wrong address shows at any depth, and leads to the front page', async () => {
  const page = await open('');
  const base = page.url();
  // As a host does, but with a status that the browser does not log as an error.
  const body = readFileSync('docs/.vitepress/dist/404.html');
  await page.route('**/wgw/**', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto(`${base}wgw/no/such.html`);
  await page.getByRole('heading', { name: 'Page not found' }).waitFor();
  await expect.poll(() => page.getByRole('link').getAttribute('href')).toBe(base);
});
