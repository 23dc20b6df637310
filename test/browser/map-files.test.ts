import { createFog, isBlocked } from '@x/iso-map';
import { encodeFog, encodeGame, encodeMap } from '@x/iso-map/save';
import { exportTiled } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { tileLayer, tileset, tmj } from '../../packages/iso-map/test/tiled-files';
import { DRIVERS } from '../../scripts/chromium';
import { explorerOn, meadow, soon, withChest } from './map-page';
import { dropFile, dropFiles, useSite } from './site';

const explore = explorerOn(useSite(DRIVERS.Mesa));

const village = tmj([tileLayer([1, 2, 3, 4, 5, 9])], {
  tilesets: [{ firstgid: 1, source: 'art/land.json' }],
});

test('a Tiled map opens alone, takes its tileset later, and lets its assumptions be changed', async () => {
  const { page, canvas, saved } = await explore();
  const terrain = async () => (await saved()).map.terrain.join('');
  await dropFile(canvas, 'village.json', village);
  await page.getByText('the missing tileset art/land.json').waitFor();
  expect(await terrain()).toBe('000000');
  await dropFile(canvas, 'land.json', JSON.stringify(tileset));
  await page.getByLabel('land:8').selectOption('Desert');
  expect(await terrain()).toBe('012347');
  await page.reload();
  expect(await page.getByLabel('land:8').locator(':checked').innerText()).toBe('Desert');
});

test('files that are opened together are all read, and a broken tileset gets the blame', async () => {
  const { page, canvas, pick, saved, width } = await explore();
  await pick({ 'village.tmj': village, 'land.json': '{"tiles": [' });
  expect(await page.getByRole('alert').innerText()).toMatch(
    /^Cannot open land\.json\. The file is cut short/,
  );
  await soon(width).toBe('3');
  await dropFiles(canvas, { 'village.tmj': village, 'land.json': JSON.stringify(tileset) });
  await soon(async () => (await saved()).map.terrain.join('')).toBe('012340');
});

test('a level shows in its own art, asks about a tile by its picture, and keeps what was built', async () => {
  const { page, canvas, button, drawn, saved } = await explore();
  await button('A Tiled level').click();
  await drawn();
  const hasColor = async (locator, color) =>
    page.evaluate(
      async ([bytes, color]) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        pen.drawImage(picture, 0, 0);
        const { data } = pen.getImageData(0, 0, picture.width, picture.height);
        return new Uint32Array(data.buffer).includes(color);
      },
      [[...(await locator.screenshot())], color],
    );
  // As ABGR.
  const [roof, hay] = [0xff3f58c8, 0xff52bbe3];
  await soon(() => hasColor(canvas, roof)).toBe(true);
  const haystack = page.getByRole('listitem').filter({ has: page.getByLabel('village:8') });
  await soon(() => hasColor(haystack, hay)).toBe(true);

  await button('house').click();
  await canvas.click();
  const before = await saved();
  expect(before.map.buildings).toHaveLength(1);
  await page.getByLabel('village:8').selectOption('Blocked');
  const { map, data } = await saved();
  expect([map.buildings, data]).toEqual([before.map.buildings, before.data]);
  expect([before.map, map].map((it) => isBlocked(it, { x: 5, y: 17 }))).toEqual([false, true]);
});

test("a Tiled map's blocked cells are impassable", async () => {
  const { pick, canvas, readout, width } = await explore();
  const size = { width: 30, height: 30 };
  const gids = Array(900).fill(1);
  await pick({
    'cell.tmj': tmj([tileLayer(gids, size), tileLayer(gids, { ...size, name: 'collision' })], size),
  });
  await soon(width).toBe('30');
  await soon(() => canvas.hover().then(readout)).toMatch(/Meadow · impassable/);
});

test('a bare Tiled map can be made a game', async () => {
  const size = { width: 40, height: 40 };
  const { pick, button, figure } = await explore();
  await pick({ 'field.tmj': tmj([tileLayer(Array(1600).fill(1), size)], size) });
  await button('Add a castle, chests and enemies').click();
  expect(await figure('Chests left')).toBe('20');
});

test('wrong files get plain words, and the open game stays', async () => {
  const { page, pick, figure } = await explore(withChest);
  await pick({
    'cut.isomap': encodeMap(meadow).subarray(0, 40),
    'fog.isomap': encodeFog(createFog(meadow)),
    'hex.tmj': tmj([], { orientation: 'hexagonal' }),
    'empty.tmx': '',
    'photo.isomap': exportTiled(meadow).png,
  });
  await soon(() => page.getByRole('alert').allInnerTexts()).toEqual(
    [
      /cut short/,
      /another kind/,
      /neither squares nor diamonds/,
      /is empty/,
      /a picture.*This page opens saved games/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(await figure('Chests left')).toBe('1');
});

test("another game's save gives its map, and the page says that the rest was left out", async () => {
  const { page, pick } = await explore();
  await pick({ 'theirs.isogame': encodeGame({ map: meadow, data: { score: 3 } }) });
  await soon(() => page.innerText('body')).toContain('so only its map was opened');
});
