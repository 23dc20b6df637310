import { buildSync } from 'esbuild';
import { DRIVERS } from '../../scripts/chromium';

const { outputFiles } = buildSync({
  entryPoints: ['docs/starter/main.ts'],
  bundle: true,
  format: 'esm',
  tsconfigRaw: {},
  write: false,
});
const browser = await DRIVERS.SwiftShader();
const page = await browser.newPage({ viewport: { width: 1440, height: 760 } });
await page.addScriptTag({ type: 'module', content: outputFiles[0].text });
await page.getByText('100 gold').waitFor();
await page.screenshot({ path: 'docs/pictures/starter.jpg', quality: 86 });
await browser.close();
