import { compress, createEntry, decompress } from '@x/lba-shapes/hqr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noise, refusal, repetitive, text } from './fixtures';
import { loadInPlace } from './game-loader';

/** Tries every length at every distance at every position. */
function smallestSize(data, method) {
  const bits = Array(data.length + 1).fill(0);
  for (let at = data.length - 1; at >= 0; at--) {
    bits[at] = 9 + bits[at + 1];
    for (let from = Math.max(0, at - 4096); from < at; from++) {
      for (let n = 1; n <= method + 16 && data[from + n - 1] === data[at + n - 1]; n++) {
        if (n > method) bits[at] = Math.min(bits[at], 17 + bits[at + n]);
      }
    }
  }
  return Math.ceil(bits[0] / 8);
}

const fewValues = fc
  .integer({ min: 1, max: 7 })
  .chain((most) => fc.uint8Array({ max: most, maxLength: 400, size: 'max' }));

describe.each([1, 2])('method %i', (method) => {
  function expectSmallest(data) {
    const packed = compress(data, method);
    expect(packed.length).toBe(smallestSize(data, method));
    expect(Buffer.compare(decompress(packed, data.length, method), data)).toBe(0);
  }

  test('packs as small as an exhaustive search, and unpacks again', () => {
    fc.assert(fc.property(fc.oneof(fewValues, repetitive(30)), expectSmallest), { numRuns: 2000 });
  });

  test('does so for data longer than its window', () => {
    fc.assert(fc.property(fc.noBias(repetitive(1500)), expectSmallest), { numRuns: 6 });
  });

  test('copies from 4,096 bytes back and no further', () => {
    for (const gap of [4096, 4097]) expectSmallest(Uint8Array.of(...noise(gap), ...noise(gap)));
  });

  test('unpacks a copy that overlaps itself', () => {
    const packed = Uint8Array.of(0b1011, 97, 98, 0x14, 0, 99);
    const expected = method === 1 ? 'ababababc' : 'ababababac';
    expect(decompress(packed, expected.length, method)).toEqual(text(expected));
  });

  test('refuses every cut of the stored bytes, and a size one too large', () => {
    const data = text('to be, or not to be, that is the question; '.repeat(8));
    const packed = compress(data, method);
    for (let length = 0; length < packed.length; length++) {
      const cut = packed.subarray(0, length);
      expect(refusal(() => decompress(cut, data.length, method)).code).toBe('bad-size');
    }
    expect(refusal(() => decompress(packed, data.length + 1, method)).code).toBe('bad-size');
  });

  test('refuses a copy that runs past the size', () => {
    expect(refusal(() => decompress(Uint8Array.of(1, 0, 15, 0), 9, method)).code).toBe('bad-size');
  });

  test.each([0, 100])('refuses a copy from before the start, with %i bytes to follow', (rest) => {
    const packed = Uint8Array.of(1, 97, 0x10, 0, ...new Uint8Array(rest));
    const error = refusal(() => decompress(packed, 4 + rest, method));
    expect(error).toMatchObject({ code: 'bad-copy', offset: 2 });
  });

  test('refuses a huge size from a few bytes', () => {
    expect(refusal(() => decompress(noise(50), 2 ** 32 - 1, method)).code).toBe('bad-size');
  });

  test('is used for an entry exactly when the game can unpack it in place', () => {
    const methods = new Set();
    for (let tail = 3900; tail < 4500; tail += 3) {
      const data = Uint8Array.of(...new Uint8Array(2000), ...noise(4500).subarray(0, tail));
      const loaded = loadInPlace(compress(data, method), data.length, method);
      const entry = createEntry(data, { method });
      expect(entry.method).toBe(typeof loaded === 'string' ? 0 : method);
      expect(Buffer.compare(loadInPlace(entry.source, entry.size, entry.method), data)).toBe(0);
      methods.add(entry.method);
    }
    expect(methods).toEqual(new Set([0, method]));
  });

  test('is not used for an entry that it makes no smaller', () => {
    for (const data of [text(''), text('aaaa'), noise(300)]) {
      expect(createEntry(data, { method })).toMatchObject({ method: 0, storedSize: data.length });
    }
  });
});

test('method 0 copies, and needs the exact size', () => {
  const data = Buffer.from('abc');
  expect(compress(data, 0).buffer).not.toBe(data.buffer);
  expect(decompress(data, 3, 0)).toEqual(text('abc'));
  expect(refusal(() => decompress(data, 2, 0)).code).toBe('bad-size');
});

test('stored bytes after the last token are ignored, as in the game', () => {
  expect(decompress(Uint8Array.of(1, 97, 0, 0), 1, 1)).toEqual(text('a'));
});

test('bad arguments are named', () => {
  expect(() => compress(text('a'), 3)).toThrow(/^method must/);
  expect(() => decompress(text('a'), -1, 1)).toThrow(/^size must/);
  expect(() => compress('text', 1)).toThrow(TypeError);
});
