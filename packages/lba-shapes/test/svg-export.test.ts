import { parseXml } from '@x/core/xml';
import { translateShape } from '@x/lba-shapes';
import { shapeFromSvg, shapesToSvgSheet, shapeToSvg } from '@x/lba-shapes/svg';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GREEN, linesOf, palette, RED, refusal } from './svg-fixtures';

const flag = {
  color: 255,
  points: [
    { x: 90, y: 20 },
    { x: 10, y: 10 },
    { x: 10, y: 40 },
    { x: 10, y: 70 },
  ],
  lines: [
    [1, 0],
    [0, 2],
    [2, 1],
    [3, 2],
  ],
};
const exported = shapeToSvg(flag, { palette });
const read = (text) => shapeFromSvg(text, { palette });
const append = (markup) => exported.replace('</svg>', `${markup}</svg>`);

// Few coordinates and points make duplicates of every kind likely.
const shapes = fc
  .tuple(fc.constantFrom(1, 200, 32767), fc.constantFrom(0, 1, 3, 20, 255))
  .chain(([reach, count]) => {
    const coordinate = fc.integer({ min: -reach - 1, max: reach });
    const end = fc.nat(Math.max(count - 1, 0));
    const point = fc.tuple(coordinate, coordinate).map(([x, y]) => ({ x, y }));
    return fc.record({
      color: fc.nat(255),
      points: fc.array(point, { minLength: count, maxLength: count }),
      lines: fc.array(fc.tuple(end, end), { maxLength: Math.min(count * 4, 255), size: 'max' }),
    });
  });

test('every legal shape comes back identical, with or without a palette or a spin', () => {
  const maybePalette = fc.constantFrom(palette, undefined);
  fc.assert(
    fc.property(
      shapes,
      maybePalette,
      maybePalette,
      fc.nat(1),
      (shape, out, back, turnsPerSecond) => {
        const text = shapeToSvg(shape, { palette: out, turnsPerSecond });
        expect(shapeFromSvg(text, { palette: back })).toEqual(shape);
      },
    ),
    { numRuns: 500 },
  );
});

test('lines are drawn in their order and colour, over a dark page', () => {
  const { attributes, children } = parseXml(exported);
  expect(attributes).toMatchObject({ viewBox: '-200 -200 400 400', stroke: '#ffffff' });
  expect(children[0].attributes).toMatchObject({ width: '400', fill: '#14161c' });
  expect(children[1].attributes.d).toBe('M10 10L90 20L10 40ZM10 70L10 40');
});

test('a spinning export turns anticlockwise on a page that holds every angle', () => {
  const corner = { color: 0, points: [{ x: 300, y: 400 }], lines: [[0, 0]] };
  const { attributes, children } = parseXml(shapeToSvg(corner, { turnsPerSecond: 2 }));
  expect(children[1].children[0].attributes).toMatchObject({ to: '-360', dur: '0.5s' });
  expect(Number.parseFloat(attributes.viewBox)).toBeLessThan(-500);
});

describe('an edited export', () => {
  test('takes its geometry from the path, and keeps its numbering when a node moves', () => {
    const moved = read(exported.replace('L90 20', 'L150.4 -30'));
    expect(moved).toEqual({ ...flag, points: flag.points.with(0, { x: 150, y: -30 }) });
  });

  test('splits a point when only one of its lines is moved', () => {
    const shape = read(exported.replace('M10 70L10 40', 'M10 70L0 50'));
    expect(linesOf(shape)).toEqual([...linesOf(flag).slice(0, 3), '10,70 0,50']);
  });

  test('draws the same whatever the numbers on its path say', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(300), { minLength: 7, maxLength: 9 }), (numbers) => {
        const text = exported.replace(/(numbers=")[^"]*/, `$1${numbers.join(' ')}`);
        expect(linesOf(read(text))).toEqual(linesOf(flag));
      }),
    );
  });

  test('keeps its origin and scale when its lines are moved off the page', () => {
    const text = exported.replace('<path', '<path transform="translate(500 -7)"');
    expect(read(text)).toEqual(translateShape(flag, 500, -7));
  });

  test('keeps its origin and scale when an editor keeps only ids and redefines the page', () => {
    const text = exported
      .replace(/ data-[\w-]+="[^"]*"/g, '')
      .replace('-200 -200 400 400', '0 0 100 100')
      .replace(/<(rect|path)/g, '<$1 transform="translate(50 50) scale(.25)"');
    expect(linesOf(read(text))).toEqual(linesOf(flag));
    expect(read(text).color).toBe(255);
  });

  test('needs no background', () => {
    expect(read(exported.replace(/<rect.*/, ''))).toEqual(flag);
  });

  test('has its origin in the middle of a resized page, if the background is gone', () => {
    // An editor moves the content along with the page's corner.
    const resized = exported
      .replace(/<rect.*/, '')
      .replace(/viewBox="[^"]*"/, 'viewBox="0 0 600 500"')
      .replaceAll('<path', '<path transform="translate(300 250)"');
    expect(read(resized)).toEqual(flag);
  });

  test('numbers new lines after the old, and joins them to old points', () => {
    const shape = read(append('<line x1="10" y1="70" x2="60" y2="70"/>'));
    expect(shape).toEqual({
      color: 255,
      points: [...flag.points, { x: 60, y: 70 }],
      lines: [...flag.lines, [3, 4]],
    });
  });

  test('gives a new curve the room that is left', () => {
    const { points, lines } = shapeFromSvg(append('<circle r="180"/>'), { detail: 16 });
    expect(points.slice(0, 4)).toEqual(flag.points);
    expect(lines.length).toBeGreaterThan(245);
    expect(lines.length).toBeLessThanOrEqual(255);
  });

  test('takes the nearest index once recoloured, and the color option before all', () => {
    const recoloured = exported.replaceAll('#ffffff', '#f01010');
    expect(read(recoloured)).toEqual({ ...flag, color: RED });
    expect(() => shapeFromSvg(recoloured)).toThrow(refusal('needs-color', /palette/));
    expect(shapeFromSvg(exported, { color: GREEN }).color).toBe(GREEN);
  });

  test('keeps its index when the same colour is spelt another way', () => {
    expect(read(exported.replace('<path', '<path style="stroke:white"')).color).toBe(255);
  });

  test('is refused when it leaves the range of coordinates', () => {
    expect(() => read(exported.replace('L90 20', 'L40000 20'))).toThrow(refusal('out-of-range'));
    expect(() => read(append('<circle r="40000"/>'))).toThrow(refusal('out-of-range'));
  });
});

describe('a sheet', () => {
  const labels = (text) =>
    parseXml(text)
      .children.slice(1)
      .map(({ children }) => children[1].text);

  test('labels each shape with its number, and its name where it has one', () => {
    const all = labels(shapesToSvgSheet(Array(12).fill(flag)));
    expect([all[0], all[2], all[11]]).toEqual(['0 star', '2 skull', '11']);
  });

  test('keeps names as text', () => {
    expect(labels(shapesToSvgSheet([flag], { names: ['<b>&'] }))).toEqual(['0 <b>&']);
  });

  test('wraps after the given number of columns, and may be empty', () => {
    const size = (shapes, columns) =>
      parseXml(shapesToSvgSheet(shapes, { columns })).attributes.viewBox;
    expect([size([flag, flag, flag], 2), size([])]).toEqual(['0 0 400 464', '0 0 200 232']);
  });
});

test('bad shapes and options are refused by name', () => {
  const broken = { ...flag, lines: [[0, 9]] };
  expect(() => shapeToSvg(broken)).toThrow(refusal('missing-point'));
  expect(() => shapesToSvgSheet([flag, broken])).toThrow(/shapes\[1\]/);
  expect(() => shapeToSvg(flag, { palette: palette.subarray(3) })).toThrow(/^palette/);
  expect(() => shapeToSvg(flag, { turnsPerSecond: Number.NaN })).toThrow(/^turnsPerSecond/);
  expect(() => shapesToSvgSheet([flag], { columns: 0 })).toThrow(/^columns/);
  expect(() => shapeFromSvg(exported, { color: 256 })).toThrow(/^color/);
  expect(() => shapeFromSvg(exported, { size: -1 })).toThrow(/^size/);
});
