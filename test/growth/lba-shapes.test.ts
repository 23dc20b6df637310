import { decodeShapes, encodeShapes } from '@x/lba-shapes';
import { listEntries } from '@x/lba-shapes/catalog';
import {
  compress,
  createEntry,
  decodeHqr,
  decompress,
  encodeHqr,
  setEntry,
} from '@x/lba-shapes/hqr';
import { applyMod, createMod, decodeMod, encodeMod, removeMod } from '@x/lba-shapes/mod';
import { shapeFromSvg, shapesToSvgSheet } from '@x/lba-shapes/svg';
import { test } from 'vitest';
import { expectGrowth } from './growth';

const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
const shape = { color: 1, points: listOf(9, (x) => ({ x, y: 0 })), lines: [[0, 8]] };
const shapes = (count) => listOf(count, () => shape);
const bytes = (length) => Uint8Array.from({ length }, (_, at) => (at * at) % 7);
const archive = (slots, salt = 0) => ({
  entries: listOf(slots, (slot) => createEntry(Uint8Array.of(slot, slot >> 8, salt))),
});
const mod = (slots) => createMod(archive(slots), archive(slots, 1));
const wave = (count) =>
  `<svg viewBox="0 0 ${count} ${count}"><path d="M0 9q.5 .01 1 0${'t1 0'.repeat(count * 2)}V${count}H0"/></svg>`;

const { Float64Array: RealFloat64Array } = globalThis;

/** The R-tree refuses the stand-in by which the bytes of this array are counted. */
function importSvg(...given) {
  Reflect.set(globalThis, 'Float64Array', RealFloat64Array);
  return shapeFromSvg(...given);
}

const calls = {
  encodeShapes: [encodeShapes, (size) => [shapes(size)]],
  decodeShapes: [decodeShapes, (size) => [encodeShapes(shapes(size))]],
  shapesToSvgSheet: [shapesToSvgSheet, (size) => [shapes(size)]],
  shapeFromSvg: [importSvg, (size) => [wave(size), { color: 1 }]],
  compress: [compress, (size) => [bytes(size * 200), 2]],
  decompress: [decompress, (size) => [compress(bytes(size * 200), 1), size * 200, 1]],
  encodeHqr: [encodeHqr, (size) => [archive(size)]],
  decodeHqr: [decodeHqr, (size) => [encodeHqr(archive(size))]],
  setEntry: [setEntry, (size) => [archive(size), 1, bytes(size)]],
  listEntries: [listEntries, (size) => [archive(size)]],
  createMod: [createMod, (size) => [archive(size), archive(size, 1)]],
  encodeMod: [encodeMod, (size) => [mod(size)]],
  decodeMod: [decodeMod, (size) => [encodeMod(mod(size))]],
  removeMod: [removeMod, (size) => [archive(size, 1), mod(size), archive(size)]],
  applyMod: [applyMod, (size) => [archive(size), mod(size)]],
};

test.each(Object.entries(calls))('%s grows in step with its input', (_, [call, makeArguments]) =>
  expectGrowth(
    (size) => {
      const given = makeArguments(size);
      return () => call(...given);
    },
    { sizes: [600, 4000] },
  ),
);
