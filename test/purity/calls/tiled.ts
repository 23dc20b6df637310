import { exportTiled, importTiled } from '@x/iso-map/tiled';
import { oddMap, tileLayer, tilesXml, tmj } from '../../../packages/iso-map/test/tiled-files';

const file = tmj([tileLayer([1, 2, 3, 0, 5, 6])], { tilesets: [{ firstgid: 1, source: 'a.tsx' }] });
const options = () => ({
  tilesets: { 'a.tsx': `<tileset>${tilesXml}</tileset>` },
  mapping: { 2: 7 },
});

export default {
  exportTiled: (keep) =>
    exportTiled(keep(oddMap()), keep({ tileWidth: 16, theme: { marker: '#00f' } })),
  importTiled: (keep) => importTiled(keep(new TextEncoder().encode(file)), keep(options())),
};
