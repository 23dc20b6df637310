import type { XmlElement } from '@x/core/xml';
import { SPARE_ATTRIBUTE } from '../stamp';
import { badField, lookUp, tagOf, unsupported } from './document';
import { type Contour, type Segment, transformContours } from './geometry';
import { spend } from './limits';
import { parseContours, pathDataOf } from './outline';
import { type Paint, paintOf } from './paint';
import type { Scope, Walk } from './scope';

/** One drawn element, in the units of the page. */
export interface Figure {
  readonly element: XmlElement;
  readonly contours: readonly Contour[];
  /** The stroke's, or else the fill's. Only clips and an export's spare points have none. */
  readonly paint?: Paint;
  readonly isStroked: boolean;
}

const MARKERS = ['marker', 'marker-start', 'marker-mid', 'marker-end'];
const FARTHEST = 1e15;

/** The figure that a path or basic shape draws, or none if nothing of it shows. */
export function readFigure(walk: Walk, element: XmlElement, scope: Scope): [Figure] | [] {
  const { document } = walk;
  const { style, inClip = false } = scope;
  const tag = tagOf(document, element);
  const isSpare = SPARE_ATTRIBUTE in element.attributes;
  const stroke = paintOf(walk, element, style, 'stroke');
  const fill = tag === 'line' ? undefined : paintOf(walk, element, style, 'fill');
  // Painting everything at once must not turn spare points into dots.
  const paint = isSpare ? undefined : (stroke ?? fill);
  if (paint === undefined && !inClip && !isSpare) return [];
  if (/path|line|poly/.test(tag) && MARKERS.some((name) => lookUp(document, style[name]))) {
    const what = `markers, such as arrowheads, on <${element.name}>`;
    throw unsupported(element, what, "Remove them, or use Inkscape's Stroke to Path");
  }

  const isStroked = stroke !== undefined;
  const data = pathDataOf(element, tag, style, scope.viewport);
  const own = parseContours(element, data, inClip || !isStroked);
  const contours = transformContours(own, scope.matrix);
  for (const contour of contours) {
    spend(document.budget, 'segments', contour.length, element);
    if (!contour.every(isWithinReach)) {
      throw badField(element, `coordinates within ±${FARTHEST} after transforms`, data);
    }
  }
  return contours.length ? [{ element, contours, paint, isStroked }] : [];
}

function isWithinReach(segment: Segment): boolean {
  return segment.every(({ x, y }) => Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST);
}
