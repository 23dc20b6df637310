import type { MapSize, Point, Tile } from '@x/iso-map';
import { Matrix } from 'pixi.js';

/** The map as it lies in a minimap, twice as wide as it is high. */
export interface Diamond {
  /** From the grid, in which tile (x, y) covers x to x + 1 and y to y + 1. */
  readonly fromGrid: Matrix;
  readonly corners: Point[];
  /** The tile under a point, or else the nearest. */
  readonly tileAt: (point: Point) => Tile;
}

export function fitDiamond({ width, height }: MapSize, pixels: number): Diamond {
  const step = pixels / (width + height);
  const fromGrid = new Matrix(step, step / 2, -step, step / 2, height * step, 0);
  const within = (at: number, length: number): number =>
    Math.min(Math.max(Math.floor(at), 0), length - 1);
  return {
    fromGrid,
    corners: [
      fromGrid.apply({ x: 0, y: 0 }),
      fromGrid.apply({ x: width, y: 0 }),
      fromGrid.apply({ x: width, y: height }),
      fromGrid.apply({ x: 0, y: height }),
    ],
    tileAt(point) {
      const { x, y } = fromGrid.applyInverse(point);
      return { x: within(x, width), y: within(y, height) };
    },
  };
}
