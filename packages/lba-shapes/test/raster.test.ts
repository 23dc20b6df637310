import { poseAt, rasterizeShape } from '@x/lba-shapes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { triangle } from './fixtures';

const line = (x0, y0, x1, y1) => ({
  color: 1,
  points: [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ],
  lines: [[0, 1]],
});
const corner = { origin: { x: 0, y: 0 } };

const picture = ({ width, height, data }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (data[(y * width + x) * 4 + 3] ? '#' : '.')).join(''),
  );

/** The game's rules with no short cuts: whole-number arithmetic, and every pixel walked. */
function drawPlainly({ points }, { width, height, origin, angle, scale, zoom }) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f((angle * Math.PI) / 2048));
  const k = (BigInt(zoom) * 65536n + BigInt(scale) / 2n) / BigInt(scale);
  const pixel = (start, value) =>
    Number((BigInt(start) * 65536n + 32768n + BigInt(Math.round(value)) * k) / 65536n);
  const [at, end] = points.map(({ x, y }) => [
    pixel(origin.x, x * cos + y * sin),
    pixel(origin.y, y * cos - x * sin),
  ]);
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  const sides = [width, height];
  const beyond = (point, axis) => (point[axis] < 0 ? -1 : +(point[axis] >= sides[axis]));
  const turns = [0, 1].flatMap((axis) => [at, end].map((point) => [point, axis]));
  const nextTurn = () => turns.find(([point, axis]) => beyond(point, axis));
  for (let turn = nextTurn(); turn; turn = nextTurn()) {
    const [point, axis] = turn;
    if (beyond(at, axis) === beyond(end, axis)) return rows.map((row) => row.join(''));
    const edge = point[axis] < 0 ? 0 : sides[axis] - 1;
    const [run, rise] = [axis, 1 - axis].map((it) => end[it] - at[it]);
    point[1 - axis] -= Math.trunc(((point[axis] - edge) * rise) / run);
    point[axis] = edge;
  }
  const extents = [0, 1].map((axis) => Math.abs(end[axis] - at[axis]));
  const [long, short] = extents[0] >= extents[1] ? [0, 1] : [1, 0];
  let error = extents[long] >> 1;
  for (let left = extents[long]; left >= 0; left--) {
    rows[at[1]][at[0]] = '#';
    at[long] += Math.sign(end[long] - at[long]);
    error += extents[short];
    if (error >= extents[long]) {
      error -= extents[long];
      at[short] += Math.sign(end[short] - at[short]);
    }
  }
  return rows.map((row) => row.join(''));
}

test("a line's direction changes its pixels", () => {
  const options = { width: 5, height: 2, ...corner };
  expect(picture(rasterizeShape(line(0, 0, 4, 1), options))).toEqual(['##...', '..###']);
  expect(picture(rasterizeShape(line(4, 1, 0, 0), options))).toEqual(['###..', '...##']);
});

test('a line that leaves the image is drawn from where it meets the edge', () => {
  // At x = 0 it has come 3/7 of a pixel down, which truncates to none: the line is 0,0 to 4,1.
  const image = rasterizeShape(line(-4, 0, 4, 1), { width: 5, height: 2, ...corner });
  expect(picture(image)).toEqual(['##...', '..###']);
});

test("lines have the game's pixels in any pose, also where they leave the image", () => {
  const near = fc.integer({ min: -40, max: 40 });
  const options = fc.record({
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 40 }),
    origin: fc.record({ x: fc.integer({ min: -5, max: 30 }), y: fc.nat(30) }),
    angle: fc.nat(4095),
    scale: fc.integer({ min: 50, max: 400 }),
    zoom: fc.integer({ min: 50, max: 400 }),
  });
  fc.assert(
    fc.property(near, near, near, near, options, (x0, y0, x1, y1, pose) => {
      const shape = line(x0, y0, x1, y1);
      expect(picture(rasterizeShape(shape, pose))).toEqual(drawPlainly(shape, pose));
    }),
    { numRuns: 2000 },
  );
});

test('a line of billions of pixels is drawn where it crosses the image', () => {
  const options = { width: 3, height: 3, scale: 1, zoom: 1_000_000 };
  const image = rasterizeShape(line(-30000, -30000, 30000, 30000), options);
  expect(picture(image)).toEqual(['#..', '.#.', '..#']);
});

test('lines take their colour from the palette, over the background', () => {
  const palette = Uint8Array.from({ length: 768 }, (_, index) => index);
  const options = { width: 3, height: 1, palette, background: [9, 8, 7] };
  const { data } = rasterizeShape(line(0, 0, 0, 0), options);
  expect([...data]).toEqual([9, 8, 7, 255, 3, 4, 5, 255, 9, 8, 7, 255]);
});

test('a second shape is drawn over the first in `out`', () => {
  const out = rasterizeShape(line(0, 0, 1, 0), { width: 2, height: 2, ...corner });
  expect(rasterizeShape(line(0, 0, 0, 1), { out, ...corner })).toBe(out);
  expect(picture(out)).toEqual(['##', '#.']);
});

test.each([
  ['width', 0],
  ['scale', 0],
  ['zoom', 1.5],
  ['angle', Number.NaN],
  ['origin', { x: 0.5, y: 0 }],
  ['palette', new Uint8Array(3)],
  ['background', [0, 0, 256]],
])('a bad %s is named', (name, value) => {
  expect(() => rasterizeShape(triangle, { [name]: value })).toThrow(new RegExp(`^${name}`));
});

test('by default a pose turns once a second at scale 2500', () => {
  expect([0, 250, 1500].map((time) => poseAt(time))).toEqual([
    { angle: 0, scale: 2500 },
    { angle: 1024, scale: 2500 },
    { angle: 2048, scale: 2500 },
  ]);
  expect(poseAt(250, { turnsPerSecond: -1 }).angle).toBe(3072);
  expect(() => poseAt(-1)).toThrow(/^time must/);
});

test('the scale moves to its second value and stays there', () => {
  const options = { fromScale: 4000, toScale: 1000, duration: 300 };
  const scales = [0, 100, 300, 900].map((time) => poseAt(time, options).scale);
  expect(scales).toEqual([4000, 3000, 1000, 1000]);
});
