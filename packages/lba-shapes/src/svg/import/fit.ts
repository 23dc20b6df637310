import { FormatError } from '@x/core';
import { SHAPE_LIMITS } from '../../shapes/model';
import type { Figure } from './figure';
import { flatten, pieceCount, type Run, toRuns } from './flatten';
import { boundsOf, type Contour, longerSide, snap } from './geometry';
import { type Mesh, weld } from './mesh';

// How far a line may stray from its curve, in a shape's units or as a share of the drawing's size.
const FINEST = 0.005;
const COARSEST_KEEPING_NODES = 1 / 400;
const COARSEST = 1 / 40;
const BISECTIONS = 10;
/** Pieces that coincide are merged, so more than a shape holds may fit, but hardly this many. */
const MOST_CUTS = 16 * SHAPE_LIMITS.lines;

/**
 * Adds figures to a mesh, with their curves as fine as a shape can hold. Corners always stay.
 * So do the nodes between smooth curves, unless they crowd out the rest.
 */
export function fitFigures(base: Mesh, figures: readonly Figure[]): Mesh {
  const contours = withoutCopies(figures.flatMap((figure) => figure.contours));
  const box = boundsOf(contours);
  if (contours.length)
    checkCoordinates(
      [
        { x: box.minX, y: box.minY },
        { x: box.maxX, y: box.maxY },
      ].map(snap),
    );
  checkCoordinates(base.points);

  const search = (joinSmooth: boolean, share: number): Mesh | undefined => {
    const paths = contours.map((contour) => toRuns(contour, joinSmooth));
    return finestMesh(base, paths, Math.max(longerSide(box) * share, FINEST));
  };
  const mesh = search(false, COARSEST_KEEPING_NODES) ?? search(true, COARSEST);
  if (mesh) return mesh;
  const count = contours.reduce((sum, { length }) => sum + length, base.lines.length);
  const expected = `a drawing that fits ${SHAPE_LIMITS.points} points and ${SHAPE_LIMITS.lines} lines`;
  const remedy = "Remove detail, or use Inkscape's Simplify";
  const problem = `Expected ${expected}, found ${count} lines and curves that do not. ${remedy}`;
  throw new FormatError('too-complex', problem);
}

function finestMesh(base: Mesh, paths: readonly Run[][], coarsest: number): Mesh | undefined {
  const runs = paths.flat();
  const meshAt = (tolerance: number): Mesh | undefined => {
    const cuts = runs.reduce((sum, run) => sum + pieceCount(run, tolerance) - 1, 0);
    if (cuts > MOST_CUTS) return undefined;
    return weld(
      base,
      paths.map((path) => flatten(path, tolerance)),
    );
  };
  const finest = meshAt(FINEST);
  if (finest) return finest;

  let best = meshAt(coarsest);
  let fits = coarsest;
  let overflows = FINEST;
  for (let step = 0; best && step < BISECTIONS; step++) {
    const tolerance = Math.sqrt(fits * overflows);
    const mesh = meshAt(tolerance);
    if (mesh) [best, fits] = [mesh, tolerance];
    else overflows = tolerance;
  }
  return best;
}

/** An outline drawn twice, say once filled and once stroked, must not count twice as cuts. */
function withoutCopies(contours: readonly Contour[]): Contour[] {
  const keyOf = (contour: Contour): string =>
    contour
      .map((segment) => segment.map(({ x, y }) => `${(x * 16) | 0} ${(y * 16) | 0}`))
      .join(';');
  return [...new Map(contours.map((contour) => [keyOf(contour), contour])).values()];
}

function checkCoordinates(points: Mesh['points']): void {
  const { minCoordinate: min, maxCoordinate: max } = SHAPE_LIMITS;
  for (const { x, y } of points) {
    if (!(Math.min(x, y) >= min && Math.max(x, y) <= max)) {
      const problem = `Expected coordinates from ${min} to ${max}, but the drawing reaches ${x}, ${y}`;
      throw new FormatError('out-of-range', problem);
    }
  }
}
