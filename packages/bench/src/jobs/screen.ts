import {
  advanceGame,
  type Camera,
  createCamera,
  createGame,
  findTargets,
  type Game,
  generateMap,
  isPassable,
  locateTile,
  panCamera,
  sendUnits,
  setUnitNumbers,
  type Tile,
  unitPoses,
} from '@x/iso-map';
import { expectThat, type Job, type Rival } from '../harness/job';
import { middlePixel, play, warmUp } from '../inputs/gpu';
import { openTilemap } from '../inputs/pixi-players';
import { openStage } from '../inputs/pixi-views';

const FRAMES = 24;
const KINDS = ['soldier', 'archer', 'rider', 'raider'];
/** Between two units, in tiles. */
const SPACING = 0.64;

/** Two sides, mingled in a square round the castle. */
function muster(count: number): Game {
  const map = generateMap({ seed: 7 });
  const castle = map.castle as Tile;
  const side = Math.ceil(Math.sqrt(1.2 * count + 200));
  const places = Array.from({ length: side * side }, (_, i) => ({
    x: castle.x + SPACING * ((i % side) - side / 2),
    y: castle.y + SPACING * (Math.floor(i / side) - side / 2),
  }));
  const ring = ({ x, y }: Tile): number => Math.max(Math.abs(x - castle.x), Math.abs(y - castle.y));
  const units = places
    .filter((it) => ring(it) > 3 && isPassable(map, it))
    .sort((a, b) => ring(a) - ring(b))
    .slice(0, count)
    .map((place, i) => ({
      ...place,
      speed: 2,
      kind: KINDS[i % 4],
      side: i % 3 ? 'player' : 'enemy',
    }));
  return createGame({ map, units, numbers: { health: 100 } });
}

function marching(game: Game): Game {
  const { ids, x, y } = game.units;
  const orders = Array.from(ids, (unit, i) => ({ unit, to: { x: x[i] + 12, y: y[i] - 12 } }));
  return { ...game, units: sendUnits(game.units, orders) };
}

function fighting(game: Game): Game {
  const targets = findTargets(game, { radius: 8 });
  const orders = Array.from(game.units.ids, (unit, i) => ({ unit, follow: targets[i] }));
  const sent = sendUnits(
    game.units,
    orders.filter(({ follow }) => follow >= 0),
  );
  return { ...game, units: setUnitNumbers(sent, { health: sent.ids.map((id) => 1 + (id % 99)) }) };
}

/** Sixty frames a second, so a tick in every third. */
function film(start: Game): Game[] {
  let { game } = advanceGame(start, { seconds: 0.5 });
  return Array.from({ length: FRAMES }, () => {
    ({ game } = advanceGame(game, { seconds: 1 / 60 }));
    return game;
  });
}

/** The least that a game could do by hand: no land, animation, shadow, silhouette or bar. */
async function openSprites(
  games: readonly Game[],
  camera: Camera,
): Promise<Rival & { canvas: HTMLCanvasElement }> {
  const { pixi, app, diamond } = await openStage(camera);
  app.stage.sortableChildren = true;
  const sprites = Array.from(games[0].units.ids, () =>
    app.stage.addChild(new pixi.Sprite({ texture: diamond, anchor: 0.5, scale: camera.zoom })),
  );
  let frame = 0;
  function run(): void {
    const game = games[frame++ % FRAMES];
    const { x, y } = unitPoses(game, { seenBy: 'player' });
    for (let i = 0; i < x.length; i++) {
      sprites[i].position = locateTile(game.map, camera, { x: x[i], y: y[i] });
      sprites[i].zIndex = x[i] + y[i];
    }
    app.render();
  }
  warmUp(app.canvas, FRAMES, run);
  return { name: 'bare PixiJS sprites sorted by zIndex', run, canvas: app.canvas };
}

const job = (
  name: string,
  count: number,
  order: (game: Game) => Game,
  hasMinimap = false,
): Job => ({
  name: `${count.toLocaleString('en')} units ${name}`,
  only: 'chromium',
  async setup() {
    const { createGameView, createMinimap } = await import('@x/iso-map-pixi');
    const games = film(order(muster(count)));
    const camera = createCamera({
      width: 1280,
      height: 720,
      center: games[0].map.castle,
      zoom: 0.09,
    });
    const { app } = await openStage(camera);
    const view = app.stage.addChild(createGameView({ game: games[0] }));
    const minimap = hasMinimap ? app.stage.addChild(createMinimap()) : null;
    const selected = Array.from({ length: 200 }, (_, i) => 3 * i + 1);
    let frame = 0;
    function ours(): void {
      const scene = { game: games[frame++ % FRAMES], camera, selected };
      view.update(scene);
      minimap?.update(scene);
      app.render();
    }
    warmUp(app.canvas, FRAMES, ours);
    const rival = await openSprites(games, camera);
    return {
      ours,
      rivals: [rival],
      rounds: 2 * FRAMES,
      settle: () => middlePixel(app.canvas) + middlePixel(rival.canvas),
      check() {
        const shown = view.unitsIn({ x: 0, y: 0 }, { x: camera.width, y: camera.height }).length;
        expectThat(shown === count, `all ${count} are in view, not ${shown}`);
        return undefined;
      },
    };
  },
});

/** The rival draws the ground and the fog, and no unit. */
const wholeFrame = (count: number, zoom: number): Job => ({
  name: `A whole frame with ${count.toLocaleString('en')} units, dragged, zoom ${zoom}`,
  only: 'chromium',
  async setup() {
    const { createGameView } = await import('@x/iso-map-pixi');
    const games = film(marching(muster(count)));
    const start = createCamera({ width: 1280, height: 720, center: games[0].map.castle, zoom });
    const scenes = games.map(({ map, fogs }, i) => ({
      map,
      fog: fogs.player,
      camera: panCamera(start, { x: -8 * i, y: -4 * i }),
      markers: [],
    }));
    const { app } = await openStage(start);
    const view = app.stage.addChild(createGameView({ game: games[0] }));
    const { run, facts } = play('the view', app.canvas, FRAMES, (i) => {
      view.update({ game: games[i], camera: scenes[i].camera });
      app.render();
    });
    return { ours: run, check: facts, rivals: [await openTilemap(scenes, 8)], rounds: FRAMES };
  },
});

export default [
  wholeFrame(200, 0.25),
  wholeFrame(5000, 0.09),
  job('on the march', 1000, marching),
  job('on the march', 5000, marching),
  job('in a fight, all with bars', 5000, fighting),
  job('on the march, with the minimap', 5000, marching, true),
] satisfies Job[];
