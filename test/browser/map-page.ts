import { createMap } from '@x/iso-map';
import { encodeMap, loadGame } from '@x/iso-map/save';
import { expect } from 'vitest';
import { downloadBy } from './site';

export const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** A meadow with the castle in the middle. */
export const meadow = { ...createMap({ width: 121, height: 121 }), castle: { x: 60, y: 60 } };
export const withChest = { ...meadow, chests: [{ x: 70, y: 50, gold: 42 }] };
const desktop = { viewport: { width: 1120, height: 600 } };

/** Opens the page, paused, and then the map. */
export const explorerOn =
  (open) =>
  async (map?, options = desktop) => {
    const page = await open('playgrounds/map.html', options);
    const canvas = page.getByLabel('Map', { exact: true });
    const button = (name) => page.getByRole('button', { name, exact: true });
    const pick = (files) =>
      page.locator('input[type=file]').setInputFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(content),
        })),
      );
    const width = () => page.getByLabel('Width').inputValue();
    /** The controls and the readout follow the pointer from frame to frame. */
    async function drawn() {
      await page.locator('.map[aria-busy=false]').waitFor();
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    }
    await page.getByLabel('Pause').check();
    if (map) {
      await pick({ 'meadow.isomap': encodeMap(map) });
      await soon(width).toBe(`${map.width}`);
    }
    await drawn();
    await page.evaluate('scrollTo(0, 0)');
    const box = await canvas.boundingBox();
    const tileWidth = Math.min(Math.max(options.viewport.width / 32, 24), 40);
    /** Where a tile of flat ground is on the page, while the view is over the castle. */
    const at = (x, y, up = 0) =>
      [
        box.x + box.width / 2 + ((x - y) * tileWidth) / 2,
        box.y + box.height / 2 + ((x + y - 120) * tileWidth) / 4 - up,
      ] as const;
    const readout = () => drawn().then(() => page.locator('.tile-readout').innerText());
    return {
      page,
      canvas,
      button,
      pick,
      width,
      at,
      readout,
      drawn,
      tile: async () => (await readout()).match(/\d+/g).slice(0, 2).map(Number),
      figure: (name) => page.locator(`dt:text-is("${name}") + dd`).innerText(),
      gold: () => page.locator('.gold b').innerText(),
      saved: async () => loadGame((await downloadBy(button('Save'))).bytes),
      async play(speed = 10) {
        await page.getByLabel('Speed').fill(`${speed}`);
        await page.getByLabel('Pause').uncheck();
      },
      async click(x, y, button = 'left', up = 0) {
        await page.evaluate('scrollTo(0, 0)');
        await page.mouse.click(...at(x, y, up), { button });
        await drawn();
      },
      async drag(from, to) {
        await page.evaluate('scrollTo(0, 0)');
        await page.mouse.move(...at(...from));
        await page.mouse.down();
        await page.mouse.move(...at(...to), { steps: 3 });
        await page.mouse.up();
        await drawn();
      },
    };
  };
