import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { DRIVERS } from '../../scripts/chromium';

// The layer needs WebGL, so each of its pictures is drawn by a page.
const browser = await DRIVERS.SwiftShader();
for (const name of ['layer', 'layer-scenes']) {
  const { outputFiles } = buildSync({
    entryPoints: [`docs/pictures/${name}-page.ts`],
    bundle: true,
    format: 'esm',
    tsconfigRaw: {},
    write: false,
  });
  const page = await browser.newPage();
  await page.addScriptTag({ type: 'module', content: outputFiles[0].text });
  const url = await page.locator('img').getAttribute('src', { timeout: 120_000 });
  writeFileSync(`docs/pictures/${name}.jpg`, Buffer.from(`${url}`.split(',')[1], 'base64'));
}
await browser.close();
