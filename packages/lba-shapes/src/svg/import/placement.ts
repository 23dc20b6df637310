import { FormatError } from '@x/core';
import type { XmlElement } from '@x/core/xml';
import { compose, type Matrix, scale, translate } from 'transformation-matrix';
import type { Bounds } from '../../shapes/bounds';
import { parseStamp, STAMP_ATTRIBUTE, type Stamp } from '../stamp';
import { encloses } from './clips';
import type { SvgDocument } from './document';
import type { Figure } from './figure';
import { boundsOf, isCurve, longerSide, transformContours } from './geometry';
import { cornersOf, type Viewport } from './viewport';

export function stampOf({ attributes }: XmlElement): Stamp | undefined {
  return parseStamp(attributes[STAMP_ATTRIBUTE]) ?? parseStamp(attributes.id);
}

/**
 * The figures less the background: an export's own, or a rectangle that fills the page behind
 * figures of another colour, which is how Figma saves the colour of a frame.
 */
export function withoutBackground(
  document: SvgDocument,
  figures: readonly Figure[],
  page: Viewport,
): Figure[] {
  const fillsPage = ({ element, contours, isStroked }: Figure): boolean =>
    !isStroked &&
    contours.length === 1 &&
    contours[0].length === 4 &&
    !contours[0].some(isCurve) &&
    encloses(contours, cornersOf(page), document.budget, element);
  const drawn = figures.filter(({ element }) => !stampOf(element));
  const front = drawn.findIndex((figure) => !fillsPage(figure));
  if (front < 1) return drawn;
  return drawn.filter(({ paint }, index) => index >= front || paint === drawn[front].paint);
}

/**
 * An export's page is in the shape's units. An editor that resizes the page moves everything on
 * it, and then the background shows where the origin went.
 */
export function placeExport(
  figures: readonly Figure[],
  { reach }: Stamp,
  { x, y, width, height }: Viewport,
  background?: Figure,
): readonly Figure[] {
  const isSamePage = [-x, -y, width / 2, height / 2].every((half) => Math.abs(half - reach) < 0.01);
  if (isSamePage || !background) return figures;
  return transformed(figures, centring(boundsOf(background.contours), reach * 2));
}

/** Centres a drawing on the origin, with `size` as its longer side. */
export function placeForeign(figures: readonly Figure[], stretch: Matrix, size: number): Figure[] {
  const shown = transformed(
    figures.filter(({ paint }) => paint !== undefined),
    stretch,
  );
  if (shown.length === 0) {
    const problem = 'Expected a path or shape with a visible stroke or fill, found none';
    throw new FormatError('empty-drawing', problem);
  }
  return transformed(shown, centring(boundsOf(shown.flatMap(({ contours }) => contours)), size));
}

function centring(box: Bounds, size: number): Matrix {
  const factor = size / longerSide(box);
  return compose(
    scale(factor < 1e100 ? factor : 1),
    translate(-(box.minX + box.maxX) / 2, -(box.minY + box.maxY) / 2),
  );
}

function transformed(figures: readonly Figure[], matrix: Matrix): Figure[] {
  return figures.map((figure) => ({
    ...figure,
    contours: transformContours(figure.contours, matrix),
  }));
}
