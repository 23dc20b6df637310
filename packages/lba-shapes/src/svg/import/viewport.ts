import type { XmlElement } from '@x/core/xml';
import { compose, identity, type Matrix, scale, translate } from 'transformation-matrix';
import type { Point } from '../../shapes/model';
import { badField } from './document';
import { parseLength, parseNumbers } from './values';

/** The box that percentages refer to, in the units of its content. */
export interface Viewport {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a browser gives an image that states no size. */
const DEFAULT_VIEWPORT: Viewport = { x: 0, y: 0, width: 300, height: 150 };

/**
 * The viewport inside an `<svg>` or a `<symbol>`, and the matrix from its units to its parent's.
 * A `<use>` that shows the element may set its size.
 */
export function enterViewport(
  element: XmlElement,
  outer: Viewport,
  use?: XmlElement,
): { viewport: Viewport; matrix: Matrix } {
  const [width, height] = (['width', 'height'] as const).map((side) => {
    const text = use?.attributes[side] ?? element.attributes[side];
    return parseLength(element, text, outer[side]) ?? outer[side];
  });
  const box = viewBoxOf(element);
  if (!box) return { viewport: { x: 0, y: 0, width, height }, matrix: identity() };

  const fit = element.attributes.preserveAspectRatio ?? '';
  let scaleX = width / box.width;
  let scaleY = height / box.height;
  if (!fit.includes('none')) {
    scaleY = (fit.includes('slice') ? Math.max : Math.min)(scaleX, scaleY);
    scaleX = scaleY;
  }
  const align = (axis: string): number =>
    fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5;
  const matrix = compose(
    translate(
      (width - box.width * scaleX) * align('x'),
      (height - box.height * scaleY) * align('Y'),
    ),
    scale(scaleX, scaleY),
    translate(-box.x, -box.y),
  );
  return { viewport: box, matrix };
}

/** The root's viewport. Its size on screen matters only where it stretches the drawing. */
export function enterPage(root: XmlElement): { viewport: Viewport; stretch: Matrix } {
  const box = viewBoxOf(root);
  if (box && !root.attributes.preserveAspectRatio?.includes('none')) {
    return { viewport: box, stretch: identity() };
  }
  const { viewport, matrix } = enterViewport(root, box ?? DEFAULT_VIEWPORT);
  return { viewport, stretch: matrix };
}

export function cornersOf({ x, y, width, height }: Viewport): Point[] {
  return [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
}

function viewBoxOf(element: XmlElement): Viewport | undefined {
  const text = element.attributes.viewBox;
  if (!text) return undefined;
  const numbers = parseNumbers(element, text);
  const [x, y, width, height] = numbers;
  if (numbers.length === 4 && width > 0 && height > 0) return { x, y, width, height };
  throw badField(element, 'a viewBox of four numbers with a positive size', text);
}
