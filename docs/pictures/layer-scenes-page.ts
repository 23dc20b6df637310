import * as iso from '@x/iso-map';
import { createGameView } from '@x/iso-map-pixi';
import { Application } from 'pixi.js';

const world = iso.generateWorld({ seed: 7, rivers: 6, roads: true, townRadius: 10 });
const castle = world.castle as iso.Tile;
const near = (dx: number, dy: number): iso.Tile => ({ x: castle.x + dx, y: castle.y + dy });

const BUILDINGS = [
  { kind: 'gate', ...near(-1, 8), width: 3, height: 1, openTo: ['player'] },
  { kind: 'tower', ...near(-8, 7), width: 2, height: 2 },
  { kind: 'tower', ...near(5, 8), width: 1, height: 1 },
  { kind: 'house', ...near(-6, 3), width: 2, height: 2 },
  { kind: 'inn', ...near(4, -3), width: 3, height: 3 },
  { kind: 'house', ...near(3, 4), width: 2, height: 1 },
  { kind: 'house', ...near(-5, 14), width: 2, height: 2, side: 'enemy' },
];
const RING = [near(-8, 8), near(5, 8), near(8, 5), near(8, -8), near(-8, -8), near(-8, 8)];
const road = iso.selectLine(world, near(0, 10), near(0, 22));
let map = iso.paintTerrain(world, road, iso.Terrain.Road, { keepHeight: true });
for (const building of BUILDINGS) map = iso.placeBuilding(map, building);
for (const [i, to] of RING.slice(1).entries()) map = iso.placeWall(map, { from: RING[i], to }).map;

const KINDS = ['soldier', 'archer', 'soldier', 'knight'];
const squad = ({ x, y }: iso.Tile, count: number, side = 'player'): iso.NewUnit[] =>
  Array.from({ length: count }, (_, i) => ({
    x: x + 0.5 * Math.sqrt(i) * Math.cos(2.4 * i),
    y: y + 0.5 * Math.sqrt(i) * Math.sin(2.4 * i),
    speed: 2,
    kind: KINDS[i % KINDS.length],
    side,
  }));
const [wood, bridge, pass] = [
  { x: 960, y: 544 },
  { x: 623, y: 367 },
  { x: 614, y: 428 },
];
const game = iso.createGame({
  map,
  units: [
    ...squad(near(1, 12), 18, 'enemy'),
    ...squad(near(-1, 4.6), 5),
    ...squad(wood, 9),
    ...[-1, 0, 1].flatMap((dy) => squad({ x: bridge.x, y: bridge.y + dy }, 1)),
    ...squad(pass, 7),
  ],
});

const size = { width: 800, height: 480 };
const app = new Application();
await app.init({ width: 2 * size.width, height: 2 * size.height, autoStart: false });
for (const [i, center] of [near(0, 7), wood, bridge, pass].entries()) {
  const view = app.stage.addChild(createGameView({ game }));
  view.position.set((i % 2) * size.width, (i >> 1) * size.height);
  view.update({ game, side: null, camera: iso.createCamera({ ...size, center, zoom: 0.22 }) });
}
app.render();
document.body.append(Object.assign(new Image(), { src: app.canvas.toDataURL('image/jpeg', 0.86) }));
