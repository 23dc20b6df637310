import { readFileSync } from 'node:fs';
import { decodeWgw } from '@x/wgw';
import { toHtml } from '@x/wgw/sheet';
import { launchChromium } from '../../scripts/chromium';

const character = decodeWgw(readFileSync('docs/examples/herbalist.wgw'));
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 800, height: 464 },
  deviceScaleFactor: 1.5,
});
await page.setContent(toHtml(character, { language: 'en' }));
await page.screenshot({ path: 'docs/pictures/sheet.png' });
await browser.close();
