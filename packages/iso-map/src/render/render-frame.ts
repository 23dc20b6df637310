import type { Image } from '@x/core';
import { readOptions } from '@x/core/internal';
import type { IsoMap } from '../map/model';
import type { Route } from '../theme/route';
import type { Camera } from '../view/camera';
import { redrawPicture } from './changes/redraw';
import { RENDER_DEFAULTS, type SceneOptions } from './options';
import { viewPicture } from './view-picture';

/** An image, and all that it was drawn from. */
export interface Frame extends SceneOptions {
  readonly image: Image;
  readonly routes: readonly Route[];
  readonly map: IsoMap;
  readonly camera: Camera;
}

export interface FrameOptions extends SceneOptions {
  /**
   * The frame before. Its image is drawn over and returned again, if it has the right size.
   * @defaultValue None: a new image is drawn whole.
   */
  readonly out?: Frame;
}

/**
 * Draws the same picture as `renderMap`, for an animation: only where it differs from the frame
 * before. That is round what has moved, where the fog or the map has changed, and what a pan by
 * whole pixels brings into view. A zoom, or a pan by a fraction of a pixel, redraws everything.
 *
 * @example
 * ```ts
 * import { createCamera, generateMap } from '@x/iso-map';
 * import { renderFrame } from '@x/iso-map/render';
 *
 * const map = generateMap({ seed: 7 });
 * const camera = createCamera({ width: 1280, height: 720, center: map.castle, zoom: 0.1 });
 * let frame = renderFrame(map, camera, { markers: [{ x: 510, y: 500 }] });
 * frame = renderFrame(map, camera, { markers: [{ x: 510.2, y: 500 }], out: frame });
 * ```
 */
export function renderFrame(map: IsoMap, camera: Camera, options?: FrameOptions): Frame {
  const given = readOptions(options, RENDER_DEFAULTS);
  const { fog, routes = [], markers = [], theme, out } = given;
  const image = redrawPicture(viewPicture(map, camera, given), out);
  return { image, map, camera: { ...camera }, fog, routes, markers, theme };
}
