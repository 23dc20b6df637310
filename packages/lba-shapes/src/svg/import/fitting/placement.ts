import { FormatError } from '@x/core';
import { compose, type Matrix, scale, translate } from 'transformation-matrix';
import { type Bounds, longerSide } from '../../../shapes/bounds';
import type { Stamp } from '../../stamp';
import { boundsOf, transformContours } from '../geometry';
import type { Figure, Outline } from '../picture';
import type { Viewport } from '../reading/viewport';

/**
 * An export's page is in the shape's units. An editor that resizes the page moves everything on
 * it, and then the background shows where the origin went. Without that, it is the page's middle.
 */
export function placeExport(
  outlines: readonly Outline[],
  { reach }: Stamp,
  { x, y, width, height }: Viewport,
  background?: Figure,
): readonly Outline[] {
  const isSamePage = [-x, -y, width / 2, height / 2].every((half) => Math.abs(half - reach) < 0.01);
  if (isSamePage) return outlines;
  if (!background) return transformed(outlines, translate(-x - width / 2, -y - height / 2));
  return transformed(outlines, centering(boundsOf(background.contours), reach * 2));
}

/** Centres a drawing on the origin, with `size` as its longer side. */
export function placeForeign(outlines: readonly Outline[], size: number): Outline[] {
  const shown = outlines.filter(({ paint }) => paint);
  if (shown.length === 0) {
    const problem =
      'Expected a path or shape with a visible stroke or fill on the page, found none';
    throw new FormatError('empty-drawing', problem);
  }
  return transformed(shown, centering(boundsOf(shown.flatMap(({ contours }) => contours)), size));
}

function centering(box: Bounds, size: number): Matrix {
  const factor = size / longerSide(box);
  return compose(
    scale(factor < 1e100 ? factor : 1),
    translate(-(box.minX + box.maxX) / 2, -(box.minY + box.maxY) / 2),
  );
}

function transformed(outlines: readonly Outline[], matrix: Matrix): Outline[] {
  return outlines.map((it) => ({ ...it, contours: transformContours(it.contours, matrix) }));
}
