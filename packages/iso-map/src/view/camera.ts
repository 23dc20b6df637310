import { checkInteger, checkNumber, checkObject, readOptions } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import type { IsoMap, MapSize, Tile } from '../map/model';
import {
  checkPoint,
  completeProjection,
  type Point,
  type Projection,
  screenToGrid,
  tileToScreen,
} from './projection';
import { heightRange, surfaceOf } from './surface';

/** A window on the screen plane, which is where `tileToScreen` puts tiles. */
export interface Camera {
  /** The point of the screen plane at the middle of the viewport. */
  readonly x: number;
  readonly y: number;
  /** Viewport pixels for each pixel of the screen plane. */
  readonly zoom: number;
  /** The viewport's size in whole pixels. */
  readonly width: number;
  readonly height: number;
  readonly projection: Projection;
}

export interface CameraOptions {
  /** The viewport's width in whole pixels. */
  readonly width: number;
  /** The viewport's height in whole pixels. */
  readonly height: number;
  /**
   * The tile in the middle of the viewport.
   * @defaultValue `{ x: 0, y: 0 }`
   */
  readonly center?: Tile;
  /**
   * Viewport pixels for each pixel of the screen plane.
   * @defaultValue 1
   */
  readonly zoom?: number;
  /**
   * How large a tile is at zoom 1.
   * @defaultValue `defaultProjection`
   */
  readonly projection?: Partial<Projection>;
}

export interface ClampCameraOptions {
  /**
   * The furthest zoom.
   * @defaultValue The zoom at which the whole map fits, or `maxZoom` if that is less.
   */
  readonly minZoom?: number;
  /**
   * The closest zoom.
   * @defaultValue 1, or `minZoom` if that is more.
   */
  readonly maxZoom?: number;
}

const MIN_ZOOM = 1e-9;
export const MAX_ZOOM = 1024;
export const MAX_VIEWPORT_SIDE = 16384;

// What messages call a camera's fields. Joining them from parts would slow each `locateTile`.
const FIELD_NAMES = { width: 'camera.width', height: 'camera.height', zoom: 'camera.zoom' };
const OPTION_NAMES = { width: 'width', height: 'height', zoom: 'zoom' };

export function checkCamera(camera: Camera, names = FIELD_NAMES): void {
  checkInteger(names.width, camera?.width, 1, MAX_VIEWPORT_SIDE);
  checkInteger(names.height, camera.height, 1, MAX_VIEWPORT_SIDE);
  checkNumber(names.zoom, camera.zoom, MIN_ZOOM, MAX_ZOOM);
  checkPoint('camera', camera);
}

/**
 * A camera with a viewport of `width` × `height` pixels.
 *
 * @example
 * ```ts
 * import { createCamera, panCamera } from '@x/iso-map';
 *
 * const start = createCamera({ width: 1280, height: 720, center: { x: 500, y: 500 }, zoom: 0.25 });
 * const moved = panCamera(start, { x: 16, y: 0 });
 * ```
 */
export function createCamera(options: CameraOptions): Camera {
  checkObject('options', options);
  const { width, height, center, zoom } = readOptions(options, {
    width: undefined,
    height: undefined,
    center: { x: 0, y: 0 },
    zoom: 1,
    projection: undefined,
  });
  checkPoint('center', center);
  const projection = { ...completeProjection(options.projection) };
  const camera = { ...tileToScreen(center, projection), zoom, width, height, projection };
  checkCamera(camera, OPTION_NAMES);
  return camera;
}

/** Where a point of the screen plane is in the viewport. */
export function screenToViewport(camera: Camera, point: Point): Point {
  checkCamera(camera);
  checkPoint('point', point);
  return {
    x: (point.x - camera.x) * camera.zoom + camera.width / 2,
    y: (point.y - camera.y) * camera.zoom + camera.height / 2,
  };
}

/** The point of the screen plane under a point of the viewport. */
export function viewportToScreen(camera: Camera, point: Point): Point {
  checkCamera(camera);
  checkPoint('point', point);
  return {
    x: (point.x - camera.width / 2) / camera.zoom + camera.x,
    y: (point.y - camera.height / 2) / camera.zoom + camera.y,
  };
}

/**
 * Moves the camera right and down by viewport pixels. To follow a drag, negate the movement.
 *
 * @example
 * ```ts
 * import { clampCamera, panCamera } from '@x/iso-map';
 *
 * const moved = clampCamera(panCamera(camera, { x: 16, y: 0 }), map);
 * ```
 */
export function panCamera(camera: Camera, by: Point): Camera {
  checkCamera(camera);
  checkPoint('by', by);
  return { ...camera, x: camera.x + by.x / camera.zoom, y: camera.y + by.y / camera.zoom };
}

/**
 * Multiplies the zoom, holding still a point of the viewport: its middle by default.
 *
 * @example
 * ```ts
 * import { zoomCamera } from '@x/iso-map';
 *
 * const closer = zoomCamera(camera, 2, { x: 200, y: 150 }); // that pixel stays put
 * ```
 */
export function zoomCamera(camera: Camera, factor: number, about?: Point): Camera {
  checkCamera(camera);
  checkNumber('factor', factor, Number.MIN_VALUE);
  const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  if (about === undefined) return { ...camera, zoom };
  checkPoint('about', about);
  const held = viewportToScreen(camera, about);
  const moved = viewportToScreen({ ...camera, zoom }, about);
  return { ...camera, zoom, x: camera.x + held.x - moved.x, y: camera.y + held.y - moved.y };
}

/** Shows the whole map as large as it fits, with room for its highest and lowest terrain. */
export function fitCamera(camera: Camera, map: IsoMap): Camera {
  checkCamera(camera);
  const { tileWidth, tileHeight, lift } = completeProjection(camera.projection);
  const { floor, ceiling } = heightRange(surfaceOf(map));
  const halfSides = (map.width + map.height) / 2;
  const top = -ceiling * lift;
  const bottom = halfSides * tileHeight - floor * lift;
  const zoom = Math.min(camera.width / (halfSides * tileWidth), camera.height / (bottom - top));
  return {
    ...camera,
    x: ((map.width - map.height) * tileWidth) / 4,
    y: (top + bottom) / 2,
    zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM),
  };
}

/** Keeps the zoom within limits, and the middle of the viewport over the map. */
export function clampCamera(camera: Camera, map: IsoMap, options?: ClampCameraOptions): Camera {
  expectMap(map);
  checkCamera(camera);
  const given = readOptions(options, { minZoom: undefined, maxZoom: undefined });
  if (given.minZoom !== undefined) checkNumber('minZoom', given.minZoom, 0, MAX_ZOOM);
  const {
    maxZoom = Math.max(1, given.minZoom ?? 0),
    minZoom = Math.min(fitCamera(camera, map).zoom, maxZoom),
  } = given;
  checkNumber('maxZoom', maxZoom, MIN_ZOOM, MAX_ZOOM);
  checkNumber('minZoom', minZoom, 0, maxZoom);
  return { ...camera, ...nearestOverMap(camera, map), zoom: clamp(camera.zoom, minZoom, maxZoom) };
}

function nearestOverMap(camera: Camera, map: MapSize): Point {
  const grid = screenToGrid(camera, camera.projection);
  const x = clamp(grid.x, 0, map.width);
  const y = clamp(grid.y, 0, map.height);
  if (x === grid.x && y === grid.y) return camera;
  return tileToScreen({ x: x - 0.5, y: y - 0.5 }, camera.projection);
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
