import { createMap } from '@x/iso-map';
import { exportHeights, importTiled } from '@x/iso-map/tiled';
import { oddMap, tileLayer, tilesXml, tmj } from '../../../packages/iso-map/test/tiled-files';
import { options } from '../mark';

const file = tmj([tileLayer([1, 2, 3, 0, 5, 6])], { tilesets: [{ firstgid: 1, source: 'a.tsx' }] });
const field = () => createMap({ width: 3, height: 2 });
const settings = () => ({
  tilesets: { 'a.tsx': `<tileset>${tilesXml}</tileset>` },
  mapping: { 2: 7 },
});

export default {
  exportTiled: () => [oddMap(), options({ tileWidth: 16, theme: { marker: '#00f' } })],
  importTiled: () => [new TextEncoder().encode(file), options(settings())],
  listTiledTiles: () => [file, options(settings())],
  addToTiled: () => [file, importTiled(file), options({ chests: [{ x: 1, y: 0, gold: 5 }] })],
  exportHeights: () => [field(), options({ low: -1, high: 4 })],
  importHeights: () => [field(), exportHeights(field()).png, options({ low: 1, high: 4 })],
  describeAssumptions: () => [
    [{ kind: 'decoration', message: 'the tile "a:1" is a decoration', count: 2 }],
  ],
  tiledCellToTile: () => [
    { origin: { x: 0, y: -2 }, stagger: { axis: 'y', index: 'odd' } },
    { x: 1, y: 1 },
  ],
};
