import { checkObject, checkString, readOptions, refuseArgument } from '@x/core/internal';
import { defaultProjection } from '@x/iso-map';
import { Application } from 'pixi.js';
import { type Controls, createControls } from '../controls/controls';
import { CONTROLS_DEFAULTS, type ControlsOptions } from '../controls/options';
import { type GameScene, type GameViewOptions, VIEW_DEFAULTS } from '../game/options';
import { createGameView, type GameView } from '../game/view';
import { createMinimap, type Minimap } from '../minimap/minimap';
import { type Buttons, checkButtons, createToolbar } from './toolbar';

export interface GameScreenOptions
  extends GameViewOptions,
    Omit<ControlsOptions, 'renderer' | 'view'> {
  /**
   * The element that the screen fills, and whose size it follows.
   * @defaultValue The whole window.
   */
  readonly parent?: HTMLElement;
  /**
   * By label: a tool that the button takes up and puts down, or a function that it calls.
   * @defaultValue None.
   */
  readonly buttons?: Buttons;
}

/** What to show. The controls fill in the camera, the selection and the ghost, unless they are given. */
export interface ScreenScene extends Omit<GameScene, 'camera'> {
  /**
   * A line of text at the top.
   * @defaultValue None.
   */
  readonly status?: string;
}

export interface GameScreen {
  /** Its `ticker` is the place for the game's loop. */
  readonly app: Application;
  readonly view: GameView;
  readonly controls: Controls;
  /** It is kept in the lower right corner. */
  readonly minimap: Minimap;
  /** Call it in every frame. */
  readonly show: (scene: ScreenScene) => void;
  readonly destroy: () => void;
}

const MINIMAP = { width: 300, margin: 12, mostOfWidth: 0.45, mostOfHeight: 0.25 };
/** More pixels than these along a CSS pixel cost much, and show little. */
const MAX_RESOLUTION = 2;

/** A designer's tiles are flat, and have a size of their own. */
function cameraFor({
  tiled,
  tiles,
  minZoom = 0,
  zoom = 0,
}: GameScreenOptions): Partial<ControlsOptions> {
  if (!tiled) return tiles ? { projection: { lift: 0 } } : {};
  const { projection } = tiled.art;
  const nearest = defaultProjection.tileWidth / projection.tileWidth;
  return { projection, maxZoom: Math.max(nearest, 1, minZoom, zoom) };
}

/**
 * A canvas with a game view, controls, a minimap and a row of buttons, all wired together.
 *
 * @example
 * ```ts
 * import { advanceGame, applyCommand, createGame } from '@x/iso-map';
 * import { createGameScreen } from '@x/iso-map-pixi';
 *
 * let game = createGame({ map, units: [{ x: 505, y: 500, speed: 2 }] });
 * const screen = await createGameScreen({
 *   game,
 *   buttons: { Wall: { type: 'wall' } },
 *   onCommand: (command) => ({ game } = applyCommand(game, command)),
 * });
 * screen.app.ticker.add(({ deltaMS }) => {
 *   ({ game } = advanceGame(game, { seconds: deltaMS / 1000 }));
 *   screen.show({ game });
 * });
 * ```
 */
export async function createGameScreen(options: GameScreenOptions): Promise<GameScreen> {
  checkObject('options', options);
  const { renderer: _, view: __, ...ofControls } = CONTROLS_DEFAULTS;
  const own = { parent: undefined, buttons: {} };
  const { parent, buttons } = readOptions(options, { ...own, ...VIEW_DEFAULTS, ...ofControls });
  if (parent !== undefined && !(parent instanceof HTMLElement))
    refuseArgument('parent', 'an element', parent);
  checkButtons(buttons);
  const only = <Part>(known: object): Part =>
    Object.fromEntries(Object.entries(options).filter(([key]) => key in known)) as Part;
  const view = createGameView(only(VIEW_DEFAULTS));

  const app = new Application();
  const resolution = Math.min(devicePixelRatio, MAX_RESOLUTION);
  await app.init({ preference: 'webgl', resolution, autoDensity: true });
  const { renderer, canvas } = app;
  const controls = createControls({
    ...cameraFor(options),
    ...only<ControlsOptions>(ofControls),
    renderer,
    view,
  });
  const { theme, sides } = options;
  const { lookAt: onLook, orderTo: onOrder } = controls;
  const minimap = createMinimap({ width: MINIMAP.width, theme, sides, onLook, onOrder });
  app.stage.addChild(view, controls, minimap);

  const toolbar = createToolbar(buttons, controls);
  const element = document.createElement('div');
  element.style.cssText = parent ? 'position: relative; height: 100%' : 'position: fixed; inset: 0';
  canvas.style.position = 'absolute';
  element.append(canvas, toolbar.element);
  (parent ?? document.body).append(element);
  if (!parent) canvas.focus({ focusVisible: false } as FocusOptions);

  function fit(): void {
    const [width, height] = [Math.max(element.clientWidth, 1), Math.max(element.clientHeight, 1)];
    renderer.resize(width, height);
    const wide = Math.min(
      MINIMAP.width,
      MINIMAP.mostOfWidth * width,
      2 * MINIMAP.mostOfHeight * height,
    );
    minimap.scale = wide / MINIMAP.width;
    minimap.position.set(width - wide - MINIMAP.margin, height - wide / 2 - MINIMAP.margin);
  }
  const sizes = new ResizeObserver(() => {
    fit();
    // A resized canvas is blank, and this comes after the frame's drawing.
    app.render();
  });
  sizes.observe(element);
  fit();

  function show(scene: ScreenScene): void {
    checkObject('scene', scene);
    const { status = '', markers = [], ...given } = scene;
    checkString('status', status);
    const played = controls.update({ game: scene.game, side: scene.side });
    const whole = { ...played, ...given, markers: [...markers, ...(played.markers ?? [])] };
    view.update(whole);
    minimap.update(whole);
    toolbar.show(status);
  }
  function destroy(): void {
    sizes.disconnect();
    element.remove();
    app.destroy(true, { children: true });
  }
  return { app, view, controls, minimap, show, destroy };
}
