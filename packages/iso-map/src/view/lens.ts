import { type Camera, checkCamera } from './camera';
import { completeProjection } from './projection';

/** A camera and its projection multiplied out, in viewport pixels. */
export interface Lens {
  /** Where grid point (0, 0) is. */
  readonly originX: number;
  readonly originY: number;
  /** Half a tile. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** One unit of height. */
  readonly lift: number;
}

export function readLens(camera: Camera): Lens {
  checkCamera(camera);
  const { tileWidth, tileHeight, lift } = completeProjection(camera.projection);
  const { zoom } = camera;
  return {
    originX: snap(camera.width / 2 - camera.x * zoom),
    originY: snap(camera.height / 2 - camera.y * zoom),
    halfWidth: (tileWidth * zoom) / 2,
    halfHeight: (tileHeight * zoom) / 2,
    lift: lift * zoom,
  };
}

/** How far across the viewport the centre of a tile is. */
export function centerX(lens: Lens, x: number, y: number): number {
  return lens.originX + snap((x - y) * lens.halfWidth);
}

/** How far down the viewport the centre of a tile is, when raised to `height`. */
export function centerY(lens: Lens, x: number, y: number, height: number): number {
  return lens.originY + snap((x + y + 1) * lens.halfHeight - height * lens.lift);
}

/** The `x - y` of a tile that would be centred on a column of pixels. */
export function diagonalAt(lens: Lens, column: number): number {
  return (column + 0.5 - lens.originX) / lens.halfWidth;
}

/** The first row of pixels whose middle is not above `y`. */
export function rowAt(y: number): number {
  return Math.ceil(y - 0.5);
}

/** Sums of such fractions are exact, so a pan by whole pixels moves a picture and does no more. */
function snap(pixels: number): number {
  return Math.floor(pixels * 2 ** 20 + 0.5) / 2 ** 20;
}
