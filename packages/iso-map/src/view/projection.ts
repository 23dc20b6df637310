import { checkNumber, checkObject } from '@x/core/internal';
import type { Tile } from '../map/model';

/** A position in pixels, with y growing downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How large a tile is on screen at zoom 1, in pixels. */
export interface Projection {
  /**
   * From the left corner to the right.
   * @defaultValue 256
   */
  readonly tileWidth: number;
  /**
   * From the back corner to the front.
   * @defaultValue Half of `tileWidth`.
   */
  readonly tileHeight: number;
  /**
   * How far one unit of height raises a tile.
   * @defaultValue Half of `tileHeight`.
   */
  readonly lift: number;
}

export const defaultProjection: Projection = { tileWidth: 256, tileHeight: 128, lift: 64 };

export function completeProjection(given?: Partial<Projection>): Projection {
  if (given === undefined) return defaultProjection;
  // `readOptions` would copy the object for each tile.
  let isEmpty = true;
  for (const key in given) {
    isEmpty = false;
    if (key === 'tileWidth' || key === 'tileHeight' || key === 'lift') continue;
    throw new TypeError(`projection has no "${key}"; it takes tileWidth, tileHeight, lift`);
  }
  if (isEmpty) checkObject('projection', given);
  const {
    tileWidth = defaultProjection.tileWidth,
    tileHeight = tileWidth / 2,
    lift = tileHeight / 2,
  } = given;
  checkNumber('projection.tileWidth', tileWidth, 1e-3, 1e4);
  checkNumber('projection.tileHeight', tileHeight, 1e-3, 1e4);
  checkNumber('projection.lift', lift, 0, 1e4);
  return { tileWidth, tileHeight, lift };
}

export function checkPoint(name: string, point: Point): void {
  // Tested here first, so that a good point does not pay for building the names.
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return;
  checkNumber(`${name}.x`, point?.x);
  checkNumber(`${name}.y`, point.y);
}

/**
 * The centre of a tile on flat ground. Fractions give the points between centres.
 *
 * @example
 * ```ts
 * import { tileToScreen } from '@x/iso-map';
 *
 * tileToScreen({ x: 3, y: 1 }); // { x: 256, y: 320 }
 * ```
 */
export function tileToScreen(tile: Tile, projection?: Partial<Projection>): Point {
  checkPoint('tile', tile);
  const { tileWidth, tileHeight } = completeProjection(projection);
  return {
    x: ((tile.x - tile.y) * tileWidth) / 2,
    y: ((tile.x + tile.y + 1) * tileHeight) / 2,
  };
}

/**
 * The tile that holds a point on flat ground, perhaps off the map. `pickTile` heeds heights.
 *
 * @example
 * ```ts
 * import { screenToTile } from '@x/iso-map';
 *
 * screenToTile({ x: 256, y: 320 }); // { x: 3, y: 1 }
 * ```
 */
export function screenToTile(point: Point, projection?: Partial<Projection>): Tile {
  checkPoint('point', point);
  const { x, y } = screenToGrid(point, projection);
  // Adding 0 turns -0 into 0.
  return { x: Math.floor(x) + 0, y: Math.floor(y) + 0 };
}

/** A point in grid units, in which tile (x, y) covers x to x + 1 and y to y + 1. */
export function screenToGrid(point: Point, projection?: Partial<Projection>): Point {
  const { tileWidth, tileHeight } = completeProjection(projection);
  const across = point.x / tileWidth;
  const down = point.y / tileHeight;
  return { x: down + across, y: down - across };
}
