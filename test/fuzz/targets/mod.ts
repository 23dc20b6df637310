import { deepStrictEqual } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { FormatError, readRessShapes, scaleShape, writeRessShapes } from '@x/lba-shapes';
import { decodeMetadata, listEntries, MAX_METADATA_BYTES } from '@x/lba-shapes/catalog';
import {
  blankEntry,
  createEntry,
  decodeHqr,
  encodeHqr,
  readEntry,
  setEntry,
} from '@x/lba-shapes/hqr';
import {
  applyMod,
  createMod,
  decodeMod,
  encodeMod,
  MOD_LIMITS,
  removeMod,
} from '@x/lba-shapes/mod';

const HEADER_BYTES = 16;
const ress = readFileSync(new URL('../../../docs/examples/RESS.HQR', import.meta.url));
const base = decodeHqr(ress);

/** Sets the header's size and checksum, so that a mutation reaches the reader behind them. */
function mend(bytes) {
  const file = Buffer.from(bytes);
  if (file.length < HEADER_BYTES) return file;
  file.writeUInt32LE(file.length - HEADER_BYTES, 8);
  file.writeUInt32LE(crc32(file.subarray(HEADER_BYTES)), 12);
  return file;
}

const fileOf = (entries) =>
  mend(
    Buffer.concat([Buffer.from('LBAMOD\x02'.padEnd(HEADER_BYTES, '\0')), encodeHqr({ entries })]),
  );

/** Uncompressed, a mutation changes one value and not the rest of the file. */
function uncompressed(file) {
  const body = decodeHqr(file.subarray(HEADER_BYTES));
  return fileOf(body.entries.map((_, slot) => createEntry(readEntry(body, slot), { method: 0 })));
}

function samples() {
  const { shapes, palette } = readRessShapes(ress);
  const reshaped = decodeHqr(
    writeRessShapes(ress, [...shapes.with(4, shapes[5]), scaleShape(shapes[1], 2)]),
  );
  const edited = setEntry(setEntry(blankEntry(base, 1), 0, palette.with(300, 1)), 49, palette);
  const files = [reshaped, edited].map((modded) =>
    encodeMod(createMod(base, modded, { name: 'Żar' })),
  );
  return [...files, ...files.map(uncompressed)];
}

/** A record that claims to unpack to `size` bytes. */
function claiming(size) {
  const source = new Uint8Array(size / 8);
  return { method: 2, size, storedSize: source.length, source, offset: 0, hidden: [] };
}

export default [
  {
    name: 'mod',
    samples,
    mend,
    read: (input) => decodeMod(Buffer.from(input)),
    check(mod) {
      deepStrictEqual(decodeMod(encodeMod(mod)), mod);
      try {
        const modded = decodeHqr(encodeHqr(applyMod(base, mod).hqr));
        decodeHqr(encodeHqr(removeMod(modded, mod, base)));
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
      }
    },
    pastLimits: {
      'the list of changes': () => fileOf([claiming(MOD_LIMITS.indexBytes + 8)]),
      'all parts together': () => fileOf(Array(99).fill(claiming(2 ** 23))),
    },
  },
  {
    name: 'HQR metadata',
    samples: () => [
      '{"description":"A","entries":[{"type":"palette","game":"BOTH","description":"Main"},null,{}]}',
    ],
    read: decodeMetadata,
    check: (metadata) =>
      deepStrictEqual(listEntries(base, { metadata }).length, base.entries.length),
    pastLimits: { bytes: () => ' '.repeat(MAX_METADATA_BYTES + 1) },
  },
];
