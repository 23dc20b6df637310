import { readRessShapes, SHAPE_NAMES, writeRessShapes } from '@x/lba-shapes';
import { blankEntry, decodeHqr, encodeHqr, setEntry } from '@x/lba-shapes/hqr';
import { expect, test } from 'vitest';
import { noise, refusal, sampleRess, triangle } from './fixtures';

const ress = sampleRess();
const { shapes, palette } = readRessShapes(ress);

const storedRecords = (bytes) =>
  decodeHqr(bytes).entries.map(
    (it) => it && [it.method, it.source.slice(it.offset, it.offset + it.storedSize)],
  );

test('the sample has a palette, and a shape for each name', () => {
  expect(shapes).toHaveLength(SHAPE_NAMES.length);
  expect(palette).toHaveLength(768);
});

test('saving unchanged shapes gives a copy of the same bytes', () => {
  const saved = writeRessShapes(ress, structuredClone(shapes));
  expect(saved).toEqual(ress);
  expect(saved.buffer).not.toBe(ress.buffer);
});

test('saving an edit or an added shape changes only slot 46', () => {
  for (const edited of [shapes.with(4, triangle), [...shapes, triangle]]) {
    const saved = writeRessShapes(ress, edited);
    expect(readRessShapes(saved)).toEqual({ shapes: edited, palette });
    expect(storedRecords(saved).with(46, null)).toEqual(storedRecords(ress).with(46, null));
  }
});

test('saving fewer shapes is refused', () => {
  expect(refusal(() => writeRessShapes(ress, shapes.slice(1))).code).toBe('too-few-shapes');
});

test.each([
  ['too few slots', (hqr) => ({ entries: hqr.entries.slice(0, 46) })],
  ['no palette', (hqr) => setEntry(hqr, 0, noise(100))],
  ['a blank slot 46', (hqr) => blankEntry(hqr, 46)],
  ['other data in slot 46', (hqr) => setEntry(hqr, 46, noise(768))],
])("an archive with %s is said not to be LBA2's RESS.HQR", (_, change) => {
  const other = encodeHqr(change(decodeHqr(ress)));
  for (const call of [() => readRessShapes(other), () => writeRessShapes(other, shapes)]) {
    expect(refusal(call).message).toContain("not LBA2's RESS.HQR");
  }
});
