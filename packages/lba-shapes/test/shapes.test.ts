import {
  decodeShapes,
  encodeShapes,
  flipShape,
  recolorShape,
  rotateShape,
  scaleShape,
  shapeBounds,
  translateShape,
} from '@x/lba-shapes';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusal, triangle, u32 } from './fixtures';

const dash = {
  color: 15,
  points: [
    { x: -2, y: 1 },
    { x: 256, y: -32768 },
  ],
  lines: [[1, 0]],
};
const dashFile = () =>
  Uint8Array.of(...u32(8, 21), 15, 2, 0xfe, 0xff, 1, 0, 0, 1, 0, 0x80, 1, 1, 0);

const coordinate = fc.integer({ min: -32768, max: 32767 });
const anyShape = fc
  .array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 255, size: 'max' })
  .chain((points) => {
    const point = fc.nat(points.length - 1);
    return fc
      .tuple(fc.nat(255), fc.array(fc.tuple(point, point), { maxLength: 255, size: 'max' }))
      .map(([color, lines]) => ({ color, points: points.map(([x, y]) => ({ x, y })), lines }));
  });

describe('a shapes file', () => {
  test('has the documented layout', () => {
    expect(decodeShapes(dashFile())).toEqual([dash]);
    expect(encodeShapes([dash])).toEqual(dashFile());
  });

  test('gives back any shapes', () => {
    fc.assert(
      fc.property(fc.array(anyShape, { maxLength: 4 }), (shapes) => {
        expect(decodeShapes(encodeShapes(shapes))).toEqual(shapes);
      }),
    );
  });

  test('is read from a view at an odd offset, and from an ArrayBuffer', () => {
    expect(decodeShapes(Buffer.from([9, ...dashFile(), 9]).subarray(1, -1))).toEqual([dash]);
    expect(decodeShapes(dashFile().buffer)).toEqual([dash]);
  });

  test('is refused wherever it is cut', () => {
    for (let length = 0; length < dashFile().length; length++) {
      expect(refusal(() => decodeShapes(dashFile().slice(0, length))).code).toBe('truncated');
    }
  });

  test.each([
    ['a header size that is no multiple of 4', 0, 7, { code: 'bad-offset', offset: 0 }],
    ['a wrong end', 4, 20, { code: 'bad-offset', path: 'shapes[0]', offset: 4 }],
    ['a line to a missing point', 20, 2, { code: 'missing-point', path: 'shapes[0].lines[0]' }],
  ])('is refused with %s', (_, offset, value, error) => {
    expect(refusal(() => decodeShapes(dashFile().with(offset, value)))).toMatchObject(error);
  });

  test('is refused with bytes after its end', () => {
    expect(refusal(() => decodeShapes(Uint8Array.of(...dashFile(), 0))).code).toBe('bad-offset');
  });

  test('holds 4,096 shapes and no more', () => {
    const shapes = Array(4096).fill({ color: 0, points: [], lines: [] });
    expect(decodeShapes(encodeShapes(shapes))).toHaveLength(4096);
    expect(refusal(() => encodeShapes([...shapes, dash])).code).toBe('too-large');
    expect(refusal(() => decodeShapes(Uint8Array.from(u32(4098 * 4)))).code).toBe('too-large');
  });

  test.each([
    ['color', { color: 256 }],
    ['points[0].x', { points: [{ x: 32768, y: 0 }], lines: [] }],
    ['points[0].y', { points: [{ x: 0, y: 0.5 }], lines: [] }],
    ['points', { points: Array(256).fill({ x: 0, y: 0 }) }],
    ['lines', { lines: Array(256).fill([0, 1]) }],
    ['lines[0]', { lines: [[0, 2]] }],
    ['lines[0]', { lines: [[-1, 0]] }],
  ])('is not written with bad %s', (field, change) => {
    const error = refusal(() => encodeShapes([triangle, { ...dash, ...change }]));
    expect(error.path).toBe(`shapes[1].${field}`);
  });
});

describe('editing a shape', () => {
  const coordinates = ({ points }) => points.flatMap(({ x, y }) => [x, y]);

  test('finds its bounds', () => {
    expect(shapeBounds(triangle)).toEqual({ minX: -90, minY: -100, maxX: 90, maxY: 50 });
    expect(Object.values(shapeBounds({ color: 0, points: [], lines: [] }))).toEqual([0, 0, 0, 0]);
  });

  test('moves, flips and recolours it', () => {
    expect(coordinates(translateShape(triangle, 1, -2))).toEqual([1, -102, 91, 48, -89, 48]);
    expect(coordinates(flipShape(triangle, 'horizontal'))).toEqual([0, -100, -90, 50, 90, 50]);
    expect(coordinates(flipShape(triangle, 'vertical'))).toEqual([0, 100, 90, -50, -90, -50]);
    expect(recolorShape(triangle, 200)).toEqual({ ...triangle, color: 200 });
  });

  test('keeps it symmetric when scaling lands on halves', () => {
    expect(coordinates(scaleShape(triangle, 0.25))).toEqual([0, -25, 23, 13, -23, 13]);
  });

  test('turns the top to the left in a quarter turn', () => {
    expect(coordinates(rotateShape(triangle, 1024))).toEqual([-100, 0, 50, -90, 50, 90]);
  });

  test('refuses a result that a file cannot hold, and bad arguments', () => {
    expect(refusal(() => scaleShape(triangle, 1000)).code).toBe('out-of-range');
    expect(() => translateShape(triangle, 0.5, 0)).toThrow(/^dx must/);
    expect(() => scaleShape(triangle, Number.NaN)).toThrow(/^factor must/);
    expect(() => rotateShape(triangle, Infinity)).toThrow(/^angle must/);
    expect(() => flipShape(triangle, 'x')).toThrow(/^direction must/);
    expect(() => recolorShape(triangle, 256)).toThrow(/^color must/);
  });
});
