import type { MapSize } from '../map/model';
import type { Ground } from './ground';
import type { Lens } from './lens';

/** The tiles in an upright rectangle of the screen, as ranges of `x + y` and of `x - y`. */
export interface Region {
  readonly firstDepth: number;
  readonly lastDepth: number;
  readonly firstDiagonal: number;
  readonly lastDiagonal: number;
}

export function wholeMap({ width, height }: MapSize): Region {
  return { firstDepth: 0, lastDepth: width + height, firstDiagonal: -height, lastDiagonal: width };
}

/** Holds every tile that could reach into the viewport and its margin, however high or low. */
export function regionInView(ground: Ground, lens: Lens, viewport: MapSize, margin = 0): Region {
  const { originX, originY, halfWidth, halfHeight, lift } = lens;
  const limit = ground.width + ground.height;
  const within = (value: number): number => Math.min(Math.max(value, -limit), limit) | 0;
  const depthAt = (y: number, height: number): number =>
    Math.floor((y - originY + height * lift) / halfHeight);
  return {
    firstDepth: Math.max(within(depthAt(-margin, ground.floor) - 1), 0),
    lastDepth: within(depthAt(viewport.height + margin, ground.ceiling)),
    firstDiagonal: within(Math.floor((-margin - originX) / halfWidth)),
    lastDiagonal: within(Math.ceil((viewport.width + margin - originX) / halfWidth)),
  };
}
