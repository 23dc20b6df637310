import {
  addToTiled,
  describeAssumptions,
  exportHeights,
  exportTiled,
  importHeights,
  importTiled,
  listTiledTiles,
} from '@x/iso-map/tiled';
import { test } from 'vitest';
import { objectLayer, tileLayer, tmj } from '../../packages/iso-map/test/tiled-files';
import { expectGrowth } from './growth';

const sizes = [100, 1600];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** As many different tiles, tilesets, walls and buildings as it has columns. */
function busyMap(width) {
  const size = { width, height: 2 };
  const tilesets = times(width, (i) => ({ firstgid: 2 * i + 1, source: `${i}.tsx` }));
  const squares = (y, fields) =>
    times(width, (i) => ({ x: i * 32, y, width: 32, height: 32, ...fields }));
  const layers = [
    tileLayer(
      times(2 * width, (i) => i + 1),
      size,
    ),
    objectLayer(squares(0), { name: 'collision' }),
    objectLayer(squares(32, { type: 'Building' })),
  ];
  return tmj(layers, { ...size, tilesets });
}

test.each([
  ['importTiled', importTiled, (file) => file],
  ['listTiledTiles', listTiledTiles, (file) => file],
  ['describeAssumptions', describeAssumptions, (file) => importTiled(file).assumptions],
  ['exportTiled', (map) => exportTiled(map, { tileWidth: 16 }), (file) => importTiled(file).map],
  [
    'addToTiled',
    ([file, imported]) =>
      addToTiled(file, imported, {
        chests: times(imported.map.width, (x) => ({ x, y: 0, gold: 1 })),
      }),
    (file) => [file, importTiled(file)],
  ],
  [
    'exportHeights and importHeights',
    (map) => importHeights(map, exportHeights(map).png),
    (file) => importTiled(file).map,
  ],
])('%s grows with the map and no faster', async (_, run, prepare) => {
  await expectGrowth(
    (width) => {
      const input = prepare(busyMap(width));
      return () => run(input);
    },
    { sizes },
  );
});
