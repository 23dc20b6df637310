import { encodeShapes, movePoint, readRessShapes, writeRessShapes } from '@x/lba-shapes';
import { decodeHqr, readEntry, setEntry } from '@x/lba-shapes/hqr';
import { createMod, decodeMod, encodeMod } from '@x/lba-shapes/mod';
import { replaceShape, shapeFromSvg } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';
import { draftsOn, reloadWithFirstDrafts } from './drafts-page';
import { corner, palette, ress, shapes, workshopOn } from './shapes-page';
import { downloadBy, dropFile, useSite } from './site';

const open = workshopOn(useSite());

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
  expect(moved).toEqual({ x: 25, y: -175 });
  expect(edited).toEqual(shapes.with(4, { ...movePoint(shapes[4], 0, moved), color: 77 }));

  await button('Undo').click();
  await page.keyboard.press('Control+z');
  expect((await savedArchive()).equals(ress)).toBe(true);
  await button('Redo').click();
  expect(readRessShapes(await savedArchive()).shapes[4].points[0]).toEqual(moved);
});

test('a black icon dropped onto a shape replaces it in the old colour', async () => {
  const { page, status, savedArchive } = await open();
  const icon = '<svg viewBox="0 0 9 9"><rect width="4" height="2"/></svg>';
  await dropFile(page.getByRole('radio', { name: '2 skull' }), 'box.svg', icon);
  await status('no colour of its own');

  const edited = readRessShapes(await savedArchive()).shapes;
  expect(edited).toEqual(shapes.with(2, replaceShape(shapes[2], icon, { palette }).shape));
});

test("a drawing that changes a shape's colour says so", async () => {
  const { page, status, savedShape } = await open();
  const icon = '<svg><circle r="5" fill="#00f"/></svg>';
  await dropFile(page.getByRole('application'), 'blue.svg', icon);
  const { color } = replaceShape(shapes[0], icon, { palette }).shape;
  await status(`changed its colour from ${shapes[0].color} to ${color}`);
  expect((await savedShape()).color).toBe(color);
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
  ['RESS.HQR', ress.subarray(0, 999), /Cannot open RESS.HQR\. .*cut short/],
  ['cut.lsh', encodeShapes(shapes).subarray(0, 99), /Cannot open cut.lsh\. .*cut short/],
  ['a.png', Buffer.from('\x89PNG....', 'latin1'), /picture.*opens RESS.HQR/],
  ['a.lsh', '', /empty/],
  ['notes.txt', 'Buy milk and bread', /another kind/],
  ['TEXT.HQR', Uint8Array.of(4, 0, 0, 0), /not the RESS.HQR/],
  ['word.svg', '<svg><text>Hi</text></svg>', /found text/],
])('a broken %s is explained, and changes nothing', async (name, content, message) => {
  const { page, savedArchive } = await open();
  await dropFile(page.getByRole('application'), name, content);
  expect(await page.getByRole('alert').textContent()).toMatch(message);
  expect((await savedArchive()).equals(ress)).toBe(true);
});

test('an SVG dropped between cards replaces nothing', async () => {
  const { page, button, status } = await open();
  await dropFile(
    page.getByRole('radiogroup', { name: 'Shape to edit' }),
    'a.svg',
    '<svg><circle r="5"/></svg>',
  );
  await status('replaced nothing');
  expect(await button('Undo').isDisabled()).toBe(true);
});

test('an added shape is shown and can be removed, but the game’s cannot', async () => {
  const { page, button, savedArchive } = await open({ viewport: { width: 390, height: 844 } });
  expect(await button('Remove shape').isDisabled()).toBe(true);
  await button('Add shape').click();
  const { x, width } = await page
    .getByRole('radio', { name: '11 shape', checked: true })
    .boundingBox();
  expect(x + width).toBeLessThan(390);
  await button('Remove shape').click();
  expect((await savedArchive()).equals(ress)).toBe(true);
});

test('an archive, a .lsh and a mod are all read at once, and the mod of the result has all changes', async () => {
  const { page, button, status, savedArchive } = await open();
  const modded = setEntry(
    decodeHqr(writeRessShapes(ress, shapes.with(4, corner))),
    1,
    Uint8Array.of(7),
  );
  const files = {
    'a.lbamod': encodeMod(createMod(decodeHqr(ress), modded)),
    'b.lsh': encodeShapes([corner]),
    'RESS.HQR': ress,
  };
  await page.locator('input[aria-label="Open…"]').setInputFiles(
    Object.entries(files).map(([name, bytes]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(bytes),
    })),
  );
  await status('a.lbamod: shape 4 (heart)');
  const saved = await savedArchive();
  expect(readRessShapes(saved).shapes).toEqual(shapes.with(0, corner).with(4, corner));
  expect(readEntry(decodeHqr(saved), 1)).toEqual(Uint8Array.of(7));
  const mod = decodeMod((await downloadBy(button('Download mod'))).bytes);
  expect(mod).toMatchObject({ shapes: [{ index: 0 }, { index: 4 }], entries: [{ slot: 1 }] });

  await page.getByRole('radio', { name: '4 heart' }).check();
  await button('Turn').click();
  await dropFile(page.locator('h1'), 'a.lbamod', files['a.lbamod']);
  expect(await page.getByRole('alert').textContent()).toMatch(/shape 4 \(heart\).*clash/);
});

test('the work comes back after a reload, and after search and Back', async () => {
  const { page, button, status, openCorner, savedShape } = await open();
  await openCorner();
  await page.getByLabel('Mirror', { exact: true }).selectOption('both');
  await button('Flip').click();
  const flipped = await savedShape();
  await page.reload();
  await status('corner.lsh');
  expect(await page.getByLabel('Mirror', { exact: true }).inputValue()).toBe('both');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').waitFor();
  await page.goBack();
  await status('corner.lsh');
  expect(await savedShape()).toEqual(flipped);
  expect(flipped).not.toEqual(corner);
});

test.each([
  ['OTHER.HQR', ress],
  ['RESS.HQR', ress],
  ['corner.lsh', encodeShapes([corner])],
])('an edit outlasts opening %s and a reload', async (name, bytes) => {
  const { page, button, status, savedArchive } = await open();
  await dropFile(page.locator('h1'), 'RESS.HQR', ress);
  await status('RESS.HQR, ');
  await button('Turn').click();
  const edited = await savedArchive();
  await dropFile(page.locator('h1'), name, bytes);
  await status(/Opened|Loaded/);
  await page.reload();
  expect((await savedArchive()).equals(edited)).toBe(false);
  const drafts = draftsOn(page);
  await drafts.show();
  expect(await drafts.cards.locator('canvas').count()).toBe(2);
  await Promise.all([page.waitForEvent('load'), drafts.cards.last().click()]);
  expect((await savedArchive()).equals(edited)).toBe(true);
});

test('Undo goes back into the earlier draft, and the later one stays', async () => {
  const { page, button, openCorner } = await open();
  await button('Turn').click();
  await openCorner();
  await button('Undo').click();
  await button('Flip').click();
  expect(await draftsOn(page).labels()).toEqual(['sample.hqr', 'corner.lsh']);
});

test('a draft of the first release opens with its edit, its shape and its settings', async () => {
  const { page, status, savedArchive } = await open();
  await reloadWithFirstDrafts(page);
  await status('RESS.HQR, ');
  const recolored = writeRessShapes(ress, shapes.with(4, { ...shapes[4], color: 77 }));
  expect((await savedArchive()).equals(recolored)).toBe(true);
  expect(await page.getByRole('radio', { name: '4 heart' }).isChecked()).toBe(true);
  expect(await page.getByLabel('Mirror', { exact: true }).inputValue()).toBe('both');
});

test('it fits a phone, and takes taps', async () => {
  const phone = { viewport: { width: 390, height: 740 }, hasTouch: true, colorScheme: 'dark' };
  const { page, button, board, onScreen, openCorner, savedShape } = await open(phone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await openCorner();
  await button('Erase').tap();
  await board.scrollIntoViewIfNeeded();
  await page.touchscreen.tap(...(await onScreen({ x: -105, y: -110 })));
  expect(await savedShape()).toEqual({
    ...corner,
    points: corner.points.slice(1),
    lines: [[0, 1]],
  });
});
