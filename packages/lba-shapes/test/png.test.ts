import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { encodeShapes } from '@x/lba-shapes';
import { checkFit } from '@x/lba-shapes/catalog';
import { createEntry } from '@x/lba-shapes/hqr';
import { findPalette, imageFromPng, imageToPng, MAX_PNG_BYTES } from '@x/lba-shapes/png';
import { expect, test } from 'vitest';
import { noise, refusal, text, triangle, u32 } from './fixtures';

/** Index n is the grey n, but for 255, which is a second black. */
const palette = Uint8Array.from({ length: 768 }, (_, at) => Math.floor(at / 3) % 255);
const pixels = Uint8Array.from({ length: 256 * 256 }, (_, at) => at * 7 + (at >> 8));
const isSame = (a, b) => Buffer.from(a).equals(b);

function chunk(name, content) {
  const bytes = Buffer.concat([
    Buffer.alloc(4),
    Buffer.from(name),
    Buffer.from(content),
    Buffer.alloc(4),
  ]);
  bytes.writeUInt32BE(content.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG of 256 × 256, written from its specification. */
function pngOf(colorType, depth, samples, chunks = {}, interlace = 0) {
  const length = samples.length / 256;
  const rows = Buffer.alloc((length + 1) * 256);
  for (let y = 0; y < 256; y++)
    rows.set(samples.slice(y * length, (y + 1) * length), y * (length + 1) + 1);
  const IHDR = [0, 0, 1, 0, 0, 0, 1, 0, depth, colorType, 0, 0, interlace];
  const all = Object.entries({ IHDR, ...chunks, IDAT: deflateSync(rows), IEND: [] });
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...all.map((it) => chunk(...it)),
  ]);
}
const spread = (channels) => [...pixels].flatMap((index) => channels(index % 255));

test('an image is saved with its palette and indices, and both sizes come back exact', () => {
  const png = Buffer.from(imageToPng(pixels, palette));
  expect(isSame(png.subarray(png.indexOf('PLTE') + 4).subarray(0, 768), palette)).toBe(true);
  const rows = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  expect(isSame(rows.subarray(258, 514), pixels.subarray(256, 512))).toBe(true);
  for (const image of [pixels, Uint8Array.from({ length: 640 * 480 }, (_, at) => at / 5)]) {
    const back = imageFromPng(imageToPng(image, palette), palette);
    expect([isSame(back.pixels, image), back.approximated]).toEqual([true, 0]);
  }
});

test.each([
  [
    'grey',
    () =>
      pngOf(
        0,
        8,
        spread((grey) => grey),
      ),
  ],
  [
    'grey with alpha',
    () =>
      pngOf(
        4,
        8,
        spread((grey) => [grey, 255]),
      ),
  ],
  [
    'RGB',
    () =>
      pngOf(
        2,
        8,
        spread((grey) => [grey, grey, grey]),
      ),
  ],
  [
    '16-bit RGBA',
    () =>
      pngOf(
        6,
        16,
        spread((grey) => [...Array(6).fill(grey), 255, 255]),
      ),
  ],
  [
    'a reordered palette',
    () =>
      pngOf(
        3,
        8,
        pixels.map((it) => 255 - it),
        { PLTE: palette.toReversed() },
      ),
  ],
])('saved untouched as %s, it still comes back exact', (_, make) => {
  const back = imageFromPng(make(), palette, { replaced: pixels });
  expect([isSame(back.pixels, pixels), back.approximated]).toEqual([true, 0]);
});

test('a colour that the palette lacks becomes the nearest, and is counted', () => {
  const png = pngOf(3, 4, Array(128 * 256).fill(0x01), { PLTE: [9, 9, 9, 99, 100, 101] });
  const { pixels, approximated } = imageFromPng(png, palette);
  expect([...pixels.subarray(0, 3), approximated]).toEqual([9, 100, 9, 128 * 256]);
});

test.each([
  [
    'unsupported-content',
    () =>
      pngOf(
        4,
        8,
        spread((grey) => [grey, 9]),
      ),
  ],
  ['unsupported-content', () => pngOf(0, 8, pixels, { tRNS: [0, 7] })],
  ['unsupported-content', () => pngOf(0, 1, Array(32 * 256).fill(0), {}, 1)],
  ['wrong-type', () => imageToPng(new Uint8Array(640 * 480), palette)],
  ['bad-field', () => imageToPng(pixels, palette).subarray(0, -20)],
  ['bad-magic', () => pixels],
  ['too-large', () => pngOf(0, 8, new Uint8Array(MAX_PNG_BYTES))],
])('a picture is refused as %s (%#)', (code, make) => {
  expect(refusal(() => imageFromPng(make(), palette, { replaced: pixels })).code).toBe(code);
});

test("an image's palette is the next entry, its island's, the globe's, or the main one", () => {
  const colors = (value) => new Uint8Array(768).fill(value);
  const shading = Uint8Array.from([...u32(0, 44, ...Array(9).fill(0)), ...colors(3), ...noise(99)]);
  const files = { 0: colors(1), 5: colors(4), 9: colors(2), 29: shading };
  const entries = Array.from({ length: 49 }, (_, slot) =>
    files[slot] ? createEntry(files[slot]) : null,
  );
  const found = [6, 8, 13, 7, 14].map((slot) => findPalette({ entries }, slot));
  expect(found).toEqual([1, 2, 3, 4, 1].map(colors));
  expect(findPalette({ entries: [createEntry(pixels)] }, 0)).toBeNull();
});

test('only like fits in the place of like', () => {
  const png = imageToPng(pixels, palette);
  const wave = text('RIFF....WAVE');
  const lsh = (count) => encodeShapes(Array(count).fill(triangle));
  const fitting = [
    [palette, noise(768)],
    [lsh(2), lsh(3)],
    [noise(50), text('any text')],
    [png, palette],
  ];
  for (const [old, data] of fitting) checkFit(old, data);
  for (const [old, data] of [
    [palette, noise(769)],
    [palette, png.subarray(0, 768)],
    [pixels, new Uint8Array(640 * 480)],
    [lsh(2), noise(99)],
    [wave, text('Creative Voice File')],
    [noise(50), png],
    [text('some text'), text('<?xml version="1.0"?>\n<svg/>')],
  ]) {
    expect(refusal(() => checkFit(old, data)).code).toBe('wrong-type');
  }
  expect(refusal(() => checkFit(lsh(2), lsh(1))).code).toBe('too-few-shapes');
});
