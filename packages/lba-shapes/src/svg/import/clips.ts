import type { XmlElement } from '@x/core/xml';
import type { Point } from '../../shapes/model';
import { boundsOf, type Contour, distanceToLine, longerSide, trace } from './geometry';
import { type Budget, spend } from './limits';

/** A point this near an edge, as a share of the region's size, counts as inside. */
const SLACK = 0.01;

/** A few points from every part of the contours. */
export function samplePoints(contours: readonly Contour[], stepsPerCurve: number): Point[] {
  const points: Point[] = [];
  for (const contour of contours) trace(contour, stepsPerCurve, (point) => points.push(point));
  return points;
}

/** Whether every point is inside the closed contours, or on their edge. */
export function encloses(
  region: readonly Contour[],
  points: readonly Point[],
  budget: Budget,
  element: XmlElement,
): boolean {
  const slack = longerSide(boundsOf(region)) * SLACK;
  const rings = region.map((contour) => samplePoints([contour], 8));
  const edgeCount = rings.reduce((count, ring) => count + ring.length, 0);
  spend(budget, 'steps', points.length, element);
  return points.every((point) => {
    spend(budget, 'steps', edgeCount, element);
    let isInside = false;
    for (const ring of rings) {
      for (let index = 1; index < ring.length; index++) {
        if (distanceToLine(point, ring[index - 1], ring[index]) <= slack) return true;
        if (passesRightOf(point, ring[index - 1], ring[index])) isInside = !isInside;
      }
    }
    return isInside;
  });
}

function passesRightOf({ x, y }: Point, from: Point, to: Point): boolean {
  return from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
}
