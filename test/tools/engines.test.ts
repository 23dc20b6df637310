import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  createMap,
  createPathfinder,
  findPath,
  generateMap,
  setBlocked,
  Terrain,
} from '@x/iso-map';
import { defaultTheme } from '@x/iso-map/render';
import { exportTiled } from '@x/iso-map/tiled';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium';
import { serve } from '../../scripts/serve';

const folder = mkdtempSync(join(tmpdir(), 'engines-'));
const site = await serve(folder);
const browser = await launchChromium(['--enable-unsafe-swiftshader']);
const faults = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(faults.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
});

function bundle(contents, name) {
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

/** Runs a module in an empty page. Any warning but the software renderer's own fails the test. */
async function run(code) {
  bundle(code, 'main.js');
  writeFileSync(
    join(folder, 'index.html'),
    '<link rel="icon" href="data:,"><body style="margin:0"><script type="module" src="main.js"></script>',
  );
  const page = await browser.newPage({ viewport: { width: 1024, height: 640 } });
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isFault = /error|warning/.test(message.type()) && !message.text().includes('GL Driver');
    if (isFault) faults.push(message.text());
  });
  await page.goto(site.url);
  return page;
}

/** Waits until the page shows this colour at a pixel. */
async function expectColor(page, x, y, color) {
  const read = async () => {
    const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
        const [r, g, b] = context.getImageData(0, 0, 1, 1).data;
        return `#${((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1)}`;
      },
      [...shot],
    );
  };
  await expect.poll(read, { timeout: 30_000, message: `the pixel (${x}, ${y})` }).toBe(color);
}

const colorOf = (name) => defaultTheme.terrain[name].color;

test('Phaser opens an export as it is, with tiles and objects where they belong', async () => {
  const terrain = [...Object.values(Terrain), ...Array(8).fill(Terrain.Meadow)];
  const map = {
    ...setBlocked(createMap({ width: 4, height: 4, terrain }), [{ x: 3, y: 2 }], true),
    relief: new Int8Array(16).fill(5),
    castle: { x: 0, y: 0 },
    chests: [{ x: 1, y: 3, gold: 35 }],
    strongholds: [{ x: 0, y: 3, size: 3 }],
  };
  const { tmj, png, imageName } = exportTiled(map);
  writeFileSync(join(folder, 'map.tmj'), tmj);
  writeFileSync(join(folder, imageName), png);
  const page = await run(`
    import * as Phaser from 'phaser';
    function preload() {
      this.load.tilemapTiledJSON('map', 'map.tmj');
      this.load.spritesheet('iso-map', '${imageName}', { frameWidth: 256, frameHeight: 128, spacing: 2 });
    }
    function create() {
      const map = this.make.tilemap({ key: 'map' });
      const tileset = map.addTilesetImage('iso-map');
      const [ground] = map.getTileLayerNames().map((name) => map.createLayer(name, tileset));
      const sprites = map.createFromObjects('Objects', {});
      for (const sprite of sprites) sprite.visible = sprite.name === 'Chest';
      this.cameras.main.setScroll(-384, 0);
      window.seen = {
        terrain: ground.layer.data.flat().map((tile) => tile.properties.terrain),
        objects: sprites.map((sprite) => {
          const foot = sprite.getBottomCenter();
          const { x, y } = ground.getIsoTileAtWorldXY(foot.x, foot.y);
          return { name: sprite.name, x, y, ...sprite.data?.getAll() };
        }),
      };
    }
    new Phaser.Game({ width: 1024, height: 640, scene: { preload, create } });`);

  const seen = await (await page.waitForFunction('window.seen')).jsonValue();
  expect(seen.terrain).toEqual(terrain);
  expect(seen.objects).toMatchObject([
    { name: 'Castle', ...map.castle },
    { name: 'Chest', ...map.chests[0] },
    { name: 'Stronghold', ...map.strongholds[0] },
  ]);
  const centreOf = (x, y) => [512 + (x - y) * 128, 64 + (x + y) * 64];
  for (const [name, i] of Object.entries(Terrain)) {
    await expectColor(page, ...centreOf(i % 4, i >> 2), colorOf(name));
  }
  await expectColor(page, ...centreOf(3, 2), defaultTheme.marker);
  await expectColor(page, ...centreOf(1 - 1 / 16, 3 - 1 / 16), defaultTheme.chest.wood);
});

describe('the recipe', () => {
  const blocksOf = (name) =>
    [...readFileSync(`docs/recipes/${name}.md`, 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(
      ([, code]) => code,
    );

  test('for Phaser walks the hero to a click', async () => {
    const page = await run(blocksOf('phaser').join('\n'));
    await expectColor(page, 400, 300, '#ff00ff');
    await expectColor(page, 400, 230, defaultTheme.castle.roof);
    await expectColor(page, 592, 332, colorOf('Town'));
    await page.mouse.click(600, 335);
    await expectColor(page, 592, 332, '#ff00ff');
  });

  test('for PixiJS draws what is in sight, and pans', async () => {
    const page = await run(blocksOf('pixijs').join('\n'));
    await expectColor(page, 400, 300, colorOf('Town'));
    await expectColor(page, 20, 300, '#000000');
    await page.mouse.move(20, 300);
    await expectColor(page, 20, 300, colorOf('Town'));
    await page.mouse.down();
    await page.mouse.move(740, 300, { steps: 2 });
    await expectColor(page, 740, 300, colorOf('Town'));
    await expectColor(page, 20, 300, '#000000');
  });

  test('for a worker finds the cheapest route', async () => {
    const [worker, main] = blocksOf('worker');
    bundle(worker, 'map-worker.js');
    const page = await run(main.replace('map-worker.ts', 'map-worker.js'));
    const map = generateMap({ seed: 'kingdom' });
    const { cost } = findPath(createPathfinder(map), map.castle, map.strongholds[0]);
    await expect.poll(() => page.innerText('body'), { timeout: 60_000 }).toContain(cost.toFixed(1));
  });
});
