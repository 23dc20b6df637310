import { createHash } from 'node:crypto';
import {
  decodeShapes,
  encodeShapes,
  FormatError,
  readRessShapes,
  writeRessShapes,
} from '@x/lba-shapes';
import { decodeHqr, encodeHqr, readEntry, setEntry } from '@x/lba-shapes/hqr';
import { describe, expect, test } from 'vitest';
import { readData, readDataText } from './data';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

const hashes = (hqr) =>
  hqr.entries.map(
    (entry, slot) =>
      entry &&
      [undefined, ...entry.hidden.keys()].map((hidden) => sha256(readEntry(hqr, slot, { hidden }))),
  );

describe('the sample RESS.HQR', () => {
  const ress = readData('hqr/SAMPLE-RESS.HQR');
  const lsh = readData('hqr/sample.lsh');
  const shapes = JSON.parse(readDataText('hqr/sample.expected.json'));

  test('holds the expected shapes, as does its slot 46 alone', () => {
    expect(readRessShapes(ress).shapes).toEqual(shapes);
    expect(decodeShapes(lsh)).toEqual(shapes);
  });

  test('is written back byte for byte', () => {
    expect(sha256(encodeShapes(shapes))).toBe(sha256(lsh));
    expect(sha256(writeRessShapes(ress, shapes))).toBe(sha256(ress));
    expect(sha256(encodeHqr(decodeHqr(ress)))).toBe(sha256(ress));
  });

  test('keeps every other entry when a shape changes', () => {
    const [before, after] = [ress, writeRessShapes(ress, shapes.toReversed())].map(decodeHqr);
    expect(hashes(after).with(46, null)).toEqual(hashes(before).with(46, null));
    expect(after.entries[42]).toBe(after.entries[28]);
  });
});

describe("LBALab's archives", () => {
  const expected = Object.entries(JSON.parse(readDataText('hqr/lbalab/expected.json')));
  const good = expected.filter(([, slots]) => slots !== 'refused');

  test.each(good)('%s has the expected entries, and is written back as it was', (name, slots) => {
    const bytes = readData(`hqr/lbalab/${name}`);
    const hqr = decodeHqr(bytes);
    expect(hashes(hqr)).toEqual(slots);
    expect(sha256(encodeHqr(hqr))).toBe(sha256(bytes));
  });

  test.each(good)('%s packed again has the same entries, none larger', (name, slots) => {
    const original = decodeHqr(readData(`hqr/lbalab/${name}`));
    let hqr = original;
    for (const [slot, entry] of original.entries.entries()) {
      if (!entry) continue;
      hqr = setEntry(hqr, slot, readEntry(original, slot));
      expect(hqr.entries[slot].storedSize).toBeLessThanOrEqual(entry.storedSize);
    }
    expect(hashes(decodeHqr(encodeHqr(hqr)))).toEqual(slots);
  });

  test.each(expected.filter((it) => !good.includes(it)))('%s is refused', (name) => {
    expect(() => decodeHqr(readData(`hqr/lbalab/${name}`))).toThrow(FormatError);
  });
});
