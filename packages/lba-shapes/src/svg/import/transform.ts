import type { XmlElement } from '@x/core/xml';
import {
  compose,
  identity,
  type Matrix,
  rotateDEG,
  scale,
  skew,
  translate,
} from 'transformation-matrix';
import { badField, unsupported } from './document';
import type { Style } from './style';
import { parseLength, parseNumbers } from './values';
import type { Viewport } from './viewport';

/** The functions of the attribute and the CSS property, by name and number of arguments. */
const FUNCTIONS: Record<string, ((...values: number[]) => Matrix) | undefined> = {
  'matrix/6': (a, b, c, d, e, f) => ({ a, b, c, d, e, f }),
  'translate/1': translate,
  'translate/2': translate,
  'translatex/1': translate,
  'translatey/1': (y) => translate(0, y),
  'scale/1': scale,
  'scale/2': scale,
  'scalex/1': (x) => scale(x, 1),
  'scaley/1': (y) => scale(1, y),
  'rotate/1': rotateDEG,
  'rotate/3': rotateDEG,
  'skewx/1': (angle) => skew((angle * Math.PI) / 180, 0),
  'skewy/1': (angle) => skew(0, (angle * Math.PI) / 180),
};

const ORIGINS = new Map(
  Object.entries({ left: '0', top: '0', center: '50%', right: '100%', bottom: '100%' }),
);

/** The matrix from an element's units to its parent's. */
export function transformOf(element: XmlElement, style: Style, viewport: Viewport): Matrix {
  const text = style.transform?.trim();
  if (!text || text === 'none') return identity();
  if (style['transform-box'] && style['transform-box'] !== 'view-box') {
    throw unsupported(element, 'a transform-box', 'Use a plain transform instead');
  }
  const origin = originOf(element, style['transform-origin'] ?? '0 0', viewport);
  let matrix = translate(origin.x, origin.y);
  const call = /[\s,]*(\w+)\s*\(([^)]*)\)/y;
  while (call.lastIndex < text.length) {
    const [, name = '', list = ''] = call.exec(text) ?? [];
    const values = parseNumbers(element, list);
    const make = FUNCTIONS[`${name.toLowerCase()}/${values.length}`];
    if (!make) throw badField(element, 'a list of transforms', text);
    matrix = compose(matrix, make(...values));
  }
  return compose(matrix, translate(-origin.x, -origin.y));
}

function originOf(element: XmlElement, text: string, box: Viewport): { x: number; y: number } {
  const [first, second = 'center'] = text.trim().split(/\s+/, 2);
  const isYFirst = /top|bottom/.test(first) || /left|right/.test(second);
  const along = (word: string, whole: number): number =>
    parseLength(element, ORIGINS.get(word) ?? word, whole) ?? 0;
  return {
    x: along(isYFirst ? second : first, box.width),
    y: along(isYFirst ? first : second, box.height),
  };
}
