import { expect, test } from 'vitest';
import { run } from '../page';

// The game stands still, and no command is applied, so whatever happens is the controls' doing.
const PAGE = `
  import * as iso from '@x/iso-map';
  import { createGameScreen } from '@x/iso-map-pixi';
  const hut = { kind: 'hut', x: 34, y: 26, width: 2, height: 2, side: 'enemy' };
  const game = iso.createGame({
    map: iso.placeBuilding(iso.createMap({ width: 61, height: 61 }), hut),
    units: [[30, 30], [29, 32], [27, 31, { kind: 'archer' }], [33, 31, { side: 'enemy' }]].map(
      ([x, y, more]) => ({ x, y, speed: 2, ...more }),
    ),
  });
  const said = [];
  const ui = await createGameScreen({
    game,
    zoom: 0.2,
    buttons: { Wall: { type: 'wall' }, '<b>Inn': { type: 'build', kind: 'inn', width: 3, height: 3 } },
    veto: ({ building }) => building?.x < 26 && 'Not in the west',
    onCommand: (command) => said.push(command),
    onClick: ({ kind }) => (window.clicked = kind),
  });
  ui.app.ticker.add(() => ui.show({ game, side: window.side }));
  ui.show({ game });
  Object.assign(window, { iso, game, said, ui });`;

async function openScreen() {
  const page = await run(PAGE, 'Mesa');
  await page.waitForFunction('window.ui');
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await frames();
  const read = async (expression) => {
    await frames();
    return page.evaluate(expression);
  };
  const cdp = await page.context().newCDPSession(page);
  let clock = Date.now() / 1000;
  const screen = {
    page,
    read,
    selected: () => read('ui.controls.selected'),
    camera: () => read('ui.controls.camera'),
    commands: () => read('said.splice(0)'),
    reason: () =>
      read(
        `((it) => it.visible ? it.children[1].text : null)(ui.controls.getChildByLabel('reason', true))`,
      ),
    /** The pixel of a tile, or one a little above it, as on a unit's body. */
    async at(x, y, up = 0) {
      const foot = await read(`iso.locateTile(game.map, ui.controls.camera, { x: ${x}, y: ${y} })`);
      return [foot.x, foot.y - up];
    },
    async drag(from, to, button = 'left') {
      await page.mouse.move(...from);
      await page.mouse.down({ button });
      await page.mouse.move(...to, { steps: 3 });
      await page.waitForTimeout(150); // It has come to rest, so it is no fling.
      await page.mouse.up({ button });
    },
    /** Each step gives the places of all the fingers. The clock is ours, so a slow frame makes no long press. */
    async touch(steps, pause = 0.02) {
      for (const [i, fingers] of [...steps, []].entries()) {
        const type = i === 0 ? 'touchStart' : fingers.length ? 'touchMove' : 'touchEnd';
        clock += i === 0 ? 1 : pause;
        if (type === 'touchEnd') await page.waitForTimeout(150);
        const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
        await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock });
        await frames();
      }
    },
  };
  return screen;
}

const order = (type, units, more) => ({ type, side: 'player', units, queue: false, ...more });

test('a mouse selects by click, Shift, box and double click, and only its own', async () => {
  const { page, at, drag, selected, read } = await openScreen();
  await page.mouse.click(...(await at(30, 30, 10)));
  expect(await selected()).toEqual([0]);
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await at(27, 31, 10)));
  expect(await selected()).toEqual([0, 2]);
  await page.mouse.click(...(await at(30, 30, 10)));
  expect(await selected()).toEqual([2]);
  await page.keyboard.up('Shift');
  await page.mouse.click(...(await at(33, 31, 10)));
  expect([await selected(), await read('clicked')]).toEqual([[], 'unit']);
  await drag([800, 450], [300, 200]);
  expect(await selected()).toEqual([0, 1, 2]);
  await page.keyboard.press('Escape');
  expect(await selected()).toEqual([]);
  await page.mouse.dblclick(...(await at(30, 30, 10)));
  expect(await selected()).toEqual([0, 1]);
  await read("side = 'enemy'");
  expect(await selected()).toEqual([]);
});

test('a right click reports an order for what is under it, even in the dark or on the minimap', async () => {
  const { page, at, read, commands, camera } = await openScreen();
  const right = async (place) => page.mouse.click(...place, { button: 'right' });
  await right(await at(30, 34));
  await read('ui.controls.selected = [0, 1, 3]');
  for (const place of [
    [30, 34],
    [33, 31, 10],
    [35, 27, 20],
    [20, 36],
  ])
    await right(await at(...place));
  const middle = await read('ui.minimap.toGlobal({ x: 150, y: 75 })');
  await page.keyboard.down('Shift');
  await right([middle.x, middle.y]);
  expect(await commands()).toEqual([
    order('move', [0, 1], { to: { x: 30, y: 34 } }),
    order('follow', [0, 1], { target: 3 }),
    order('approach', [0, 1], { to: { x: 34, y: 26, width: 2, height: 2 } }),
    order('move', [0, 1], { to: { x: 20, y: 36 } }),
    order('move', [0, 1], { to: { x: 30, y: 30 }, queue: true }),
  ]);
  // A quarter of the minimap's width is a quarter of the map's.
  await page.mouse.click(middle.x + 75, middle.y);
  expect(Math.abs((await camera()).x - (61 * 256) / 4)).toBeLessThan(256);
  expect(await read('ui.controls.selected')).toEqual([0, 1, 3]);
});

test('the camera moves by drag, wheel, keys and edge, and stays over the map', async () => {
  const { page, at, drag, camera, commands, read } = await openScreen();
  await read('ui.controls.selected = [0]');
  expect(await at(30, 30)).toEqual([512, 320]);
  await drag([400, 300], [500, 340], 'right');
  expect((await at(30, 30)).map(Math.round)).toEqual([612, 360]);
  await page.mouse.move(612, 360);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await camera()).zoom).toBeGreaterThan(0.25);
  expect((await at(30, 30)).map(Math.round)).toEqual([612, 360]);

  let before = await camera();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('-');
  expect((await camera()).y).toBeGreaterThan(before.y);
  expect((await camera()).zoom).toBeLessThan(before.zoom);
  before = await camera();
  expect(await camera()).toEqual(before);
  await page.mouse.move(2, 300);
  await expect
    .poll(async () => (await camera()).x, { timeout: 20_000 })
    .toBeLessThan(before.x - 500);
  await page.mouse.move(500, 300);
  await read('ui.controls.camera = { ...ui.controls.camera, x: 1e6, zoom: 50 }');
  expect(await camera()).toMatchObject({ zoom: 1, x: 61 * 128 });
  await page.setViewportSize({ width: 700, height: 500 });
  await expect.poll(camera).toMatchObject({ width: 700, height: 500, x: 61 * 128 });
  expect(await commands()).toEqual([]);
});

test('a ghost gives the reason against a site, and a wall is dragged', async () => {
  const { page, at, drag, commands, reason, read } = await openScreen();
  await page.getByRole('button', { name: '<b>Inn' }).click();
  for (const [x, y, why] of [
    [33, 27, 'The inn would overlap the hut at (34, 26)'],
    [20, 36, 'Not in the west'],
    [38, 38, 'The inn would reach unexplored ground'],
  ]) {
    await page.mouse.click(...(await at(x, y)));
    expect(await reason()).toBe(why);
  }
  await page.mouse.click(...(await at(31, 34)));
  const inn = { kind: 'inn', x: 30, y: 33, width: 3, height: 3 };
  expect(await commands()).toEqual([{ type: 'build', side: 'player', building: inn }]);
  expect([await read('ui.controls.tool'), await reason()]).toEqual([null, null]);

  await page.getByRole('button', { name: 'Wall' }).click();
  await drag(await at(28, 27), await at(32, 28));
  const wall = { from: { x: 28, y: 27 }, to: { x: 32, y: 28 } };
  expect(await commands()).toEqual([{ type: 'wall', side: 'player', wall }]);
  expect(await page.getByRole('button', { pressed: true }).textContent()).toBe('Wall');
  await page.mouse.down();
  await page.mouse.move(...(await at(30, 34)), { steps: 2 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect([await read('ui.controls.tool'), await commands()]).toEqual([null, []]);

  await read("ui.controls.tool = { type: 'brush', onStroke: (...stroke) => said.push(stroke) }");
  await drag(await at(28, 27), await at(31, 27));
  const strokes = await commands();
  expect(strokes.map(([from, to, isFirst]) => [from.x, to.x, isFirst])).toEqual([
    [28, 29, true],
    [29, 30, false],
    [30, 31, false],
  ]);
});

test('fingers select, order, pan, pinch, box and build', async () => {
  const { at, touch, selected, commands, camera, read } = await openScreen();
  await touch([[await at(30, 30, 10)]]);
  await touch([[await at(30, 34)]]);
  expect(await commands()).toEqual([order('move', [0], { to: { x: 30, y: 34 } })]);
  await touch([[await at(30, 30, 10)]]);
  expect(await selected()).toEqual([]);
  await touch([[[300, 200]], [[340, 240]], [[800, 450]]], 0.6);
  expect([await selected(), await at(30, 30)]).toEqual([
    [0, 1, 2],
    [512, 320],
  ]);

  await touch([[[400, 400]], [[440, 400]], [[480, 400]]]);
  expect(Math.round((await at(30, 30))[0])).toBe(592);
  await touch(
    [0, 20, 40, 60, 80].map((out) => [
      [450 - out, 300],
      [550 + out, 300],
    ]),
  );
  expect((await camera()).zoom).toBeGreaterThan(0.28);
  expect(await commands()).toEqual([]);

  await read("ui.controls.tool = { type: 'build', kind: 'inn', width: 3, height: 3 }");
  await touch([[await at(31, 34)]]);
  expect(await commands()).toEqual([]);
  await touch([[await at(32, 34)]]);
  expect(await commands()).toMatchObject([{ building: { x: 30, y: 33 } }]);
  await read("ui.controls.tool = { type: 'road' }");
  await touch([[await at(28, 29)], [await at(30, 29)], [await at(32, 29)]]);
  expect(await commands()).toMatchObject([
    { from: { x: 28, y: 29 }, to: { x: 32, y: 29 }, terrain: 5 },
  ]);
});

test('a destroyed screen leaves nothing behind, and mistakes are named', async () => {
  const { page, read } = await openScreen();
  await expect(read("ui.controls.tool = { type: 'build', kind: 'inn' }")).rejects.toThrow(
    'tool.width',
  );
  await expect(read('ui.show({ game, stats: 1 })')).rejects.toThrow('scene has no "stats"');
  await page.mouse.move(500, 300);
  await read('ui.destroy()');
  const isTaken =
    "!document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true, cancelable: true }))";
  expect([await read(isTaken), await page.locator('canvas, button').count()]).toEqual([false, 0]);
});
