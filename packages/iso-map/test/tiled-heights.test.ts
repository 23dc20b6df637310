import { createMap, generateMap, heightAt } from '@x/iso-map';
import { exportHeights, importHeights } from '@x/iso-map/tiled';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';

const flat = createMap({ width: 2, height: 1 });
const png = (data, fields) =>
  encode({ width: 2, height: 1, data: Uint8Array.from(data), ...fields });

test("a generated map's heights come back exactly", () => {
  const map = generateMap({ seed: 3, width: 250, height: 250 });
  const level = {
    ...map,
    relief: map.relief.map((steps, i) => (map.terrain[i] === 3 ? steps : 0)),
  };
  expect(Buffer.from(importHeights(level, exportHeights(map).png).relief)).toEqual(
    Buffer.from(map.relief),
  );
});

test.each([
  ['grey', [0, 255], { channels: 1 }],
  ['RGBA', [0, 0, 0, 255, 255, 255, 255, 255], { channels: 4 }],
  ['one bit', [0b01000000], { channels: 1, depth: 1 }],
  [
    'a palette',
    [1, 0],
    {
      channels: 1,
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    },
  ],
])('a picture that an editor saved as %s gives the same heights', (_, data, fields) => {
  const map = importHeights(flat, png(data, fields), { low: -1, high: 3 });
  expect([0, 1].map((x) => heightAt(map, { x, y: 0 }))).toEqual([-1, 3]);
});

test.each([
  [png([0, 0, 0, 9, 0, 0], { channels: 3 }), /a colour.*pixel \(1, 0\)/],
  [png([0, 0, 0, 255], { channels: 2 }), /see-through.*pixel \(0, 0\)/],
  [png([0], { width: 1, channels: 1 }), /2 × 1 pixels, found 1 × 1/],
  [png([0, 0], { channels: 1 }).subarray(0, 40), /a whole PNG file/],
  [Uint8Array.of(1), /Expected a PNG file/],
])('picture %# is refused with its cause', (file, message) => {
  expect(() => importHeights(flat, file)).toThrow(message);
});

test('a range that would flatten a tile is refused', () => {
  expect(() => exportHeights(flat, { low: 1 })).toThrow(/\(0, 0\) is at 0/);
});
