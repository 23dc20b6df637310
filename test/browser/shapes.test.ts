import { readFileSync } from 'node:fs';
import {
  addLine,
  addPoint,
  decodeShapes,
  encodeShapes,
  movePoint,
  readRessShapes,
  removeLine,
  shapeBounds,
} from '@x/lba-shapes';
import { shapeFromSvg } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';
import { downloadBy, dropFile, useSite } from './site';

const openPage = useSite();
const ress = readFileSync('docs/examples/RESS.HQR');
const { shapes, palette } = readRessShapes(ress);
const corner = {
  color: 40,
  points: [
    { x: -100, y: -100 },
    { x: 100, y: -100 },
    { x: 100, y: 100 },
  ],
  lines: [
    [0, 1],
    [1, 2],
  ],
};

/** The workshop, with helpers that act as a user does. */
async function open(options = { viewport: { width: 1360, height: 1000 } }) {
  const page = await openPage('playgrounds/shapes.html', options);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const board = page.getByRole('application');
  const status = (text) => page.getByRole('status').filter({ hasText: text }).waitFor();
  const onScreen = (point) =>
    board.evaluate((svg, { x, y }) => {
      const screen = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [screen.x, screen.y];
    }, point);
  await status('sample.hqr');
  return {
    page,
    button,
    board,
    status,
    onScreen,
    click: async (x, y) => page.mouse.click(...(await onScreen({ x, y }))),
    savedArchive: async () => (await downloadBy(button('Download archive'))).bytes,
    savedShape: async () => decodeShapes((await downloadBy(button('Download .lsh'))).bytes)[0],
    async openCorner() {
      await dropFile(page.locator('h1'), 'corner.lsh', encodeShapes([corner]));
      await status('corner.lsh, 1 shape, in the colours of sample.hqr');
    },
  };
}

function expectNear(point, { x, y }) {
  expect(Math.hypot(point.x - x, point.y - y)).toBeLessThan(3);
}

test('a picked archive is edited by dragging and recolouring, and undo gives back its bytes', async () => {
  const { page, button, status, onScreen, savedArchive } = await open();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Open…').click()]);
  await chooser.setFiles('docs/examples/RESS.HQR');
  await status(`RESS.HQR, ${shapes.length} shapes`);

  await page.getByRole('radio', { name: '4 heart' }).check();
  await page.mouse.move(...(await onScreen(shapes[4].points[0])));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen({ x: 30, y: -180 })), { steps: 5 });
  await page.mouse.up();
  await page.getByTitle('Colour 77', { exact: true }).check();

  const edited = readRessShapes(await savedArchive()).shapes;
  const [moved] = edited[4].points;
  expectNear(moved, { x: 30, y: -180 });
  expect(edited).toEqual(shapes.with(4, { ...movePoint(shapes[4], 0, moved), color: 77 }));

  await button('Undo').click();
  await page.keyboard.press('Control+z');
  expect((await savedArchive()).equals(ress)).toBe(true);
  await button('Redo').click();
  expect(readRessShapes(await savedArchive()).shapes[4].points[0]).toEqual(moved);
});

test('lines are drawn and erased in a dropped .lsh', async () => {
  const { button, click, openCorner, savedShape } = await open();
  await openCorner();
  await button('Draw').click();
  await click(100, 100);
  await click(-100, 100);
  await click(-100, -100);
  await button('Erase').click();
  await click(0, -100);

  const { points, lines } = await savedShape();
  expectNear(points[3], { x: -100, y: 100 });
  expect(lines).toEqual([
    [1, 2],
    [2, 3],
    [3, 0],
  ]);
});

test('points and lines are edited by keyboard alone', async () => {
  const { page, button, board, openCorner, savedShape } = await open();
  await openCorner();
  for (const key of ['n', 'n', 'Shift+ArrowRight', 'ArrowUp']) await board.press(key);
  await button('Add point').press('Enter');
  await page.getByLabel('y', { exact: true }).fill('55');
  await page.getByLabel('Join to').press('ArrowDown');
  await button('Add line').press('Enter');
  await page.getByLabel('Line', { exact: true }).press('ArrowDown');
  await button('Remove line').press('Enter');

  const moved = movePoint(corner, 1, { x: 110, y: -101 });
  expect(await savedShape()).toEqual(
    removeLine(addLine(addPoint(moved, { x: 0, y: 55 }), 3, 1), 0),
  );
});

test('a black icon dropped onto a shape replaces it in the old colour', async () => {
  const { page, status, savedArchive } = await open();
  const icon = '<svg viewBox="0 0 9 9"><rect width="4" height="2"/></svg>';
  await dropFile(page.getByRole('radio', { name: '2 skull' }), 'box.svg', icon);
  await status('unsaved');

  const edited = readRessShapes(await savedArchive()).shapes;
  expect(shapeBounds(edited[2])).toEqual({ minX: -160, minY: -80, maxX: 160, maxY: 80 });
  expect(edited).toEqual(shapes.with(2, { ...edited[2], color: shapes[2].color }));
});

test('a shape downloads as SVG and as PNG', async () => {
  const { page, button } = await open();
  await page.getByRole('radio', { name: '4 heart' }).check();
  const svg = await downloadBy(button('Download SVG'));
  expect([svg.name, shapeFromSvg(svg.bytes)]).toEqual(['4-heart.svg', shapes[4]]);

  const png = await downloadBy(button('Download PNG'));
  const colors = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      return [...new Set(pixels)].map((pixel) => [0, 8, 16].map((shift) => (pixel >> shift) & 255));
    },
    [...png.bytes],
  );
  const { color } = shapes[4];
  expect(colors).toEqual([[20, 22, 28], [...palette.subarray(color * 3, color * 3 + 3)]]);
});

test('shapes spin until told to stop', async () => {
  const { page } = await open();
  const picture = () =>
    page
      .locator('.playground canvas')
      .nth(4)
      .evaluate((canvas) => canvas.toDataURL());
  await page.getByLabel('Spin').uncheck();
  const still = await picture();
  await page.waitForTimeout(100);
  expect(await picture()).toBe(still);
  await page.getByLabel('Spin').check();
  await expect.poll(picture).not.toBe(still);
});

test.each([
  ['RESS.HQR', ress.subarray(0, 999), /Cannot open RESS.HQR\. Expected/],
  ['cut.lsh', encodeShapes(shapes).subarray(0, 99), /Cannot open cut.lsh\. Expected/],
  ['word.svg', '<svg><text>Hi</text></svg>', /found text/],
])('a broken %s is explained, and changes nothing', async (name, content, message) => {
  const { page, savedArchive } = await open();
  await dropFile(page.locator('h1'), name, content);
  expect(await page.getByRole('alert').textContent()).toMatch(message);
  expect((await savedArchive()).equals(ress)).toBe(true);
});

test('leaving asks first while there are unsaved changes', async () => {
  const { page, button, status, savedArchive } = await open();
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await button('Mirror').click();
  await page.getByRole('link', { name: 'redraw it' }).click();
  await status('unsaved');
  expect(questions).toEqual(['Discard your unsaved changes?']);

  await savedArchive();
  await page.getByRole('link', { name: 'redraw it' }).click();
  await page.getByRole('heading', { name: /^Shapes and SVG/ }).waitFor();
  expect(questions).toHaveLength(1);
});

test('it fits a phone, and takes taps', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' };
  const { page, button, board, onScreen, openCorner, savedShape } = await open(phone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await openCorner();
  await button('Erase').tap();
  await board.scrollIntoViewIfNeeded();
  await page.touchscreen.tap(...(await onScreen({ x: -90, y: -110 })));
  expect(await savedShape()).toEqual({
    ...corner,
    points: corner.points.slice(1),
    lines: [[0, 1]],
  });
});
