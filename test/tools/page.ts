import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, expect } from 'vitest';
import { DRIVERS } from '../../scripts/chromium';
import { serve } from '../../scripts/serve';

export const folder = mkdtempSync(join(tmpdir(), 'engines-'));
const site = await serve(folder);

const browsers = {};
const faults = [];

afterEach(async () => {
  for (const context of Object.values(browsers).flatMap((it) => it.contexts()))
    await context.close();
  expect(faults.splice(0)).toEqual([]);
});
afterAll(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
});

export function bundle(contents, name) {
  const stdin = { contents, loader: 'ts', resolveDir: resolve('docs') } as const;
  // With no tsconfig, @x/ names are the built packages.
  buildSync({
    stdin,
    bundle: true,
    format: 'esm',
    tsconfigRaw: {},
    logLevel: 'error',
    outfile: join(folder, name),
  });
}

/** Runs a module in an empty page. */
export function run(code, driver?) {
  bundle(code, 'main.js');
  writeFileSync(
    join(folder, 'index.html'),
    '<link rel="icon" href="data:,"><body style="margin:0"><script type="module" src="main.js"></script>',
  );
  return open('', driver);
}

/** Opens a page of the folder. Any warning but the software renderer's own fails the test. */
export async function open(path = '', driver = 'SwiftShader') {
  browsers[driver] ??= await DRIVERS[driver]();
  const page = await browsers[driver].newPage({ viewport: { width: 1024, height: 640 } });
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isFault = /error|warning/.test(message.type()) && !message.text().includes('GL Driver');
    if (isFault) faults.push(message.text());
  });
  await page.goto(site.url + path);
  return page;
}

/** The red, green and blue that the page shows at a pixel. */
export async function readColor(page, x, y) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 }, timeout: 120_000 });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [...shot],
  );
}

/** Waits until the page shows this colour at a pixel. */
export async function expectColor(page, x, y, color) {
  const read = async () => `#${Buffer.from(await readColor(page, x, y)).toString('hex')}`;
  await expect.poll(read, { timeout: 30_000, message: `the pixel (${x}, ${y})` }).toBe(color);
}
