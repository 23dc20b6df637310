import { checkObject, readOptions, refuseArgument } from '@x/core/internal';
import {
  type Camera,
  createCamera,
  groundHeight,
  type Point,
  type Tile,
  tileToScreen,
} from '@x/iso-map';
import { DEFAULT_SIDE, findSlot } from '@x/iso-map/internal';
import { Container } from 'pixi.js';
import { knowledgeOf } from '../game/knowledge';
import type { GameScene } from '../game/options';
import { previewTool } from './building';
import { checkTool } from './commands';
import { createHints, flashMarkers } from './hints';
import { homeOf } from './home';
import { listenToKeys } from './keys';
import { type ControlsOptions, readControlsOptions, type Tool } from './options';
import { giveOrder, type Player } from './player';
import { listenToPointer } from './pointer';
import { pointerActions } from './presses';
import { createRig, type Push } from './rig';

/** A PixiJS container that takes the player's input. Put it above the view, and under the minimap. */
export type Controls = Container & {
  /** Call it in every frame. It moves the camera, and returns the scene for the view. */
  update(scene: Pick<GameScene, 'game' | 'side'>): GameScene;
  /** Setting it moves and zooms the camera. Its size stays the renderer's. */
  camera: Camera;
  /** The ids of the selected units. */
  selected: readonly number[];
  /** With `null`, the pointer selects and orders. */
  tool: Tool | null;
  /** Puts a position in the middle of the view. */
  lookAt(position: Tile): void;
  /** Asks for the selected units to go to a tile, as a right click there does. */
  orderTo(tile: Tile, queue?: boolean): void;
};

const START_TILE_PIXELS = 80;
/** The mouse pans after this many milliseconds within this many pixels of an edge. */
const EDGE = { wait: 120, pixels: 12 };
const REFUSAL_LASTS = 2000;
/** After a long pause the camera moves no further than in this many seconds. */
const LONGEST_FRAME = 0.1;

/**
 * The camera, the selection, orders and building, by mouse, touch and keys. The controls never change
 * the game: they report what the player asks for to `onCommand`.
 *
 * @example
 * ```ts
 * import { applyCommand, createGame } from '@x/iso-map';
 * import { createControls, createGameView } from '@x/iso-map-pixi';
 * import { Application } from 'pixi.js';
 *
 * const app = new Application();
 * await app.init({ resizeTo: window });
 * let game = createGame({ map });
 * const view = createGameView({ game });
 * const controls = createControls({
 *   renderer: app.renderer,
 *   view,
 *   onCommand: (command) => ({ game } = applyCommand(game, command)),
 * });
 * app.stage.addChild(view, controls);
 * app.ticker.add(() => view.update(controls.update({ game })));
 * ```
 */
export function createControls(options: ControlsOptions): Controls {
  const { renderer, view, edges, center, zoom, minZoom, maxZoom, projection } =
    readControlsOptions(options);
  const size = { width: 1, height: 1 };
  const sized = createCamera({ ...size, center, zoom, projection });
  const start = { ...sized, zoom: zoom ?? START_TILE_PIXELS / sized.projection.tileWidth };
  const rig = createRig(renderer, start, {
    minZoom,
    maxZoom: maxZoom ?? Math.max(1, start.zoom, minZoom ?? 0),
  });
  const hints = createHints();
  const container = new Container({
    label: 'controls',
    children: [rig.surface, hints.container],
    eventMode: 'static',
  });
  const player: Player = { options, selected: [], tool: null, span: null };
  const actions = pointerActions(player);
  const pointer = listenToPointer(container, rig, actions);
  const listening = new AbortController();
  const middle = (): Point => ({ x: renderer.screen.width / 2, y: renderer.screen.height / 2 });
  const readKeys = listenToKeys(
    renderer.canvas as HTMLCanvasElement,
    {
      isPointedAt: () => pointer.hover() !== null,
      cancel() {
        pointer.cancel();
        actions.cancel();
      },
      confirm: (isShifted) => actions.tap(middle(), isShifted),
    },
    listening.signal,
  );
  // PixiJS does not pass this one on.
  renderer.events.domElement.addEventListener('pointercancel', pointer.cancel, {
    signal: listening.signal,
  });
  container.once('destroyed', () => {
    listening.abort();
    for (const owned of [rig.surface, hints.container]) owned.destroy({ children: true });
  });
  /** Where to look once there is a game, whose ground has a height. */
  let pending: Tile | 'home' | null = center ?? 'home';
  let [lastFrame, offEdgeAt] = [performance.now(), 0];
  let pointedAt = middle();

  function lookAt(position: Tile): void {
    const { x, y } = tileToScreen(position, start.projection);
    pending = player.seen ? null : position;
    const height = player.seen ? groundHeight(player.seen.map, position) : 0;
    rig.aim({ ...rig.camera(), x, y: y - height * start.projection.lift });
  }
  function pushAtEdges(keys: Push, now: number): Push {
    const at = edges && !pointer.press() ? pointer.hover() : null;
    const along = (place: number, length: number): number =>
      Number(place >= length - EDGE.pixels) - Number(place < EDGE.pixels);
    const [x, y] = at
      ? [along(at.x, renderer.screen.width), along(at.y, renderer.screen.height)]
      : [0, 0];
    if (!x && !y) offEdgeAt = now;
    return now - offEdgeAt < EDGE.wait ? keys : { ...keys, x: keys.x || x, y: keys.y || y };
  }

  const methods = {
    update(scene: Pick<GameScene, 'game' | 'side'>): GameScene {
      checkObject('scene', scene);
      const { game: given, side } = readOptions(
        scene,
        { game: undefined, side: DEFAULT_SIDE },
        'scene',
      );
      const { game, map } = knowledgeOf(given, side);
      if (player.seen && player.seen.side !== side) player.selected = [];
      player.seen = { game, side, map };
      if (pending) lookAt(pending === 'home' ? homeOf(game, side) : pending);
      const now = performance.now();
      rig.advance(
        map,
        Math.min((now - lastFrame) / 1000, LONGEST_FRAME),
        pushAtEdges(readKeys(), now),
      );
      lastFrame = now;
      const isLiving = (id: number): boolean => findSlot(game.units, id) >= 0;
      if (!player.selected.every(isLiving)) player.selected = player.selected.filter(isLiving);

      const [press, hover, camera] = [pointer.press(), pointer.hover(), rig.camera()];
      if (!press && hover) actions.hover(hover);
      pointedAt = press?.to ?? hover ?? pointedAt;
      const { reason, ...ghost } = previewTool(player);
      const refusal =
        player.refusal && now - player.refusal.since < REFUSAL_LASTS ? player.refusal : undefined;
      hints.showReason(reason ?? refusal?.reason, pointedAt, camera);
      hints.showBox(press?.hasMoved && !press.isPanning && !player.tool ? press : null);
      const under = hover && !press && !player.tool ? view.pick(hover) : null;
      const hovered = under?.kind === 'unit' ? under.thing : null;
      return {
        game,
        side,
        camera,
        selected: player.selected,
        hovered,
        markers: flashMarkers(player.flash, now),
        ...ghost,
      };
    },
    get camera() {
      return rig.camera();
    },
    set camera(camera: Camera) {
      createCamera({ ...size, center: camera, zoom: camera?.zoom });
      pending = null;
      rig.aim(camera);
    },
    get selected() {
      return player.selected;
    },
    set selected(ids: readonly number[]) {
      if (!Array.isArray(ids)) refuseArgument('selected', "an array of units' ids", ids);
      player.selected = [...ids];
    },
    get tool() {
      return player.tool;
    },
    set tool(tool: Tool | null) {
      if (tool !== null) checkTool(tool);
      Object.assign(player, { tool, span: null, refusal: undefined });
    },
    lookAt,
    orderTo(tile: Tile, queue = false): void {
      if (player.seen) giveOrder(player, { kind: 'ground', thing: tile, tile }, queue);
    },
  };
  return Object.defineProperties(container, Object.getOwnPropertyDescriptors(methods)) as Controls;
}
