import type { MapObject } from '../../document/object-model';
import { cornersOf, type Pair } from './grid';

/** A round shape is taken as a polygon with this many sides to each quarter turn. */
const QUARTER_SIDES = 8;

export type Shape = Pick<
  MapObject,
  'width' | 'height' | 'point' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'text'
>;

/** From the object's position, in its own pixels. */
export function outlineOf(shape: Shape): Pair[] {
  const { width = 0, height = 0 } = shape;
  const points = shape.polygon ?? shape.polyline;
  if (points?.length) return points.map(({ x, y }) => [x, y]);
  if (shape.point) return [[0, 0]];
  if (!shape.ellipse && !shape.capsule) return cornersOf({ x: 0, y: 0, width, height });

  // Both are a rectangle with rounded corners: an ellipse's meet, and a capsule's are circular.
  const half = [Math.abs(width) / 2, Math.abs(height) / 2];
  const radii = shape.ellipse ? half : half.map(() => Math.min(...half));
  const signs = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  return signs.flatMap(([right, down], quarter) =>
    Array.from({ length: QUARTER_SIDES + (shape.ellipse ? 0 : 1) }, (_, side): Pair => {
      const angle = (Math.PI / 2) * (quarter + side / QUARTER_SIDES);
      return [
        width / 2 + right * (half[0] - radii[0]) + radii[0] * Math.cos(angle),
        height / 2 + down * (half[1] - radii[1]) + radii[1] * Math.sin(angle),
      ];
    }),
  );
}
