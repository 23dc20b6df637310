import { expect, test } from 'vitest';
import { useSite } from './site';

const open = useSite();

test('search leads to a page under the base path', async () => {
  const page = await open('credits.html');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('decodeShapes');
  await page.locator('.results a[href*="/api/"]').first().click();
  await page.getByRole('heading', { name: /^decodeShapes/ }).waitFor();
  expect(page.url()).toMatch(/\/dist\/api\/@x\.lba-shapes\.html#/);
});

test('menu links still work after moving between folders', async () => {
  const page = await open('api/@x.core.html');
  const sidebar = page.locator('.VPSidebar');
  await sidebar.getByRole('link', { name: 'Credits' }).click();
  await page.getByRole('heading', { name: /^Credits/ }).waitFor();
  await page.locator('.VPNavBarTitle a').click();
  await page.waitForURL(/\/dist\/$/);
  await page.reload();
  expect(await page.title()).toContain('game data');
});
