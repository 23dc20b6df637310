import type { Point } from '@x/iso-map';
import {
  Container,
  Rectangle,
  RenderContainer,
  type Renderer,
  RendererType,
  type WebGLRenderer,
} from 'pixi.js';
import { createGallery } from './art/gallery';
import { type Cast, createGpuWorld, type GpuWorld } from './gpu-world';
import { listMarks } from './marks/marks';
import type { MapLayerOptions, MapScene, MapSprite } from './options';
import { createOverlays } from './overlays';
import { type FullScene, readScene } from './scene';
import { readSettings, type Settings } from './settings';
import { type AlphaReader, alphaReader, pickThing } from './sprites/pick';
import { createThingLister, type Picked, type Thing } from './sprites/things';
import type { Visitor } from './structures/buildings';
import { flatten } from './tiled/options';
import { sortOut } from './tiled/stand-ins';

/** A PixiJS container that draws a map. Its own coordinates are the camera's viewport. */
export type MapLayer<Sprite extends MapSprite = MapSprite> = Container & {
  /** Sets what the next frames show. Nothing shows before the first call. */
  update(scene: MapScene<Sprite>): void;
  /** What is drawn at a point of the viewport, or `null` off the map and in the unexplored. */
  pick(point: Point): Picked<Sprite> | null;
  /**
   * Whether the scene has been drawn in full detail. After a zoom, a jump or a large edit that takes
   * some frames, so a program that draws only when something changes should go on until it has.
   */
  isSharp(): boolean;
};

interface Shown extends Cast {
  readonly scene: FullScene;
  readonly things: readonly Thing[];
  isSharp: boolean;
}

/**
 * A container that draws a map on the GPU, with its fog and all that stands on it. It needs
 * PixiJS's WebGL 2 renderer, which is the default. `destroy` frees all but the game's own textures.
 *
 * @example
 * ```ts
 * import { createMapLayer } from '@x/iso-map-pixi';
 * import { Application } from 'pixi.js';
 *
 * const app = new Application();
 * await app.init({ width: camera.width, height: camera.height });
 * const layer = app.stage.addChild(createMapLayer({ map }));
 * layer.update({ map, camera, fog });
 * ```
 */
export function createMapLayer<Sprite extends MapSprite = MapSprite>(
  options: MapLayerOptions,
): MapLayer<Sprite> {
  return createLayer(readSettings(options));
}

/** The units of one frame: those for whom gates may open, and then all that is to be drawn. */
export interface Troupe {
  readonly visitors: readonly Visitor[];
  readonly cast: (things: readonly Thing[]) => Cast['units'];
}

/** `gatherUnits` is called in each update, once the scene has been checked. */
export function createLayer<Sprite extends MapSprite>(
  settings: Settings,
  gatherUnits?: (scene: FullScene) => Troupe,
): MapLayer<Sprite> {
  const gallery = createGallery(settings);
  const listThings = createThingLister(gallery, settings);
  const overlays = createOverlays(settings.theme);
  let world: GpuWorld | undefined;
  let shown: Shown | undefined;
  /** The pixels of the last frame along one of its viewport's. */
  let density = 1;
  let readAlpha: AlphaReader | undefined;

  const ground: RenderContainer = new RenderContainer({
    render(renderer) {
      if (!shown || !canDraw(renderer)) return;
      const { scene } = shown;
      readAlpha ??= alphaReader(renderer);
      if (!world?.suits(scene.map)) {
        world?.destroy();
        world = createGpuWorld(scene.map, settings, gallery);
      }
      const drawn = world.drawGround(renderer, ground, scene, shown);
      density = drawn.scale / scene.camera.zoom;
      shown.isSharp = drawn.isSharp;
    },
    containsPoint: ({ x, y }) => !!shown && layer.boundsArea.contains(x, y),
  });
  const standing = new RenderContainer((renderer: Renderer): void => {
    if (shown && canDraw(renderer)) world?.drawFigures(renderer, shown);
  });
  const parts = [ground, overlays.graphics, standing];
  const layer: Container = new Container({ label: 'iso-map', children: parts });
  layer.once('destroyed', () => {
    shown = undefined;
    for (const owned of [...parts, world, gallery]) owned?.destroy();
  });

  return Object.assign(layer, {
    update(given: MapScene<Sprite>): void {
      if (layer.destroyed) throw new Error('This map layer has been destroyed');
      const scene = flatten(readScene(given), settings.tiles);
      const troupe = gatherUnits?.(scene);
      const things = listThings(scene, troupe?.visitors);
      overlays.update(scene);
      layer.boundsArea = new Rectangle(0, 0, scene.camera.width, scene.camera.height);
      shown = {
        scene,
        ...sortOut(things, settings.tiles),
        marks: listMarks(scene, settings),
        units: troupe?.cast(things),
        isSharp: false,
      };
    },
    isSharp: () => shown?.isSharp ?? true,
    pick(point: Point): Picked<Sprite> | null {
      return (
        shown ? pickThing(shown.scene, shown.things, point, density, readAlpha) : null
      ) as Picked<Sprite> | null;
    },
  });
}

/** False while the context is lost. */
function canDraw(renderer: Renderer): renderer is WebGLRenderer {
  const { type, context } = renderer as WebGLRenderer;
  if (type !== RendererType.WEBGL || context.webGLVersion !== 2) {
    throw new Error("A map layer needs WebGL 2. Give PixiJS the option preference: 'webgl'.");
  }
  return !context.isLost;
}
