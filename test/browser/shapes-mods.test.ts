import { readRessShapes, writeRessShapes } from '@x/lba-shapes';
import { decodeHqr, encodeHqr } from '@x/lba-shapes/hqr';
import { applyMod, decodeMod } from '@x/lba-shapes/mod';
import { expect, test } from 'vitest';
import { corner, ress, shapes, workshopOn } from './shapes-page';
import { downloadBy, dropFile, useSite } from './site';

const open = workshopOn(useSite());

async function shapesFromMod(button) {
  const mod = decodeMod((await downloadBy(button('Download mod'))).bytes);
  return readRessShapes(encodeHqr(applyMod(decodeHqr(ress), mod).hqr)).shapes;
}

test("a mod of an edited archive says what it is measured from, and takes the game's own", async () => {
  const { page, button, status, savedArchive } = await open();
  const chooseOriginal = (name, buffer) =>
    page.locator('input[aria-label^=Choose]').setInputFiles({ name, mimeType: '', buffer });
  await dropFile(page.locator('h1'), 'MINE.HQR', writeRessShapes(ress, shapes.with(0, corner)));
  await status('MINE.HQR, ');
  await button('Download mod').click();
  expect(await page.getByRole('alert').innerText()).toContain('choose the original');
  await button('Turn').click();
  await downloadBy(button('Download mod'));
  await status('measured from MINE.HQR as it was opened');

  await chooseOriginal('notes.txt', Buffer.from('Buy milk and bread'));
  await page.getByRole('alert').getByText('Cannot open notes.txt').waitFor();
  await chooseOriginal('GAME.HQR', ress);
  await status('measured from GAME.HQR');
  await page.reload();
  expect(await page.getByRole('region', { name: 'Mod' }).innerText()).toContain('GAME.HQR');
  expect(await shapesFromMod(button)).toEqual(readRessShapes(await savedArchive()).shapes);
});

test('a download that is opened again keeps its original, and its added shape can be removed', async () => {
  const { page, button, status, savedArchive } = await open();
  await button('Turn').click();
  await button('Add shape').click();
  await dropFile(page.locator('h1'), 'AGAIN.HQR', await savedArchive());
  await status('AGAIN.HQR, 12 shapes');
  await button('Flip').click();
  expect(await button('Remove shape').isDisabled()).toBe(true);
  await page.getByRole('radio', { name: '11 shape' }).check();
  await button('Remove shape').click();
  const edited = readRessShapes(await savedArchive()).shapes;
  expect(edited).toHaveLength(11);
  expect(await shapesFromMod(button)).toEqual(edited);
});
