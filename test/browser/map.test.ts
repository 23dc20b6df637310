import { createFog, createMap, generateMap, Terrain, terrainAt } from '@x/iso-map';
import { decodeMap, encodeFog, encodeMap } from '@x/iso-map/save';
import { exportTiled, importTiled } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { tileLayer, tilesXml, tmj } from '../../packages/iso-map/test/tiled-files';
import { downloadBy, dropFile, useSite } from './site';

const open = useSite();
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** A meadow with the castle in the middle and a chest straight to its right on screen. */
const meadow = {
  ...createMap({ width: 121, height: 121 }),
  castle: { x: 60, y: 60 },
  chests: [{ x: 85, y: 35, gold: 42 }],
};

async function explore(map?, options = {}) {
  const page = await open('playgrounds/map.html', {
    viewport: { width: 1320, height: 800 },
    ...options,
  });
  const canvas = page.getByLabel('Map', { exact: true });
  const figure = (name) => page.locator(`dt:text-is("${name}") + dd`).innerText();
  const readout = () => page.locator('.tile-readout').innerText();
  await canvas.waitFor();
  if (map) {
    await page.locator('input[type=file]').setInputFiles({
      name: 'meadow.isomap',
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(encodeMap(map)),
    });
    await soon(() => figure('Chests left')).toBe(`${map.chests.length}`);
  }
  await soon(() => canvas.getAttribute('width')).not.toMatch(/^1$/);
  const box = await canvas.boundingBox();
  return {
    page,
    canvas,
    figure,
    readout,
    button: (name) => page.getByRole('button', { name, exact: true }),
    /** A point of the page, from the middle of the view. */
    at: (x, y) => [box.x + box.width / 2 + x, box.y + box.height / 2 + y] as const,
    tile: async () => (await readout()).match(/\d+/g).slice(0, 2).map(Number),
  };
}

test('it opens with a full map, and generates the map of a seed and a size', async () => {
  const { page, button, figure } = await explore();
  const first = await downloadBy(button('Save'));
  expect(decodeMap(first.bytes)).toMatchObject({ width: 1000, height: 1000 });
  expect(await figure('Chests left')).toBe('250');
  await soon(() => page.locator('.frame-time').innerText()).toMatch(/^Frame (?!0\.0)[\d.]+ ms$/);

  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Width').fill('250');
  await page.getByLabel('Height').fill('300');
  await button('Generate').click();
  await soon(() => figure('Explored')).toBe('3.8%');
  const { name, bytes } = await downloadBy(button('Save'));
  expect(name).toBe('7.isomap');
  expect(bytes.equals(encodeMap(generateMap({ seed: 7, width: 250, height: 300 })))).toBe(true);
  expect(page.workers()).toHaveLength(1);
});

test('the adventurer walks to a chest, lifts the fog and takes the gold', async () => {
  const { button, figure } = await explore(meadow);
  const explored = Number.parseFloat(await figure('Explored'));
  await button('Nearest chest').click();
  await soon(() => figure('Gold')).toBe('42');
  expect(await figure('Route')).toBe('25 steps, cost 35.4');
  expect(Number.parseFloat(await figure('Explored'))).toBeGreaterThan(explored);
  expect(decodeMap((await downloadBy(button('Save'))).bytes).chests).toEqual([]);
});

test('painting water changes the route, is in the downloads, and can be undone', async () => {
  const { page, button, figure, at, tile } = await explore(meadow);
  await page.getByLabel('Pause').check();
  await page.mouse.click(...at(240, 0));
  await soon(() => figure('Route')).toBe('20 steps, cost 28.3');

  await button('Water').click();
  await page.mouse.move(...at(120, -60));
  await page.mouse.down();
  await page.mouse.move(...at(120, 60), { steps: 4 });
  await page.mouse.up();
  const [x, y] = await tile();
  await soon(async () => Number((await figure('Route')).split('cost ')[1])).toBeGreaterThan(35);

  const saved = decodeMap((await downloadBy(button('Save'))).bytes);
  expect(terrainAt(saved, { x, y })).toBe(Terrain.Water);
  expect(terrainAt(saved, { x: 70, y: 50 })).toBe(Terrain.Water);
  const exported = await downloadBy(button('Export to Tiled'));
  expect(exported.name).toBe('meadow.tmj');
  expect(importTiled(exported.bytes).map).toEqual(saved);
  const image = await downloadBy(button('Tileset'));
  expect(image.name).toBe(JSON.parse(`${exported.bytes}`).tilesets[0].image);
  expect(image.bytes.equals(exportTiled(saved).png)).toBe(true);

  await button('Undo').click();
  await soon(() => figure('Route')).toBe('20 steps, cost 28.3');
});

test('a thousand adventurers explore the map and come home', async () => {
  const { page, button, figure } = await explore(meadow);
  await page.getByLabel('Pause').check();
  await button('Release 1,000').click();
  await soon(() => figure('Adventurers')).toBe('1,001');
  await page.getByLabel('Speed').fill('100');
  await page.getByLabel('Pause').uncheck();
  await soon(() => figure('Adventurers')).toBe('1');
  expect([await figure('Gold'), await figure('Explored')]).toEqual(['42', '100.0%']);
});

test('the mouse pans and zooms, and the minimap moves the view', async () => {
  const { page, at, tile, figure } = await explore(meadow);
  await page.mouse.move(...at(120, 0));
  expect(await tile()).toEqual([70, 50]);
  await page.mouse.down();
  await page.mouse.move(...at(0, 0), { steps: 3 });
  await page.mouse.up();
  expect(await tile()).toEqual([70, 50]);
  expect(await figure('Route')).toBe('none yet');

  await page.mouse.wheel(0, -400);
  await page.mouse.move(...at(120, 0));
  await soon(tile).toEqual([75, 45]);

  await page.getByLabel('Minimap').click({ position: { x: 50, y: 150 } });
  await page.mouse.move(...at(0, 0));
  expect(await tile()).toEqual([30, 91]);
});

test('the keys pan, zoom and send the adventurer', async () => {
  const { page, canvas, tile, figure } = await explore(meadow);
  await canvas.focus();
  await page.keyboard.press('ArrowRight');
  expect(await tile()).toEqual([64, 56]);
  for (const key of ['+', '+', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await soon(() => figure('Route')).toBe('6 steps, cost 8.5');
});

test('a phone needs no sideways scrolling, and two fingers zoom', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' };
  const { page, at, figure } = await explore(meadow, phone);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) => {
    const touchPoints = xs.map((x, id) => ({ id, x: at(x, 0)[0], y: at(x, 0)[1] }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', -35, 35);
  await touch('touchMove', -70, 70);
  await touch('touchEnd');
  await page.touchscreen.tap(...at(70, 0));
  await soon(() => figure('Route')).toBe('5 steps, cost 7.1');
});

test('a dropped Tiled map asks for its tileset, and opens when that is dropped', async () => {
  const { page, canvas, button, figure } = await explore();
  const layers = [tileLayer([1, 2, 3, 4, 5, 6]), { type: 'imagelayer', name: 'Sky' }];
  await dropFile(
    canvas,
    'tiny.tmj',
    tmj(layers, { tilesets: [{ firstgid: 1, source: 'art/land.tsx' }] }),
  );
  await page.getByRole('alert').getByText('art/land.tsx').waitFor();
  await dropFile(canvas, 'land.tsx', `<tileset>${tilesXml}</tileset>`);
  await page.getByText('Not used: the layer “Sky”.').waitFor();
  expect([...decodeMap((await downloadBy(button('Save'))).bytes).terrain]).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);

  await canvas.press('Enter');
  await soon(() => figure('Adventurers')).toBe('1');
});

test.each([
  ['cut.isomap', encodeMap(meadow).subarray(0, 40), /Cannot open cut\.isomap\. Expected \d+ bytes/],
  ['fog.isomap', encodeFog(createFog(meadow)), /Expected a saved map/],
  ['hex.tmj', tmj([], { orientation: 'hexagonal' }), /Cannot open hex\.tmj\..*hexagonal/],
])('the broken file %s is explained, and the open map stays', async (name, content, message) => {
  const { page, canvas, figure } = await explore(meadow);
  await dropFile(canvas, name, content);
  expect(await page.getByRole('alert').innerText()).toMatch(message);
  expect(await figure('Chests left')).toBe('1');
});

test('leaving asks first, but only while there are unsaved edits', async () => {
  const { page, canvas, button } = await explore(meadow);
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await button('Road').click();
  await canvas.press('Enter');
  await page.locator('.VPNavBarTitle a').click();
  await button('Generate').click();
  await soon(() => questions).toHaveLength(2);
  expect((await downloadBy(button('Save'))).name).toBe('meadow.isomap');

  await page.locator('.VPNavBarTitle a').click();
  await canvas.waitFor({ state: 'detached' });
  expect(questions).toHaveLength(2);
});
