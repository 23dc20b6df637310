import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, run } from '../page';
import { writeArt } from './tiled-art';

writeArt(folder);

const GLOBALS = `${readFileSync('test/tools/pixi/globals.ts', 'utf8')}
import { loadTiled } from '@x/iso-map-pixi';
import { tiledCellToTile } from '@x/iso-map/tiled';
Object.assign(window, { loadTiled, tiledCellToTile });`;

/** Runs a function in Chromium, beside a file `level.tmx`. */
export async function withLevel(file, scene, argument?) {
  writeFileSync(join(folder, 'level.tmx'), file);
  const page = await run(GLOBALS);
  await page.waitForFunction('window.loadTiled');
  return page.evaluate(scene, argument);
}
