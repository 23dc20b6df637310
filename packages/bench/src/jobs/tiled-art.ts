import type { Job } from '../harness/job';
import type { Zoom } from '../inputs/game-frames';
import { openLayer, openTilemap } from '../inputs/pixi-players';
import { dragging, exploring, type Film, still, zooming } from '../inputs/pixi-scenes';
import { tiledLevel } from '../inputs/tiled-level';

/** The level's tiles are a quarter as wide as the films' cameras take them to be. */
const OWN_SIZE = 0.25;

const frame = (name: string, film: Film, zoom: Zoom, isAnimated = false): Job => ({
  name: `${name}, ${zoom === 'whole map' ? zoom : `zoom ${zoom / OWN_SIZE}`}`,
  only: 'chromium',
  async setup() {
    const { map, tiled, tileArt } = await tiledLevel(isAnimated);
    const scenes = film(map, zoom).map(({ camera, ...scene }) => ({
      ...scene,
      camera: { ...camera, projection: { ...camera.projection, lift: 0 } },
    }));
    const isWhole = zoom === 'whole map';
    const rivals = [await openTilemap(scenes, isWhole ? 32 : zoom < 0.1 ? 16 : 8, tileArt)];
    return { ...(await openLayer(scenes, undefined, { tiled })), rivals, rounds: isWhole ? 6 : 36 };
  },
});

export default [
  ...([0.5, OWN_SIZE, 0.05, 'whole map'] as const).map((zoom) =>
    frame('A whole frame, dragged, fog changing', dragging, zoom),
  ),
  frame('The same with animated water', dragging, OWN_SIZE, true),
  // The furthest that it still moves from, and so the most to repaint.
  frame('The same with animated water', dragging, 0.1, true),
  frame('Still', still, OWN_SIZE),
  frame('Zooming out', zooming, OWN_SIZE),
  frame('Exploring', exploring, OWN_SIZE),
] satisfies Job[];
