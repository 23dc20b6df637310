import type { XmlElement } from '@x/core/xml';
import { compose, identity, type Matrix, translate } from 'transformation-matrix';
import type { Point } from '../../shapes/model';
import { encloses, samplePoints } from './clips';
import { badField, hrefOf, lookUp, type SvgDocument, tagOf, unsupported } from './document';
import { type Figure, readFigure } from './figure';
import { checkLimit, spend } from './limits';
import { OUTLINE_TAGS } from './outline';
import { isZero } from './paint';
import type { Scope, Walk } from './scope';
import { readRules, styleOf } from './style';
import { transformOf } from './transform';
import { noteUnconvertible, refuseUnconvertible, UNCONVERTIBLE } from './unconvertible';
import { parseLength } from './values';
import { cornersOf, enterViewport, type Viewport } from './viewport';

const GROUPS = new Set(['svg', 'g', 'a', 'switch']);

/** Everything that the document shows, in painting order. */
export function readFigures(document: SvgDocument, page: Viewport): Figure[] {
  const walk: Walk = { document, rules: readRules(document), page, unconvertible: new Map() };
  const figures: Figure[] = [];
  visit(walk, document.root, { style: {}, matrix: identity(), viewport: page, depth: 0 }, figures);
  refuseUnconvertible(walk);
  return figures;
}

/** Adds the figures of an element and its content to `out`. `user` is what referred to it. */
function visit(
  walk: Walk,
  element: XmlElement,
  outer: Scope,
  out: Figure[],
  user?: XmlElement,
): void {
  const { document } = walk;
  const tag = tagOf(document, element);
  spend(document.budget, 'elements', 1, element);
  checkLimit('depth', outer.depth + 1, element);
  const isGroup = GROUPS.has(tag) || (user && /^(?:symbol|clipPath|mask)$/.test(tag));
  if (!(isGroup || tag === 'use' || OUTLINE_TAGS.has(tag) || UNCONVERTIBLE.has(tag))) return;

  const style = styleOf(document, walk.rules, element, outer.style);
  if (style.display === 'none' || isZero(style.opacity)) return;
  const matrix = compose(outer.matrix, transformOf(element, style, outer.viewport));
  const scope: Scope = { ...outer, style, matrix, depth: outer.depth + 1 };
  const first = out.length;
  if (isGroup) visitGroup(walk, element, scope, out, user);
  else if (tag === 'use') visitUse(walk, element, scope, out);
  else if (style.visibility !== 'hidden' && style.visibility !== 'collapse') {
    if (OUTLINE_TAGS.has(tag)) out.push(...readFigure(walk, element, scope));
    else noteUnconvertible(walk, element);
  }
  for (const reference of [style['clip-path'], style.mask]) {
    if (out.length > first && reference && reference !== 'none') {
      checkClip(walk, element, reference, scope, out.slice(first));
    }
  }
}

function visitGroup(
  walk: Walk,
  group: XmlElement,
  outer: Scope,
  out: Figure[],
  user?: XmlElement,
): void {
  const { document } = walk;
  const tag = tagOf(document, group);
  let scope = tag === 'clipPath' ? { ...outer, inClip: true } : outer;
  if (tag === 'symbol' || (tag === 'svg' && outer.depth > 1)) {
    const { viewport, matrix } = enterViewport(group, outer.viewport, user);
    scope = { ...outer, viewport, matrix: compose(positioned(group, outer), matrix) };
  }
  for (const child of group.children) {
    // Illustrator puts its private copy of the drawing first in a switch, behind an extension.
    if (child.attributes.requiredExtensions === undefined) {
      visit(walk, child, scope, out);
      if (tag === 'switch' && !/^(?:title|desc|metadata)$/.test(tagOf(document, child))) return;
    } else spend(document.budget, 'elements', 1, child);
  }
}

function visitUse(walk: Walk, use: XmlElement, scope: Scope, out: Figure[]): void {
  const href = hrefOf(use) ?? '';
  const target = lookUp(walk.document, href);
  if (!target) throw badField(use, 'a reference to an element of this file', href);
  visit(walk, target, { ...scope, matrix: positioned(use, scope) }, out, use);
}

function positioned(element: XmlElement, { matrix, viewport }: Scope): Matrix {
  const x = parseLength(element, element.attributes.x, viewport.width) ?? 0;
  const y = parseLength(element, element.attributes.y, viewport.height) ?? 0;
  return compose(matrix, translate(x, y));
}

/**
 * Editors wrap frames and inside strokes in clips and masks that cut nothing, or only what is off
 * the page. Any other would change the outlines, so it is refused.
 */
function checkClip(
  walk: Walk,
  element: XmlElement,
  reference: string,
  scope: Scope,
  figures: readonly Figure[],
): void {
  const { document } = walk;
  const clip = lookUp(document, reference);
  if (!clip && reference.startsWith('url(#')) return;
  const regions: Figure[] = [];
  if (clip) visit(walk, clip, { ...scope, style: {}, inClip: false }, regions, element);

  const covers = ({ contours }: Figure, points: readonly Point[]): boolean =>
    encloses(contours, points, document.budget, element);
  const isHarmless = (region: Figure): boolean =>
    covers(region, cornersOf(walk.page)) ||
    covers(
      region,
      samplePoints(
        figures.flatMap(({ contours }) => contours),
        4,
      ),
    );
  if (regions.length === 0 || !regions.every(isHarmless)) {
    const what = `a clip path or mask that cuts into <${element.name}>`;
    throw unsupported(element, what, "Release it, or apply it with Inkscape's Intersection");
  }
}
