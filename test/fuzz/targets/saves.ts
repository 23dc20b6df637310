import { deepStrictEqual } from 'node:assert/strict';
import { createFog, createMap, generateMap, updateFog } from '@x/iso-map';
import { decodeFog, decodeMap, encodeFog, encodeMap } from '@x/iso-map/save';
import {
  bodyOf,
  mend,
  savedFog,
  savedMap,
  withBody,
} from '../../../packages/iso-map/test/world/saved';

const HEADER = 18;

function smallWorld() {
  const rules = { minSide: 1, townRadius: 1, chestCount: 4, strongholdCount: 1, strongholdSize: 1 };
  return generateMap({ seed: 1, width: 14, height: 9, featureSize: 16, ...rules });
}

function declaring(file, width, height) {
  const changed = Buffer.from(file);
  changed.writeUInt16LE(width, 6);
  changed.writeUInt16LE(height, 8);
  return mend(changed);
}

/** One target mutates whole files. The other mutates bodies and packs them, to get past zlib. */
function targetsFor(decode, encode, models) {
  const files = () => models().map(encode);
  const check = (model) => deepStrictEqual(decode(encode(model)), model);
  const pack = (bytes) => (bytes.length < HEADER ? bytes : withBody(bytes, bytes.subarray(HEADER)));
  const largest = () => declaring(files()[0], 4096, 4096);
  return [
    {
      name: decode.name,
      samples: files,
      mend,
      read: (input) => decode(Buffer.from(input)),
      check,
      pastLimits: {
        'sides of 4096': () => declaring(files()[0], 65_535, 65_535),
        'size of the body': () => withBody(largest(), new Uint8Array(40_000_000)),
        'expansion past the declared size': () =>
          withBody(largest(), new Uint8Array(100_000_000), 4_000_000),
      },
    },
    {
      name: `${decode.name}, its body`,
      samples: () => files().map((file) => Buffer.concat([file.subarray(0, HEADER), bodyOf(file)])),
      read: (input) => decode(pack(Buffer.from(input))),
      check,
      pastLimits: {},
    },
  ];
}

export default [
  ...targetsFor(decodeMap, encodeMap, () => [
    savedMap,
    smallWorld(),
    createMap({ width: 1, height: 1 }),
  ]),
  ...targetsFor(decodeFog, encodeFog, () => [
    savedFog,
    updateFog(createFog({ width: 64, height: 5 }), [{ x: 30, y: 2, radius: 9 }]),
  ]),
];
