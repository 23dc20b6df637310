import type { DrawBetweenOptions, Point, Shape } from '@x/lba-shapes';

export type Mirror = NonNullable<DrawBetweenOptions['mirror']>;

type Reflection = (point: Point) => Point;

// Subtracting from 0 never gives −0.
const across: Reflection = ({ x, y }) => ({ x: 0 - x, y });
const down: Reflection = ({ x, y }) => ({ x, y: 0 - y });

export const REFLECTIONS: Record<Mirror, readonly Reflection[]> = {
  none: [],
  horizontal: [across],
  vertical: [down],
  both: [across, down, (point) => across(down(point))],
};

export function isAt(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The points that mirror this one, each with the reflection that leads to it. */
export function findTwins(shape: Shape, point: number, mirror: Mirror): Map<number, Reflection> {
  const { points, lines } = shape;
  const lineCount = (end: number): number => lines.filter((line) => line.includes(end)).length;
  const twins = new Map<number, Reflection>();
  for (const reflect of REFLECTIONS[mirror]) {
    const image = reflect(points[point]);
    // Twins meet on the axis, but so may a new point and a stranger. Their lines tell which.
    const isAlike = (other: number): boolean =>
      !isAt(image, points[point]) || lineCount(other) === lineCount(point);
    const twin = points.findIndex(
      (it, other) => other !== point && !twins.has(other) && isAt(it, image) && isAlike(other),
    );
    if (twin >= 0) twins.set(twin, reflect);
  }
  return twins;
}
