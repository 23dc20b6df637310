import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createMap,
  createPathfinder,
  findPath,
  generateMap,
  paintTerrain,
  preparePathfinder,
  setBlocked,
  Terrain,
} from '@x/iso-map';
import { defaultTheme } from '@x/iso-map/render';
import { exportTiled } from '@x/iso-map/tiled';
import { describe, expect, test } from 'vitest';

import { bundle, expectColor, folder, run } from './page';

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

  test('for a worker follows edits, and carries on after a bad question', async () => {
    const [worker, service, main] = blocksOf('worker');
    bundle(worker, 'route-worker.js');
    const more = `
      const refusal = await routes.findPath(map, home, { x: -1, y: 0 }).catch((it) => it.message);
      const walled = setBlocked(map, [byRoad.tiles[9]], true);
      const [detour, undone] = await Promise.all(
        [walled, map].map((it) => routes.findPath(it, home, goal)),
      );
      const broken = { ...map, chests: [{ x: -1, y: 0, gold: 1 }] };
      const ask = (service, it) =>
        service.findPath(it, home, goal).catch(({ message, code, path }) => ({ message, code, path }));
      const afterBadEdit = [await ask(routes, broken), await ask(routes, broken)];
      const closed = await openRouteService(map);
      closed.close();
      const afterClose = await ask(closed, map);
      globalThis.answers = { overland, byRoad, refusal, detour, undone, afterBadEdit, afterClose };`;
    const longer = main.replace(
      '}\nmain();',
      `${more}}\nimport { setBlocked } from '@x/iso-map';main();`,
    );
    const page = await run(service.replace('route-worker.ts', 'route-worker.js') + longer);
    await page.waitForFunction('globalThis.answers', null, { timeout: 60_000 });
    const { overland, byRoad, refusal, detour, undone, afterBadEdit, afterClose } =
      await page.evaluate('answers');

    const map = generateMap({ seed: 'kingdom' });
    const paved = paintTerrain(map, overland.tiles, Terrain.Road);
    const walled = setBlocked(paved, [byRoad.tiles[9]], true);
    const routeOn = (it) =>
      findPath(
        preparePathfinder(createPathfinder(it), { exact: false }),
        map.castle,
        map.strongholds[0],
      );
    expect([overland, byRoad, detour, undone]).toEqual([map, paved, walled, paved].map(routeOn));
    expect(byRoad.cost).toBeLessThan(overland.cost);
    expect(refusal).toMatch(/^to must be/);
    expect(afterBadEdit).toMatchObject(Array(2).fill({ code: 'out-of-range', path: 'chests[0]' }));
    expect(afterClose.message).toBe('The service was closed');
    expect(await page.innerText('body')).toContain(byRoad.cost.toFixed(1));
  });
});
