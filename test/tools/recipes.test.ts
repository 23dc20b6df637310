import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as newest from 'vite';
import * as oldest from 'vite5';
import { expect, test } from 'vitest';
import { folder, open, readColor } from './page';

const PAGES = { layer: 'docs/iso-map/pixi.md' };
const blocksOf = (name) =>
  [
    ...readFileSync(PAGES[name] ?? `docs/recipes/${name}.md`, 'utf8').matchAll(/```ts\n(.*?)```/gs),
  ].map(([, code]) => code);

symlinkSync(resolve('docs/node_modules'), join(folder, 'node_modules'));

/** Builds a recipe as a new Vite project would, with no settings. Returns the page's path. */
async function build(vite, name) {
  const project = `${name}-${vite.version}`;
  const root = join(folder, project);
  const blocks = blocksOf(name);
  mkdirSync(root);
  if (name === 'worker') writeFileSync(join(root, 'route-worker.ts'), blocks.shift());
  writeFileSync(join(root, 'main.ts'), blocks.join('\n'));
  writeFileSync(
    join(root, 'index.html'),
    '<link rel="icon" href="data:,"><body style="margin:0"><script type="module" src="./main.ts"></script>',
  );
  await vite.build({ root, base: './', configFile: false, logLevel: 'error' });
  return `${project}/dist/`;
}

const until = (read) => expect.poll(read, { timeout: 120_000, interval: 500 });
const isRed = ([red, green]) => red > 2 * green;

test.each(['layer', 'pixijs', 'threejs', 'phaser', 'worker'])(
  'the recipe for %s builds with Vite 5',
  async (name) => {
    expect(readFileSync(join(folder, await build(oldest, name), 'index.html'), 'utf8')).toContain(
      'assets/',
    );
  },
);

test('the PixiJS game is short, builds a house, and walks its units', async () => {
  expect(blocksOf('pixijs').join('').split('\n').length).toBeLessThan(100);
  const page = await open(await build(newest, 'pixijs'));
  const at = (x, y) => until(() => readColor(page, x, y));
  // The adventurer at 5, 5 from the castle, and then a roof at 2 to 3, -5 to -4.
  await at(400, 445).toSatisfy(isRed);
  await at(624, 240).not.toSatisfy(isRed);
  await page.mouse.click(624, 252, { button: 'right' });
  await at(624, 240).toSatisfy(isRed);
  await page.mouse.click(112, 396);
  await at(400, 445).not.toSatisfy(isRed);
});

test("the layer's page shows a castle among meadows", async () => {
  const page = await open(await build(newest, 'layer'));
  await until(() => readColor(page, 640, 240)).toSatisfy(([red, , blue]) => blue > 1.5 * red);
  await until(() => readColor(page, 60, 360)).toSatisfy(([, green, blue]) => green > blue);
});

test('three.js shows the town, and floods it', async () => {
  const page = await open(await build(newest, 'threejs'));
  await until(() => readColor(page, 430, 300)).toSatisfy(([red, , blue]) => red > blue);
  await page.mouse.dblclick(430, 300);
  await until(() => readColor(page, 430, 300)).toSatisfy(([red, , blue]) => blue > 1.5 * red);
});
