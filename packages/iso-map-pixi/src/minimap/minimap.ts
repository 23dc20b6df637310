import { checkInteger, checkObject, readOptions } from '@x/core/internal';
import { type Camera, completeTheme, screenToViewport, type Tile } from '@x/iso-map';
import { type MinimapFrame, renderMinimapFrame } from '@x/iso-map/render';
import { Container, type FederatedPointerEvent, Graphics, Matrix, Polygon } from 'pixi.js';
import { checkCallbacks } from '../game/callbacks';
import { knowledgeOf } from '../game/knowledge';
import { type GameScene, SCENE_DEFAULTS } from '../game/options';
import type { MapLayerOptions } from '../options';
import { readSideColors } from '../settings';
import { type Diamond, fitDiamond } from './diamond';
import { paintDots } from './dots';
import { createImageSprite } from './image-sprite';

export interface MinimapOptions extends Pick<MapLayerOptions, 'theme' | 'sides'> {
  /**
   * In pixels. It is half as high.
   * @defaultValue `280`
   */
  readonly width?: number;
  /**
   * Gets the tile under a click, a tap or a drag.
   * @defaultValue None.
   */
  readonly onLook?: (tile: Tile) => void;
  /**
   * Gets the tile under a right click, and whether Shift is held.
   * @defaultValue None.
   */
  readonly onOrder?: (tile: Tile, queue: boolean) => void;
}

/** A PixiJS container that shows the whole map as a diamond. */
export type Minimap = Container & {
  /** It takes the same scene as a game view, and paints again only what has changed. */
  update(scene: GameScene): void;
};

const DEFAULTS = { width: 280, theme: undefined, sides: {}, onLook: undefined, onOrder: undefined };
/** A little lighter than the fog round it. */
const UNEXPLORED = '#15171c';
const RIGHT_BUTTON = 2;

/**
 * A minimap of what a side knows: the land, the fog, buildings and units in their sides' colours, and
 * a frame round what the camera sees.
 *
 * @example
 * ```ts
 * import { createGame } from '@x/iso-map';
 * import { createMinimap } from '@x/iso-map-pixi';
 *
 * const minimap = createMinimap({ onLook: (tile) => console.log(tile) });
 * minimap.update({ game: createGame({ map }), camera });
 * ```
 */
export function createMinimap(options?: MinimapOptions): Minimap {
  const { width, theme: given, sides, onLook, onOrder } = readOptions(options, DEFAULTS);
  checkInteger('width', width, 16, 2048);
  checkCallbacks({ onLook, onOrder });
  const theme = completeTheme({ ...given, background: given?.background ?? UNEXPLORED });
  const colorOf = readSideColors(sides, theme);
  const [land, dots] = [createImageSprite('linear'), createImageSprite('nearest')];
  const [frame, inside, rim] = [new Graphics(), new Graphics(), new Graphics()];
  frame.mask = inside;
  const children = [land.sprite, dots.sprite, inside, frame, rim];
  const minimap = new Container({
    label: 'minimap',
    children,
    eventMode: 'static',
    interactiveChildren: false,
  });
  minimap.once('destroyed', () => {
    for (const owned of [land, dots, frame, inside, rim]) owned.destroy();
  });
  const height = Math.ceil(width / 2);
  const dotted = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  let diamond: Diamond;
  let painted: MinimapFrame | undefined;
  const [isResized, isLandNew, areDotsNew, isFrameNew] = [0, 1, 2, 3].map(createChangeTest);

  let dragging: number | null = null;
  const tileOf = (event: FederatedPointerEvent): Tile =>
    diamond.tileAt(event.getLocalPosition(minimap));
  minimap.on('pointerdown', (event) => {
    if (event.button === RIGHT_BUTTON) return onOrder?.(tileOf(event), event.shiftKey);
    dragging = event.pointerId;
    onLook?.(tileOf(event));
  });
  minimap.on('globalpointermove', (event) => {
    if (event.pointerId === dragging && event.buttons) onLook?.(tileOf(event));
  });
  for (const type of ['pointerup', 'pointerupoutside'] as const) {
    minimap.on(type, () => {
      dragging = null;
    });
  }

  function drawFrame({ x, y, zoom, projection, ...size }: Camera): void {
    const { a, b, tx } = diamond.fromGrid;
    const [across, down] = [(2 * a) / projection.tileWidth, (2 * b) / projection.tileHeight];
    const [wide, tall] = [(size.width / zoom) * across, (size.height / zoom) * down];
    frame
      .clear()
      .rect(tx + x * across - wide / 2, y * down - tall / 2, wide, tall)
      .stroke({ color: theme.frame, width: 1.5 });
  }

  return Object.assign(minimap, {
    update(scene: GameScene): void {
      checkObject('scene', scene);
      const { game, camera, side, selected } = readOptions(scene, SCENE_DEFAULTS, 'scene');
      screenToViewport(camera, { x: 0, y: 0 });
      const known = knowledgeOf(game, side);
      const { map, fog } = known;
      if (isResized(map.width, map.height)) {
        diamond = fitDiamond(map, width);
        minimap.hitArea = new Polygon(diamond.corners);
        inside.clear().poly(diamond.corners).fill(0);
        rim.clear().poly(diamond.corners).stroke({ color: theme.outline, width: 6, join: 'round' });
        rim.poly(diamond.corners).stroke({ color: '#b79b62', width: 2, join: 'round' });
      }
      if (isLandNew(map, fog)) {
        const across = Math.ceil(1.5 * diamond.fromGrid.a * map.width);
        painted = renderMinimapFrame(map, { fog, theme, width: across, out: painted });
        land.show(painted.image);
        const toGrid = new Matrix().scale(map.width / across, map.height / painted.image.height);
        land.sprite.setFromMatrix(toGrid.prepend(diamond.fromGrid));
      }
      if (areDotsNew(map, game.units, side, String(selected))) {
        paintDots(dotted, diamond.fromGrid, { ...known, side, selected }, colorOf);
        dots.show(dotted);
      }
      if (isFrameNew(diamond, camera.x, camera.y, camera.zoom, camera.width, camera.height))
        drawFrame(camera);
    },
  });
}

/** Returns a test of whether some values differ from those that it was last given. */
function createChangeTest(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const isChanged = values.some((it, i) => it !== last[i]);
    last = values;
    return isChanged;
  };
}
