import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rotateShape, shapeBounds, translateShape } from '@x/lba-shapes';
import { shapeFromSvg, shapeToSvg } from '@x/lba-shapes/svg';
import { afterAll, describe, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'inkscape-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Opens a file in Inkscape, runs the actions, and returns what it saves. */
function inkscape(svg, ...actions) {
  const [input, output] = ['in.svg', 'out.svg'].map((name) => join(folder, name));
  writeFileSync(input, svg);
  rmSync(output, { force: true });
  const all = [...actions, `export-filename:${output}`, 'export-do'].join(';');
  const env = { ...process.env, INKSCAPE_PROFILE_DIR: folder };
  execFileSync('inkscape', [`--actions=${all}`, input], { env, stdio: 'pipe' });
  return readFileSync(output, 'utf8');
}

// Every entry is white but for the red at 1, so only the export knows its index.
const palette = new Uint8Array(768).fill(255).fill(0, 4, 6);
const read = (svg) => shapeFromSvg(svg, { palette });

describe('an export', () => {
  // It has a spare point, a duplicate point, and a reversed, a repeated and a zero-length line.
  const points = [
    [120, 40],
    [-30, -90],
    [7, 7],
    [-30, 40],
    [-30, 40],
    [60, 100],
  ].map(([x, y]) => ({ x, y }));
  const shape = {
    color: 200,
    points,
    lines: [
      [1, 0],
      [0, 3],
      [3, 1],
      [5, 4],
      [0, 1],
      [5, 4],
      [5, 5],
    ],
  };
  const exported = shapeToSvg(shape, { palette });
  const drawing = 'select-by-selector:path';

  test.each([
    ['saved as Inkscape SVG', []],
    ['saved as plain SVG', ['export-plain-svg']],
    ['grouped', [drawing, 'selection-group']],
    ['left without its background', ['select-by-element:rect', 'delete']],
    ['given a page that fits its lines', [drawing, 'fit-canvas-to-selection']],
  ])('is the same shape when %s', (_, actions) => {
    const saved = inkscape(exported, ...actions);
    expect(saved).not.toBe(exported);
    expect(read(saved)).toEqual(shape);
  });

  test('is the same shape when it spins', () => {
    expect(read(inkscape(shapeToSvg(shape, { palette, turnsPerSecond: 1 })))).toEqual(shape);
  });

  test('keeps its origin, numbering and index when moved', () => {
    const saved = inkscape(exported, drawing, 'transform-translate:25,-10');
    expect(read(saved)).toEqual(translateShape(shape, 25, -10));
  });

  test('keeps its scale when turned', () => {
    const saved = read(inkscape(exported, drawing, 'transform-rotate:90'));
    const turned = rotateShape(shape, -1024);
    const [{ x, y }] = saved.points;
    expect(saved).toEqual(translateShape(turned, x - turned.points[0].x, y - turned.points[0].y));
  });

  test('takes the nearest index when recoloured', () => {
    const saved = inkscape(exported, drawing, 'object-set-property:stroke,#e01010');
    expect(read(saved)).toEqual({ ...shape, color: 1 });
  });
});

describe('a drawing on an A4 page', () => {
  const page = (
    body,
  ) => `<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297">
    <g transform="rotate(20) skewX(10)" style="fill:none;stroke:red">${body}</g></svg>`;

  test('reads the same after Inkscape has turned it into paths and applied its transforms', () => {
    const original = page(`<rect x="20" y="20" width="90" height="50" rx="12" ry="6"/>
      <ellipse cx="120" cy="90" rx="30" ry="18" transform="rotate(-15 100 100)"/>
      <path d="M30 100a25 15 30 1 0 40 10q20 30 40 5t30 10"/><polygon points="10,10 40,5 5,60"/>`);
    const saved = inkscape(original, 'select-by-element:g', 'object-to-path', 'selection-ungroup');
    expect(saved).not.toMatch(/<(rect|ellipse|g)\b/);
    const [ours, theirs] = [read(original), read(saved)];
    expect(theirs.color).toBe(1);
    for (const [side, value] of Object.entries(shapeBounds(ours))) {
      expect(Math.abs(shapeBounds(theirs)[side] - value)).toBeLessThanOrEqual(1);
    }
    for (const { x, y } of theirs.points) {
      const gaps = ours.points.map((point) => Math.hypot(point.x - x, point.y - y));
      expect(Math.min(...gaps)).toBeLessThan(8);
    }
  });

  test('is refused for its text until that is turned into paths', () => {
    const original = page('<text x="20" y="90" font-size="40">LBA</text>');
    expect(() => read(inkscape(original))).toThrow(/text \(<text>\)/);
    expect(read(inkscape(original, 'export-text-to-path')).lines.length).toBeGreaterThan(20);
  });
});
