import { readFileSync } from 'node:fs';
import {
  createGame,
  describeUnit,
  findPath,
  findUnits,
  generateWorld,
  paintTerrain,
  selectRect,
  Terrain,
  terrainAt,
  unitPathfinder,
} from '@x/iso-map';
import { encodeMap, saveGame } from '@x/iso-map/save';
import { exportTiled, importTiled } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { DRIVERS } from '../../scripts/chromium';
import { explorerOn, meadow, soon, withChest } from './map-page';
import { downloadBy, useSite } from './site';

const explore = explorerOn(useSite(DRIVERS.Mesa));

test('it generates the kind of world that is chosen, and the form follows what is open', async () => {
  const { page, button, saved, pick, width } = await explore();
  await page.getByLabel('Kind of world').selectOption('archipelago');
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Width').fill('250');
  await button('Generate').click();
  const expected = generateWorld({
    seed: 7,
    land: 'archipelago',
    rivers: 6,
    roads: true,
    width: 250,
    height: 400,
  });
  expect(Buffer.from((await saved()).map.terrain).equals(expected.terrain)).toBe(true);

  await pick({ 'meadow.isomap': encodeMap(meadow) });
  await soon(width).toBe('121');
  expect(await page.getByLabel('Seed').inputValue()).toBe('');
  await button('Undo').click();
  expect([await page.getByLabel('Seed').inputValue(), await width()]).toEqual(['7', '250']);
});

test('a reload and a save both keep the gold, the explored land and where everyone is', async () => {
  const { page, button, gold, play, pick } = await explore(withChest);
  await play();
  await soon(gold).toBe('242');
  await page.getByLabel('Pause').check();
  const { name, bytes } = await downloadBy(button('Save'));
  const isSame = async () => (await downloadBy(button('Save'))).bytes.equals(bytes);
  await page.reload();
  expect([name, await gold(), await isSame()]).toEqual(['meadow.isogame', '242', true]);

  await button('Generate').click();
  await soon(gold).toBe('200');
  await pick({ [name]: bytes });
  await soon(gold).toBe('242');
  expect(await isSame()).toBe(true);
});

test('a kingdom that version 2 saved opens with its gold and its people', async () => {
  const { pick, gold, figure } = await explore();
  await pick({
    'old.isogame': readFileSync(new URL('kingdom-version-2.isogame', import.meta.url)),
  });
  await soon(gold).toBe('123');
  expect(await figure('Your people')).toBe('2');
});

test('going back from the search box keeps the game', async () => {
  const { page, button, click, figure } = await explore(meadow);
  await button('house').click();
  await click(70, 60);
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').waitFor();
  await page.goBack();
  await page.getByRole('searchbox').waitFor({ state: 'detached' });
  expect([await figure('Buildings'), await button('Undo').isEnabled()]).toEqual(['1', true]);
});

test('a town is built, paid for, exported and undone, one step an action', async () => {
  const { page, button, click, drag, gold, saved, figure } = await explore(meadow);
  for (const _ of ['built', 'refused, as it would overlap']) {
    await button('house').click();
    await click(70, 60);
  }
  await button('wall').click();
  await drag([50, 55], [50, 64]);
  await button('road').click();
  await drag([55, 68], [65, 68]);
  expect([await gold(), await figure('Buildings')]).toEqual(['160', '11']);

  const { map } = await saved();
  expect(terrainAt(map, { x: 60, y: 68 })).toBe(Terrain.Road);
  const exportAs = async (format) => {
    await button('Export').click();
    return (await downloadBy(page.getByRole('menuitem', { name: `.${format}` }))).bytes;
  };
  expect(importTiled(await exportAs('tmj')).map).toEqual(map);
  expect((await exportAs('png')).equals(exportTiled(map).png)).toBe(true);

  await button('Undo').click();
  await page.keyboard.press('Control+z');
  expect([await gold(), await figure('Buildings')]).toEqual(['170', '1']);
  await button('Redo').click();
  expect(await figure('Buildings')).toBe('11');
});

test('a right click on a chest sends the selected to it, and undo tells of the play that it takes back', async () => {
  const { page, at, button, click, drag, gold, play, readout, saved } = await explore(withChest);
  await drag([48, 60], [72, 60]);
  await click(55, 68, 'right');
  expect(describeUnit((await saved()).units, 0).goal.y).toBeGreaterThan(65);
  await soon(() => page.mouse.move(...at(70, 50, 5)).then(readout)).toMatch(
    /^\(70, 50\).*chest of 42/,
  );
  await click(70, 50, 'right', 5);
  expect(describeUnit((await saved()).units, 0).goal).toEqual({ x: 70, y: 50 });

  await play();
  await soon(gold).toBe('242');
  await page.getByLabel('Pause').check();
  await button('Undo').click();
  await page.getByText(/Undo took back \d+ seconds of play/).waitFor();
  expect(await gold()).toBe('200');
  await button('Redo').click();
  expect(await gold()).toBe('242');
});

test('seekers leave a flooded chest for the next, and no water gets under a house', async () => {
  const chests = [...withChest.chests, { x: 40, y: 85, gold: 5 }];
  const { button, click, drag, gold, play, saved } = await explore({ ...meadow, chests });
  await button('house').click();
  await click(66, 50);
  await button('paint').click();
  await drag([63, 50], [72, 50]);
  const { map } = await saved();
  expect([65, 66, 70].map((x) => terrainAt(map, { x, y: 50 }))).toEqual([
    Terrain.Water,
    Terrain.Meadow,
    Terrain.Water,
  ]);
  await play();
  await soon(async () => (await saved()).map.chests).toEqual(withChest.chests);
  expect(Number(await gold())).toBeGreaterThanOrEqual(175);
});

test('a gate goes into a wall and shuts at a click, and nobody climbs a cliff', async () => {
  const { button, click, drag, saved } = await explore(meadow);
  await button('wall').click();
  await drag([52, 56], [52, 64]);
  await button('gate').click();
  await click(52, 60);
  const gate = async () => (await saved()).map.buildings.find(({ kind }) => kind === 'gate');
  expect(await gate()).toMatchObject({ x: 52, y: 60, openTo: ['player'] });
  await click(52, 60, 'left', 22);
  expect((await gate()).openTo).toEqual([]);

  await button('cliff').click();
  await click(68, 60);
  const game = await saved();
  const [below, top, beside] = [64, 68, 72].map((x) => ({ x, y: 60 }));
  expect([top, beside].map((to) => !!findPath(unitPathfinder(game, 0), below, to))).toEqual([
    false,
    true,
  ]);
});

test('a squad forms a line', async () => {
  const { page, button, play, saved } = await explore(meadow);
  await page.getByLabel('Formation').selectOption('line');
  await button('Muster a squad').click();
  await play();
  const spread = (values) => Math.round(Math.max(...values) - Math.min(...values));
  await soon(async () => {
    const { x, y } = (await saved()).units;
    return [spread(x.slice(3)) > 12, spread(y.slice(3)) < 4];
  }).toEqual([true, true]);
});

test('two thousand fight, and fall on both sides', async () => {
  const { button, figure, play, saved } = await explore();
  await button('A battle').click();
  expect([await figure('Your people'), await figure('Enemies')]).toEqual(['1,000', '1,000']);
  await play(5);
  await soon(async () => {
    const game = await saved();
    return Math.max(...['player', 'enemy'].map((side) => findUnits(game, { side }).length));
  }).toBeLessThan(950);
});

test('those with no way wait, and go on when a road bridges the water', async () => {
  const river = selectRect(meadow, { x: 66, y: 0, width: 2, height: 121 });
  const { button, drag, figure, gold, play } = await explore(
    paintTerrain(withChest, river, Terrain.Water),
  );
  await play();
  await soon(() => figure('With no way')).toBe('3');
  await button('road').click();
  await drag([64, 55], [69, 55]);
  await soon(gold).toBe('242');
});

test('a crowd that is flooded loses nobody, and still takes every chest', async () => {
  const chests = Array.from({ length: 20 }, (_, i) => ({
    x: 5 + i * 5,
    y: i % 2 ? 15 : 105,
    gold: 1,
  }));
  const { page, button, drag, figure, play } = await explore({ ...meadow, chests });
  await button('Release 1,000').click();
  await button('paint').click();
  await page.getByLabel('Brush size').fill('3');
  await drag([55, 60], [65, 60]);
  await play(20);
  await soon(() => figure('Chests left')).toBe('0');
  expect(await figure('Your people')).toBe('1,003');
  await button('Dismiss them').click();
  expect(await figure('Your people')).toBe('3');
});

test('raiders leave a stronghold, and fall to a tower', async () => {
  const { button, click, figure, gold, play } = await explore({
    ...meadow,
    strongholds: [{ x: 100, y: 60, size: 5 }],
  });
  await button('tower').click();
  await click(72, 62);
  await play(2);
  await soon(() => figure('Enemies')).toBe('4');
  await soon(gold).toBe('170');
});

test('the fog has three states, and blocked sight casts shadows', async () => {
  const wood = selectRect(meadow, { x: 98, y: 50, width: 1, height: 21 });
  const map = paintTerrain(meadow, wood, Terrain.Forest);
  const scouted = createGame({
    map,
    units: [{ x: 95, y: 60, speed: 1 }],
    data: { game: 'kingdom', gold: 7 },
  });
  const { page, at, readout, play, button, pick, gold, drawn } = await explore();
  await pick({ 'scouted.isogame': saveGame(scouted) });
  await soon(gold).toBe('7');
  await play(1);
  await drawn();
  for (const _ of [1, 2]) await button('Zoom out').click();
  const stateAt = async (x, y) => {
    await page.mouse.move(...at(45 + x / 4, 45 + y / 4));
    return readout();
  };
  await soon(() => stateAt(101, 60)).toMatch(/Meadow.*height [\d.]+$/);
  await soon(() => stateAt(108, 60)).toMatch(/Unexplored/);
  await page.getByLabel('Blocked sight').check();
  await soon(() => stateAt(101, 60)).toMatch(/out of sight/);
});

test('the wheel, the keys and the minimap move the view', async () => {
  const { page, canvas, at, tile } = await explore(meadow);
  await page.getByLabel('Fog', { exact: true }).uncheck();
  await page.evaluate('scrollTo(0, 0)');
  await page.mouse.move(...at(60, 60));
  await page.mouse.wheel(0, -400);
  await page.mouse.move(...at(70, 50));
  await soon(async () => (await tile())[0]).toBeLessThan(70);

  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.click(x + width - 175, y + height - 57);
  await page.mouse.move(...at(60, 60));
  await soon(async () => (await tile())[0]).toBeLessThan(30);
  const [before] = await tile();
  await page.keyboard.down('ArrowRight');
  await soon(async () => (await tile())[0]).toBeGreaterThan(before);
});

test('a phone has the tools and the map in view, and two fingers zoom and build nothing', async () => {
  const phone = { viewport: { width: 390, height: 740 }, hasTouch: true, colorScheme: 'dark' };
  const { page, canvas, at, button, saved, drawn } = await explore(meadow, phone);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  const box = await canvas.boundingBox();
  expect(box.y + box.height).toBeLessThan(740);

  await button('wall').tap();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...steps) => {
    const touchPoints = steps.map((step, id) => ({
      id,
      x: at(60 + step, 60 - step)[0],
      y: at(60, 60)[1],
    }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', -2, 2);
  for (const step of [2.05, 3, 4]) await touch('touchMove', -step, step).then(drawn);
  await touch('touchEnd');
  await drawn();
  await page.touchscreen.tap(...at(66, 54));
  expect((await saved()).map.buildings).toMatchObject([{ x: 64, y: 56 }]);
});
