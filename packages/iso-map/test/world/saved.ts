import { readFileSync } from 'node:fs';
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { createFog, FormatError, updateFog } from '@x/iso-map';

/** What `version-1.isomap` holds. */
export const savedMap = {
  width: 3,
  height: 3,
  terrain: Uint8Array.of(0, 1, 1, 1, 0, 0, 0, 0, 1),
  relief: Int8Array.of(-128, 127, 0, 127, -128, 5, 1, 2, 3),
  blocked: Uint8Array.of(0, 1, 0, 0, 0, 0, 0, 0, 1),
  terrainTypes: [
    { name: 'Łąka', cost: 0.1, height: -0.3, enemies: ['Żmija', '🐉'] },
    { name: 'Sea', cost: null, height: -1, enemies: [] },
  ],
  castle: { x: 1, y: 2 },
  chests: [{ x: 2, y: 1, gold: 4_000_000_000 }],
  strongholds: [{ x: 0, y: 2, size: 1 }],
  buildings: [],
};

/** What `version-1.isofog` holds. */
export const savedFog = [[{ x: 31, y: 0, radius: 2 }], [{ x: 33, y: 1, radius: 1 }]].reduce(
  (fog, sources) => updateFog(fog, sources),
  createFog({ width: 35, height: 2 }),
);

// The envelope by the format's description, on Node's own zlib and CRC-32.

export const bodyOf = (file) => inflateSync(file.subarray(18, -4));

/** The file with the right packed size and checksum. */
export function mend(bytes) {
  const file = Buffer.from(bytes);
  if (file.length < 22) return file;
  file.writeUInt32LE(file.length - 22, 14);
  file.writeUInt32LE(crc32(file.subarray(0, -4)), file.length - 4);
  return file;
}

/** A file with this one's magic number, version and size, but another body. */
export function withBody(file, body, declaredLength = body.length) {
  const result = Buffer.concat([file.subarray(0, 18), deflateSync(body), Buffer.alloc(4)]);
  result.writeUInt32LE(declaredLength, 10);
  return mend(result);
}

export const fixture = (name) => readFileSync(new URL(name, import.meta.url));

export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}
