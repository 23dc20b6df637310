import { readFileSync } from 'node:fs';
import { decodeShapes, encodeShapes, readRessShapes } from '@x/lba-shapes';
import { downloadBy, dropFile } from './site';

export const ress = readFileSync('docs/examples/RESS.HQR');
export const { shapes, palette } = readRessShapes(ress);
export const corner = {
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
export const workshopOn =
  (openPage) =>
  async (options = { viewport: { width: 1360, height: 1000 } }) => {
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
  };
