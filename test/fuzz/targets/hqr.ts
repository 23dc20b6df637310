import { deepStrictEqual, equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { decodeShapes, encodeShapes, readRessShapes } from '@x/lba-shapes';
import { createEntry, decodeHqr, encodeHqr, readEntry, setEntry } from '@x/lba-shapes/hqr';

const ress = () => readFileSync(new URL('../../../docs/examples/RESS.HQR', import.meta.url));
const toBytes = (input) => (typeof input === 'string' ? Buffer.from(input) : input);

function smallArchive(method) {
  const data = Buffer.from(`${'ab'.repeat(20)}Twinsen and Zoe, Twinsen and the dino-fly`.repeat(3));
  const entry = createEntry(data, { method });
  const entries = [entry, null, createEntry(new Uint8Array(60), { method }), entry];
  return encodeHqr(setEntry({ entries }, 2, data.subarray(30), { hidden: 0 }));
}

/** Zeros, but for some u32 at the start. Ten zeros are an empty record. */
function zeros(length, ...words) {
  const bytes = new Uint8Array(length);
  new Uint32Array(bytes.buffer, 0, words.length).set(words);
  return bytes;
}

/** Sets the table's last offset to the file's size. */
function mend(bytes) {
  const file = Buffer.from(bytes);
  const tableSize = file.length >= 4 ? file.readUInt32LE(0) : 0;
  if (tableSize >= 8 && tableSize <= file.length) file.writeUInt32LE(file.length, tableSize - 4);
  return file;
}

export default [
  {
    name: 'shapes',
    samples: () =>
      [1, 3].map((count) => encodeShapes(readRessShapes(ress()).shapes.slice(0, count))),
    read: (input) => ({ bytes: toBytes(input), shapes: decodeShapes(toBytes(input)) }),
    check: ({ bytes, shapes }) => equal(Buffer.compare(encodeShapes(shapes), bytes), 0),
    pastLimits: { '4,096 shapes': () => zeros(100_000, 4098 * 4) },
  },
  {
    name: 'hqr',
    samples: () => [0, 1, 2].map(smallArchive),
    mend,
    read(input) {
      const hqr = decodeHqr(toBytes(input));
      const records = hqr.entries.flatMap((entry, slot) =>
        (entry ? [entry, ...entry.hidden] : []).map(({ size }, index) => ({
          size,
          data: readEntry(hqr, slot, { hidden: index ? index - 1 : undefined }),
        })),
      );
      return { bytes: toBytes(input), hqr, records };
    },
    check({ bytes, hqr, records }) {
      equal(Buffer.compare(encodeHqr(hqr), bytes), 0);
      for (const { size, data } of records) equal(data.length, size);
    },
    pastLimits: {
      '250,000 slots': () => zeros(100e6, 100e6),
      '250,000 records': () => zeros(100e6 + 8, 8, 100e6 + 8),
      '1 GiB in an entry': () => zeros(130e6 + 18, 8, 130e6 + 18, 2 ** 30 + 1, 130e6, 2),
      'a size that the stored bytes cannot produce': () => zeros(118, 8, 118, 2 ** 30, 100, 2),
    },
  },
  {
    name: 'ress',
    samples: () => [ress()],
    mend,
    read: (input) => readRessShapes(toBytes(input)),
    check({ shapes, palette }) {
      equal(palette.length, 768);
      deepStrictEqual(decodeShapes(encodeShapes(shapes)), shapes);
    },
    pastLimits: {},
  },
];
