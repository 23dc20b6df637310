import { type Palette, type Point, type Shape, shapeBounds } from '@x/lba-shapes';

/** Behind every shape in both themes, since some of the game's are white. */
export const BACKDROP = [20, 22, 28] as const;

/** Half the side of a square about the origin that shows the whole shape, in steps of 100. */
export function reachOf(shape: Shape): number {
  const farthest = Math.max(...Object.values(shapeBounds(shape)).map(Math.abs));
  return Math.max(200, Math.ceil(farthest / 100) * 100);
}

/** The options that make `rasterizeShape` fit a shape into `side` pixels at any angle. */
export function zoomToFit({ points }: Shape, side: number): { zoom: number; scale: number } {
  const radius = Math.max(190, ...points.map(({ x, y }) => Math.hypot(x, y)));
  return { zoom: side, scale: Math.ceil(radius * 2.1) };
}

export function cssColor(palette: Palette, index: number): string {
  return `rgb(${palette.subarray(index * 3, index * 3 + 3).join()})`;
}

/** The number of the point nearest to `target` and within `radius` of it, or -1. */
export function pointNear({ points }: Shape, target: Point, radius: number): number {
  const distances = points.map(({ x, y }) => Math.hypot(x - target.x, y - target.y));
  return distances.indexOf(Math.min(radius, ...distances));
}
