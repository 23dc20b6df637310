import * as lba from '@x/lba-shapes';
import { readEntry, setEntry } from '@x/lba-shapes/hqr';
import { shapeToSvg } from '@x/lba-shapes/svg';
import { expect, test } from 'vitest';

const shape = { color: 1, points: [{ x: 0, y: 0 }], lines: [] };
const palette = new Uint8Array(768);

test.each([
  ['shape', () => lba.recolorShape(undefined, 3)],
  ['shape', () => lba.scaleShape([shape], 2)],
  ['shape', () => lba.shapeBounds(undefined)],
  ['shape', () => shapeToSvg(undefined)],
  ['shapes[1]', () => lba.encodeShapes([shape, undefined])],
  ['point', () => lba.addPoint(shape, undefined)],
  ['to', () => lba.findLine(shape, 0, 1)],
  ['options', () => shapeToSvg(shape, palette)],
  ['options', () => lba.rasterizeShape(shape, palette)],
  ['hqr', () => readEntry(new Uint8Array(8), 0)],
  ['options', () => setEntry({ entries: [] }, 0, palette, 2)],
])('a bad %s is refused by name (case %#)', (name, call) => {
  expect(call).toThrow(`${name} must `);
});
