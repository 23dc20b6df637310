import { mkdirSync, writeFileSync } from 'node:fs';
import { encodePng } from '@x/core/png';
import {
  createCamera,
  createFog,
  createPathfinder,
  findPath,
  generateMap,
  updateFog,
} from '@x/iso-map';
import { renderMap } from '@x/iso-map/render';

const map = generateMap({ seed: 1, width: 1000, height: 1000 });
const castle = map.castle ?? { x: 500, y: 500 };

// An adventurer crosses land that scouts have already seen, to a chest about 70 tiles away.
const detour = ({ x, y }: typeof castle): number =>
  Math.abs(Math.hypot(x - castle.x, y - castle.y) - 70);
const [chest] = [...map.chests].sort((a, b) => detour(a) - detour(b));
const route = findPath(createPathfinder(map), castle, chest);
if (!route) throw new Error('Expected every chest to be within reach of the castle');

const center = route.tiles[Math.floor(route.tiles.length / 2)];
const scouted = updateFog(createFog(map), [{ ...center, radius: 115 }]);
const fog = updateFog(scouted, [
  { ...castle, radius: 75 },
  { ...chest, radius: 55 },
]);

const camera = createCamera({ width: 1600, height: 900, center, zoom: 0.04 });
const image = renderMap(map, camera, { fog, routes: [route], markers: [chest] });

mkdirSync('out', { recursive: true });
writeFileSync('out/map.png', encodePng(image));
console.log('out/map.png');
