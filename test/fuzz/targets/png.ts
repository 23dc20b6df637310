import { deepStrictEqual } from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { imageFromPng, imageToPng, MAX_PNG_BYTES } from '@x/lba-shapes/png';

const palette = Uint8Array.from({ length: 768 }, (_, at) => at / 3);

/** Sets each chunk's checksum, so that a mutation reaches the reader behind it. */
function mend(bytes) {
  const file = Buffer.from(bytes);
  for (let at = 8; at + 12 <= file.length; ) {
    const end = at + 8 + file.readUInt32BE(at);
    if (end + 4 <= file.length) file.writeUInt32BE(crc32(file.subarray(at + 4, end)), end);
    at = end + 4;
  }
  return file;
}

export default [
  {
    name: 'PNG for an image entry',
    samples: () => [imageToPng(new Uint8Array(256 * 256).fill(7, 999), palette)],
    mend,
    read: (input) => imageFromPng(Buffer.from(input), palette),
    check: ({ pixels }) => deepStrictEqual(pixels.length, 256 * 256),
    pastLimits: { bytes: () => new Uint8Array(MAX_PNG_BYTES + 1) },
  },
];
