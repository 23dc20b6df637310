import type { XmlElement } from '@x/core/xml';
import svgpath from 'svgpath';
import type { Point } from '../../shapes/model';
import { badField } from './document';
import type { Contour, Segment } from './geometry';
import { checkLimit, SVG_LIMITS } from './limits';
import type { Style } from './style';
import { NUMBER, parseLength, parseNumbers } from './values';
import type { Viewport } from './viewport';

export const OUTLINE_TAGS = new Set([
  'path',
  'line',
  'polyline',
  'polygon',
  'rect',
  'circle',
  'ellipse',
]);

const PATH_VALUE = new RegExp(`${NUMBER}|[a-z]`, 'gi');

/** The path data that draws the same as an element with one of the `OUTLINE_TAGS`. */
export function pathDataOf(element: XmlElement, tag: string, style: Style, box: Viewport): string {
  const { attributes } = element;
  if (tag === 'path') return attributes.d === 'none' ? '' : (attributes.d ?? '');
  if (tag.startsWith('poly')) return polylineData(element, tag === 'polygon');

  const length = (name: string, whole: number): number | undefined =>
    parseLength(element, style[name] ?? attributes[name], whole);
  const across = (name: string): number => length(name, box.width) ?? 0;
  const down = (name: string): number => length(name, box.height) ?? 0;
  if (tag === 'line') return `M${across('x1')} ${down('y1')}L${across('x2')} ${down('y2')}`;
  if (tag === 'circle') {
    const radius = length('r', Math.hypot(box.width, box.height) / Math.SQRT2) ?? 0;
    return ellipseData(across('cx'), down('cy'), radius, radius);
  }
  const rx = length('rx', box.width) ?? down('ry');
  const ry = length('ry', box.height) ?? rx;
  if (tag === 'ellipse') return ellipseData(across('cx'), down('cy'), rx, ry);
  const rect = { x: across('x'), y: down('y'), width: across('width'), height: down('height') };
  return rectData(rect, Math.min(rx, rect.width / 2), Math.min(ry, rect.height / 2));
}

function polylineData(element: XmlElement, isClosed: boolean): string {
  const text = element.attributes.points ?? '';
  checkPathSize(element, text);
  const numbers = parseNumbers(element, text);
  if (numbers.length % 2) throw badField(element, 'points as pairs of numbers', text);
  return numbers.length ? `M${numbers.join(' ')}${isClosed ? 'Z' : ''}` : '';
}

function ellipseData(x: number, y: number, rx: number, ry: number): string {
  if (!(rx > 0 && ry > 0)) return '';
  const arc = `A${rx} ${ry} 0 0 1 `;
  return `M${x + rx} ${y}${arc}${x} ${y + ry}${arc}${x - rx} ${y}${arc}${x} ${y - ry}${arc}${x + rx} ${y}`;
}

function rectData({ x, y, width, height }: Viewport, rx: number, ry: number): string {
  if (!(width > 0 && height > 0)) return '';
  const right = x + width;
  const bottom = y + height;
  if (!(rx > 0 && ry > 0)) return `M${x} ${y}H${right}V${bottom}H${x}Z`;
  const arc = `A${rx} ${ry} 0 0 1 `;
  const topHalf = `M${x} ${y + ry}${arc}${x + rx} ${y}H${right - rx}${arc}${right} ${y + ry}`;
  return `${topHalf}V${bottom - ry}${arc}${right - rx} ${bottom}H${x + rx}${arc}${x} ${bottom - ry}Z`;
}

/** Path data as lines and cubic curves. A fill closes every contour, with or without a `Z`. */
export function parseContours(element: XmlElement, data: string, closeAll: boolean): Contour[] {
  checkPathSize(element, data);
  const path = svgpath(data);
  if (path.err) throw badField(element, `path data (${path.err.replace('SvgPath: ', '')})`, data);

  const contours: Contour[] = [];
  let contour: Segment[] = [];
  let start: Point = { x: 0, y: 0 };
  let pen = start;
  const drawTo = (...points: Point[]): void => {
    if (contour.push([pen, ...points]) === 1) contours.push(contour);
    pen = points[points.length - 1];
  };
  const close = (): void => {
    if (pen.x !== start.x || pen.y !== start.y) drawTo(start);
  };
  for (const step of path.abs().unshort().unarc().segments) {
    const at = (index: number): Point => ({ x: Number(step[index]), y: Number(step[index + 1]) });
    if (step[0] === 'M') {
      if (closeAll) close();
      contour = [];
      start = at(1);
      pen = start;
    } else if (step[0] === 'L') drawTo(at(1));
    else if (step[0] === 'H') drawTo({ x: step[1], y: pen.y });
    else if (step[0] === 'V') drawTo({ x: pen.x, y: step[1] });
    else if (step[0] === 'C') drawTo(at(1), at(3), at(5));
    else if (step[0] === 'Q') drawTo(twoThirds(pen, at(1)), twoThirds(at(3), at(1)), at(3));
    else if (step[0] === 'Z') close();
    else throw badField(element, 'standard path commands', step[0]);
  }
  if (closeAll) close();
  return contours;
}

/** A cubic's control point for a quadratic's. */
function twoThirds(end: Point, control: Point): Point {
  return { x: (end.x + 2 * control.x) / 3, y: (end.y + 2 * control.y) / 3 };
}

function checkPathSize(element: XmlElement, data: string): void {
  if (data.length <= SVG_LIMITS.pathValues) return;
  const value = new RegExp(PATH_VALUE);
  for (let count = 1; value.test(data); count++) checkLimit('pathValues', count, element);
}
