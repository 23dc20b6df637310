import * as iso from '@x/iso-map';
import { renderFrame, renderMap, renderMinimap, terrainStyle } from '@x/iso-map/render';

const map = () => ({
  ...iso.createMap({
    width: 16,
    height: 12,
    terrain: Array.from({ length: 192 }, (_, i) => (i >> 1) % 7),
  }),
  castle: { x: 8, y: 6 },
  chests: [{ x: 2, y: 3, gold: 20 }],
});
const camera = (zoom = 0.1) =>
  iso.createCamera({ width: 96, height: 64, center: { x: 6, y: 6 }, zoom });
const fog = () => iso.updateFog(iso.createFog(map()), [{ x: 6, y: 6, radius: 5 }]);
const point = () => ({ x: 40, y: 30 });
const options = () => ({
  fog: fog(),
  routes: [{ tiles: [3, 4, 5].map((x) => ({ x, y: 6 })) }],
  markers: [{ x: 5, y: 6 }],
  theme: { terrain: { Forest: { color: '#a52' } } },
});

export default {
  tileToScreen: (keep) => iso.tileToScreen(keep(point()), keep({ tileWidth: 64 })),
  screenToTile: (keep) => iso.screenToTile(keep(point()), keep({ tileWidth: 64 })),
  depthKey: (keep) => iso.depthKey(keep(point())),
  createCamera: (keep) => iso.createCamera(keep({ width: 4, height: 3, center: point() })),
  screenToViewport: (keep) => iso.screenToViewport(keep(camera()), keep(point())),
  viewportToScreen: (keep) => iso.viewportToScreen(keep(camera()), keep(point())),
  panCamera: (keep) => iso.panCamera(keep(camera()), keep(point())),
  zoomCamera: (keep) => iso.zoomCamera(keep(camera()), 2, keep(point())),
  fitCamera: (keep) => iso.fitCamera(keep(camera()), keep(map())),
  clampCamera: (keep) => iso.clampCamera(keep(camera(9)), keep(map()), keep({ maxZoom: 2 })),
  pickTile: (keep) =>
    iso.pickTile(keep(map()), keep(camera()), keep(point()), keep({ fog: fog() })),
  locateTile: (keep) => iso.locateTile(keep(map()), keep(camera()), keep({ x: 4, y: 5 })),
  tilesInView: (keep) => iso.tilesInView(keep(map()), keep(camera()), keep({ fog: fog() })),
  renderMap: (keep) =>
    [0.2, 0.02, 0.005].map((zoom) => renderMap(keep(map()), keep(camera(zoom)), keep(options()))),
  renderFrame: (keep) => renderFrame(keep(map()), keep(camera()), keep(options())),
  renderMinimap: (keep) => renderMinimap(keep(map()), keep({ width: 40, camera: camera() })),
  terrainStyle: (keep) => terrainStyle(keep({ name: 'Lava', cost: 1, height: 0, enemies: [] })),
};
