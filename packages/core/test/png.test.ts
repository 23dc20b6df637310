import { createImage } from '@x/core';
import { encodePng } from '@x/core/png';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';

test('a PNG holds the pixels of the image', () => {
  const image = createImage(3, 2);
  image.data.set(image.data.map((_, i) => i * 11));
  const png = decode(encodePng(image), { checkCrc: true });
  expect(png).toMatchObject({ width: 3, height: 2, channels: 4 });
  expect([...png.data]).toEqual([...image.data]);
});

test('an image whose data does not match its size is refused', () => {
  expect(() => encodePng({ ...createImage(2, 2), width: 3 })).toThrow(/image\.data must hold 24/);
});

test.each([0, -1, 1.5, Number.NaN, 20000])('an image cannot be %d wide', (width) => {
  expect(() => createImage(width, 1)).toThrow(/width must be a whole number/);
});
