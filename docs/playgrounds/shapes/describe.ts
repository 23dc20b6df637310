import { rasterizeShape, readRessShapes, type Shape } from '@x/lba-shapes';
import type { Description } from '../shared/drafts/store';
import { labelOf, type ShapeFile } from './shape-files';
import { BACKDROP, zoomToFit } from './view';

const SIDE = 96;
const NAMED_CHANGES = 4;

/** The file in the list of drafts, with a picture of a changed shape: the shown one, if it is. */
export function describeFile(file: ShapeFile, shown: number): Description {
  const { name, shapes, palette, archive } = file;
  const original = archive && readRessShapes(archive.original).shapes;
  const changed = [...shapes.keys()].filter((i) => original && !isSame(shapes[i], original[i]));
  const shape = shapes[changed.includes(shown) ? shown : (changed[0] ?? shown)] ?? shapes[0];
  const names = changed.slice(0, NAMED_CHANGES).map(labelOf).join(', ');
  const size = { width: SIDE, height: SIDE, ...zoomToFit(shape, SIDE) };
  return {
    label: name,
    summary: names
      ? `Changed: ${names}${changed.length > NAMED_CHANGES ? '…' : ''}`
      : `${shapes.length} ${shapes.length === 1 ? 'shape' : 'shapes'}`,
    picture: rasterizeShape(shape, { palette, background: BACKDROP, ...size }),
  };
}

function isSame(a: Shape, b?: Shape): boolean {
  const parts = ({ color, points, lines }: Shape): string =>
    JSON.stringify([color, points.map(({ x, y }) => [x, y]), lines]);
  return b !== undefined && parts(a) === parts(b);
}
