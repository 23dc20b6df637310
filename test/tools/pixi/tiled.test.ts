import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addToTiled, importTiled } from '@x/iso-map/tiled';
import { expect, test } from 'vitest';
import { folder } from '../page';
import { EVERYTHING, level, UNMEASURED } from './tiled-art';
import { withLevel } from './tiled-page';

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: folder };
const tool = (program, ...args) => execFileSync(program, args, { cwd: folder, env, stdio: 'pipe' });

const staggered = (axis, index) =>
  `orientation="staggered" staggeraxis="${axis}" staggerindex="${index}"`;

// `first` is the center of Tiled's first cell in its own picture, which has a margin for the highest layer.
test.each([
  ['orientation="isometric"', { x: 320, y: 40 }, 0],
  ['orientation="isometric"', { x: 320, y: 40 }, 1300],
  [staggered('y', 'odd'), { x: 32, y: 40 }, 0],
  [staggered('y', 'even'), { x: 64, y: 40 }, 0],
  [staggered('x', 'odd'), { x: 32, y: 40 }, 0],
  [staggered('x', 'even'), { x: 32, y: 56 }, 0],
  ['orientation="isometric"', { x: 320, y: 40 }, 0, UNMEASURED],
])(
  'the picture matches that of tmxrasterizer, in case %#',
  async (grid, first, milliseconds, layers = EVERYTHING) => {
    const file = level(layers, grid);
    writeFileSync(join(folder, 'level.tmx'), file);
    tool('tmxrasterizer', '--advance-animations', `${milliseconds}`, 'level.tmx', 'level.png');
    const share = await withLevel(
      file,
      async ({ first, milliseconds }) => {
        const wanted = await createImageBitmap(await (await fetch('level.png')).blob());
        const { width, height } = wanted;
        const pen = new OffscreenCanvas(width, height).getContext('2d');
        pen.fillStyle = '#ff00ff';
        pen.fillRect(0, 0, width, height);
        pen.drawImage(wanted, 0, 0);
        const { data } = pen.getImageData(0, 0, width, height);

        const loaded = await loadTiled('level.tmx');
        const { map, tiled, art } = loaded;
        const at = iso.tileToScreen(tiledCellToTile(loaded, { x: 0, y: 0 }), art.projection);
        const camera = {
          ...iso.createCamera({ width, height, zoom: 1, projection: art.projection }),
          x: at.x - first.x + width / 2,
          y: at.y - first.y + height / 2,
        };
        app.renderer.resize(width, height);
        const layer = createMapLayer({ map, tiled });
        draw(layer, { map, camera });
        const drawn = draw(layer, { map, camera, seconds: milliseconds / 1000 });
        let [alike, inked] = [0, 0];
        for (let i = 0; i < width * height; i++) {
          const colors = [drawn({ x: i % width, y: i / width }), data.subarray(4 * i, 4 * i + 3)];
          if (colors.every((color) => `${color}` === '255,0,255')) continue;
          inked++;
          alike += colors[0].every((value, channel) => Math.abs(value - colors[1][channel]) <= 4);
        }
        return alike / inked;
      },
      { first, milliseconds },
    );
    expect(share).toBeGreaterThanOrEqual(0.99);
  },
);

test('Tiled reads a level with additions the same in XML and in JSON, and draws it as before', () => {
  // Tiled 1.8 loses the repeat of an image layer in its own JSON too.
  const file = level(EVERYTHING.replace(' repeatx="1"', ''));
  const beside = (path) => readFileSync(join(folder, path));
  const files = { tilesets: beside, templates: beside };
  const imported = importTiled(file, files);
  const chests = [{ x: 7, y: 2, gold: 9, note: '<"&>' }];
  writeFileSync(join(folder, 'before.tmx'), file);
  tool('tmxrasterizer', 'before.tmx', 'before.ppm');
  for (const format of ['tmx', 'tmj']) {
    const added = join(folder, `added.${format}`);
    writeFileSync(added, addToTiled(file, imported, { chests, format }));
    tool('tmxrasterizer', '--hide-layer', 'Added', added, 'after.ppm');
    expect(beside('after.ppm').equals(beside('before.ppm')), format).toBe(true);
    tool('tiled', '--export-map', 'tmx', added, join(folder, 'saved.tmx'));
    expect(importTiled(beside('saved.tmx'), files).map.chests).toEqual([
      ...imported.map.chests,
      ...chests,
    ]);
  }
});
