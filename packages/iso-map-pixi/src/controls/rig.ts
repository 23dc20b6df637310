import {
  type Camera,
  type ClampCameraOptions,
  clampCamera,
  fitCamera,
  type IsoMap,
  type Point,
  panCamera,
  zoomCamera,
} from '@x/iso-map';
import type { Container, Renderer } from 'pixi.js';
import { Viewport } from 'pixi-viewport';

/** The camera. An empty pixi-viewport takes the drags, flings, wheel and pinches, and it is read from that. */
export interface Rig {
  /** It covers the canvas, so the pointer's events bubble up from it. */
  readonly surface: Container;
  readonly camera: () => Camera;
  readonly aim: (camera: Pick<Camera, 'x' | 'y' | 'zoom'>) => void;
  /** Whether the pointer that is down, or is about to be, drags the map. */
  readonly allowDrag: (isAllowed: boolean) => void;
  readonly advance: (map: IsoMap, seconds: number, push: Push) => void;
}

/** What the keys and the edges ask for, each from −1 to 1. */
export interface Push extends Point {
  readonly zoom: number;
}

const PIXELS_A_SECOND = 900;
const DOUBLINGS_A_SECOND = 2;
/** A press that moves further than this, in pixels, is a drag. */
export const SLOP = 6;

export function createRig(renderer: Renderer, start: Camera, limits: ClampCameraOptions): Rig {
  const viewport = new Viewport({
    events: renderer.events,
    screenWidth: start.width,
    screenHeight: start.height,
    threshold: SLOP,
    noTicker: true,
    passiveWheel: false,
    disableOnContextMenu: true,
    allowPreserveDragOutside: true,
  });
  viewport.drag().pinch().wheel({ trackpadPinch: true }).decelerate({ friction: 0.93 });
  const zooms = viewport.clampZoom({}).plugins.get('clamp-zoom')?.options ?? {};

  function camera(): Camera {
    const { center, scale, screenWidth: width, screenHeight: height } = viewport;
    return { ...start, x: center.x, y: center.y, zoom: scale.x, width, height };
  }
  function aim({ x, y, zoom }: Pick<Camera, 'x' | 'y' | 'zoom'>): void {
    viewport.scale.set(zoom);
    viewport.moveCenter(x, y);
  }
  // Reading the center back would round it differently each time, and so never let the picture rest.
  const isApart = (a: Camera, b: Camera): boolean =>
    a.x !== b.x || a.y !== b.y || a.zoom !== b.zoom;
  aim(start);

  return {
    surface: viewport,
    camera,
    aim(wanted) {
      viewport.plugins.reset();
      aim(wanted);
    },
    allowDrag(isAllowed) {
      if (isAllowed) viewport.plugins.resume('drag');
      else viewport.plugins.pause('drag');
    },
    advance(map, seconds, push) {
      const [width, height] = [renderer.screen.width, renderer.screen.height].map((it) =>
        Math.max(Math.round(it), 1),
      );
      if (width !== viewport.screenWidth || height !== viewport.screenHeight) {
        const before = camera();
        viewport.resize(width, height);
        aim(before);
      }
      viewport.update(1000 * seconds);
      const now = camera();
      const far = PIXELS_A_SECOND * seconds;
      const panned = panCamera(now, { x: push.x * far, y: push.y * far });
      const next = clampCamera(
        zoomCamera(panned, 2 ** (push.zoom * DOUBLINGS_A_SECOND * seconds)),
        map,
        limits,
      );
      if (isApart(next, now)) aim(next);
      const minScale = Math.min(limits.minZoom ?? fitCamera(now, map).zoom, next.zoom);
      Object.assign(zooms, { minScale, maxScale: limits.maxZoom });
    },
  };
}
