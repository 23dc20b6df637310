import { Terrain } from '@x/iso-map';
import { encodeMap } from '@x/iso-map/save';
import { expect, test } from 'vitest';
import { DRIVERS } from '../../scripts/chromium';
import { draftsOn, reloadWithFirstDrafts } from './drafts-page';
import { explorerOn, meadow, soon, withChest } from './map-page';
import { useSite } from './site';

const explore = explorerOn(useSite(DRIVERS.Mesa));

test('each world that is opened or generated has a draft, with its picture', async () => {
  const { page, button, click, pick, figure, width } = await explore(meadow);
  await button('house').click();
  await click(70, 60);
  await pick({ 'a.isomap': encodeMap(withChest), 'b.isomap': encodeMap(meadow) });
  await soon(() => figure('Buildings')).toBe('0');
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Seed').press('Enter');
  await soon(width).toBe('250');
  const drafts = draftsOn(page);
  expect((await drafts.labels()).slice(0, 4)).toEqual(['7', 'b', 'a', 'meadow']);
  await drafts.open('meadow');
  await soon(() => figure('Buildings')).toBe('1');

  // A paused game that is only looked at does not become the newest.
  await button('wall').click();
  await drafts.show();
  expect(await drafts.cards.first().locator('b').innerText()).toBe('7');
  expect(await drafts.cards.first().locator('canvas').count()).toBe(1);
});

test('a draft of the first release opens with its town and its Tiled map', async () => {
  const { page, figure, gold, saved } = await explore();
  await reloadWithFirstDrafts(page);
  await soon(gold).toBe('170');
  expect([await figure('Your people'), await figure('Chests left')]).toEqual(['3', '20']);
  const { map } = await saved();
  expect([map.terrain[0], map.buildings]).toMatchObject([Terrain.Desert, [{ kind: 'house' }]]);
  expect(await page.getByLabel('land:8').locator(':checked').innerText()).toBe('Desert');
  expect(await page.getByLabel('Pause').isChecked()).toBe(true);
});

test('a refused size stops Generate, by click and by Enter', async () => {
  const { page, button, figure } = await explore(withChest);
  await page.getByLabel('Width').fill('9999');
  await button('Generate').click();
  await page.getByLabel('Seed').press('Enter');
  expect(await page.getByRole('alert').innerText()).toMatch(/^Width must be/);
  expect(await figure('Chests left')).toBe('1');
});

test('arrow keys move through the Export menu, and only Enter downloads', async () => {
  const { page, button } = await explore(meadow);
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await button('Export').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Escape', 'ArrowUp', 'ArrowUp', 'Enter']) {
    await page.keyboard.press(key);
  }
  await soon(() => names).toEqual(['meadow.tmj']);
});
