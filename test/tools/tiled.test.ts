import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMap, generateMap, setBlocked, Terrain } from '@x/iso-map';
import { defaultTheme } from '@x/iso-map/render';
import { exportTiled, importTiled } from '@x/iso-map/tiled';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { oddMap } from '../../packages/iso-map/test/tiled-files';

const folder = mkdtempSync(join(tmpdir(), 'tiled-'));
afterAll(() => rmSync(folder, { recursive: true }));
const inFolder = (name) => join(folder, name);
const env = {
  ...process.env,
  QT_QPA_PLATFORM: 'offscreen',
  XDG_CONFIG_HOME: folder,
  XDG_DATA_HOME: folder,
};
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, env, stdio: 'pipe' });

function writeExport(map, change = (file) => file) {
  const { tmj, png, imageName } = exportTiled(map);
  writeFileSync(inFolder(imageName), png);
  writeFileSync(inFolder('map.tmj'), change(tmj));
}

function saveAs(format, from = 'map.tmj') {
  run('tiled', '--export-map', format, from, `saved.${format}`);
  return readFileSync(inFolder(`saved.${format}`), 'utf8');
}

/** Faster than `toEqual` on a million tiles, and as exact. */
function expectSameMap(actual, expected) {
  const pack = (map) => {
    const [terrain, relief, blocked] = [map.terrain, map.relief, map.blocked].map(
      (grid) => `${grid.constructor.name} ${Buffer.from(grid).toString('base64')}`,
    );
    return { ...map, terrain, relief, blocked };
  };
  expect(pack(actual)).toStrictEqual(pack(expected));
}

const world = (side) =>
  setBlocked(generateMap({ seed: 7, width: side, height: side }), [{ x: 9, y: 4 }], true);

describe('a map that Tiled saves again', () => {
  const table = Array.from({ length: 256 }, (_, i) => ({
    name: `T${i}`,
    cost: 1,
    height: i,
    enemies: [],
  }));

  test.each([
    ['odd names and numbers', () => oddMap()],
    ['one tile', () => createMap({ width: 1, height: 1 })],
    ['objects 4096 tiles out', () => oddMap(4096, 5)],
    [
      '256 terrains',
      () => createMap({ width: 32, height: 8, terrain: [...table.keys()], terrainTypes: table }),
    ],
    ['1000 × 1000 tiles', () => world(1000)],
  ])('is identical in both formats, with %s', (_, make) => {
    const map = make();
    writeExport(map);
    expectSameMap(importTiled(saveAs('json')).map, map);
    expectSameMap(importTiled(saveAs('tmx')).map, map);
    expectSameMap(importTiled(saveAs('json', 'saved.tmx')).map, map);
  });

  test.each([
    ['', -1, false],
    ['zlib', -1, false],
    ['gzip', -1, true],
    ['zstd', 1, false],
    ['zstd', 19, false],
    ['zstd', -1, true],
  ])('is identical in base64 %s at level %d, infinite: %s', (compression, level, infinite) => {
    const map = world(250);
    // Tiled saves every layer in the encoding of the last that it read.
    writeExport(map, (tmj) => {
      const file = { ...JSON.parse(tmj), compressionlevel: level, infinite };
      file.layers.push({
        type: 'tilelayer',
        name: 'New',
        encoding: 'base64',
        compression,
        chunks: [],
      });
      return JSON.stringify(file);
    });
    for (const saved of [saveAs('json'), saveAs('tmx')]) {
      expect(saved).toMatch(
        new RegExp(compression ? `compression"?[:=]"${compression}"` : '"base64"'),
      );
      expect(saved.includes('chunk')).toBe(infinite);
      expectSameMap(importTiled(saved).map, map);
    }
  });
});

test('a map that is resized, painted and rearranged in the editor imports as edited', async () => {
  const before = oddMap(14, 11);
  writeExport(before);
  mkdirSync(inFolder('mapeditor.org'), { recursive: true });
  // Keeps the editor off the network.
  writeFileSync(
    inFolder('mapeditor.org/tiled.conf'),
    '[Install]\nCheckForUpdates=false\nDisplayNews=false\n',
  );
  mkdirSync(inFolder('tiled/extensions'), { recursive: true });
  writeFileSync(
    inFolder('tiled/extensions/edit.js'),
    `tiled.assetOpened.connect((map) => {
      const tile = (id) => map.tilesets[0].tile(id);
      map.resize(Qt.size(17, 10), Qt.point(3, -1), true);
      [5, 9].forEach((id, layer) => {
        const edit = map.layerAt(layer).edit();
        edit.setTile(1, 2, tile(id));
        edit.apply();
      });
      const objects = map.layerAt(2);
      objects.objects.find((object) => object.name === 'Castle').pos = Qt.point(700, 300);
      const stamped = new MapObject();
      stamped.tile = tile(11);
      stamped.pos = Qt.point(1000, 1000);
      objects.addObject(stamped);
      tiled.mapFormat('tmx').write(map, ${JSON.stringify(inFolder('edited.tmx'))});
    });`,
  );
  const editor = spawn('tiled', ['--new-instance', 'map.tmj'], {
    cwd: folder,
    env,
    stdio: 'ignore',
  });
  try {
    await vi.waitUntil(() => existsSync(inFolder('edited.tmx')), { timeout: 60_000 });
  } finally {
    editor.kill();
    await once(editor, 'exit');
    rmSync(inFolder('tiled/extensions'), { recursive: true });
  }

  const shifted = (grid, added) =>
    grid.constructor.from({ length: 170 }, (_, i) =>
      i % 17 < 3 ? added : grid[(Math.floor(i / 17) + 1) * 14 + (i % 17) - 3],
    );
  const moved = (thing) => ({ ...thing, x: thing.x + 3, y: thing.y - 1 });
  const { map, unusedObjects } = importTiled(readFileSync(inFolder('edited.tmx')));
  expect(map).toEqual({
    width: 17,
    height: 10,
    terrainTypes: before.terrainTypes,
    terrain: shifted(before.terrain, 3).with(2 * 17 + 1, 5),
    blocked: shifted(before.blocked, 0).with(2 * 17 + 1, 1),
    relief: shifted(before.relief, 0),
    castle: { x: 5, y: 2 },
    chests: [moved(before.chests[0]), { x: 7, y: 7, gold: 20 }],
    uplift: { ...before.uplift, levels: shifted(before.uplift.levels, 0) },
    closedSteps: shifted(before.closedSteps, 0),
    properties: before.properties,
    season: before.season,
    starts: before.starts.map(moved),
    strongholds: before.strongholds.map(moved),
    buildings: before.buildings.map(moved),
  });
  expect(unusedObjects).toMatchObject([{ className: 'Chest', reason: 'off-map' }]);
});

test('tmxrasterizer draws each tile in its colour, with no gaps, and a chest on its tile', () => {
  const map = createMap({
    width: 4,
    height: 4,
    terrain: [...Object.values(Terrain), ...Array(8).fill(0)],
  });
  writeExport({ ...map, chests: [{ x: 1, y: 3, gold: 5 }] });
  run('tmxrasterizer', 'map.tmj', 'drawn.ppm');
  const pixels = readFileSync(inFolder('drawn.ppm')).subarray(-1024 * 512 * 3);
  const colorAt = (x, y, up = 0) => {
    const at = (Math.floor((x + y) * 64 - up) * 1024 + Math.floor(512 + (x - y) * 128)) * 3;
    return `#${pixels.toString('hex', at, at + 3)}`;
  };

  for (const [i, terrain] of map.terrain.entries()) {
    const { color } = defaultTheme.terrain[map.terrainTypes[terrain].name];
    expect(colorAt((i % 4) + 0.6, (i >> 2) + 0.6)).toBe(color);
  }
  expect(colorAt(1.5, 3.5, 8)).toBe(defaultTheme.chest.wood);
  for (let along = 0.02; along < 3.98; along += 0.01) {
    expect([colorAt(along, 2), colorAt(2, along)]).not.toContain('#000000');
  }
});
