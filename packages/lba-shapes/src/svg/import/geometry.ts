import { applyToPoint, type Matrix } from 'transformation-matrix';
import type { Bounds } from '../../shapes/bounds';
import type { Point } from '../../shapes/model';
import { nearestPoint } from '../../shapes/rotation';

/** The two ends of a straight line, or the four control points of a cubic Bézier curve. */
export type Segment = readonly Point[];
/** Segments that each start where the last one ends. Never empty. */
export type Contour = readonly Segment[];

export const isCurve = (segment: Segment): boolean => segment.length === 4;
export const endOf = (segment: Segment): Point => segment[segment.length - 1];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** From a point to the nearest point of the straight line between `from` and `to`. */
export function distanceToLine(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0;
  const t = Math.min(Math.max(along, 0), 1);
  return distance(point, { x: from.x + dx * t, y: from.y + dy * t });
}

export function pointOnCurve(curve: Segment, t: number): Point {
  const u = 1 - t;
  const a = u * u * u;
  const b = 3 * u * u * t;
  const c = 3 * u * t * t;
  const d = t * t * t;
  return {
    x: a * curve[0].x + b * curve[1].x + c * curve[2].x + d * curve[3].x,
    y: a * curve[0].y + b * curve[1].y + c * curve[2].y + d * curve[3].y,
  };
}

/** Visits a contour's corners in order, with `steps - 1` points between the ends of each curve. */
export function trace(contour: Contour, steps: number, visit: (point: Point) => void): void {
  visit(contour[0][0]);
  for (const segment of contour) {
    if (isCurve(segment)) {
      for (let step = 1; step < steps; step++) visit(pointOnCurve(segment, step / steps));
    }
    visit(endOf(segment));
  }
}

export function boundsOf(contours: readonly Contour[]): Bounds {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  const include = ({ x, y }: Point): void => {
    box.minX = Math.min(box.minX, x);
    box.minY = Math.min(box.minY, y);
    box.maxX = Math.max(box.maxX, x);
    box.maxY = Math.max(box.maxY, y);
  };
  for (const contour of contours) trace(contour, 32, include);
  return box;
}

export function longerSide({ minX, minY, maxX, maxY }: Bounds): number {
  return Math.max(maxX - minX, maxY - minY);
}

export function transformContours(contours: readonly Contour[], matrix: Matrix): Contour[] {
  const move = (point: Point): Point => applyToPoint(matrix, point);
  return contours.map((contour) => contour.map((segment) => segment.map(move)));
}

/** The nearest whole position. The nudge keeps rounding errors from splitting a point at a half. */
export function snap({ x, y }: Point): Point {
  return nearestPoint(x * (1 + 1e-9), y * (1 + 1e-9));
}
