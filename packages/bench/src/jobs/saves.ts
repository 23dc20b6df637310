import { type Fog, fogToPlanes } from '@x/iso-map';
import {
  decodeFog,
  decodeGame,
  decodeMap,
  encodeFog,
  encodeGame,
  encodeMap,
  type GameParts,
} from '@x/iso-map/save';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { type Contest, expectThat, type Facts, type Job } from '../harness/job';
import { patchJobs } from '../inputs/patch/jobs';
import { crowdOn } from '../inputs/world/crowds';
import { fogAfter, sightFrames } from '../inputs/world/sight';
import { areEqual, SIDES, sizeName, world } from '../inputs/world/worlds';

const JSON_SAVE = 'JSON and fflate 0.8.4';

type Grid = Uint8Array | Int8Array | Int32Array;

const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

/** The usual save of a web game. */
function saveJson(model: object): Uint8Array {
  const fields = Object.entries(model).map(([key, it]) => [
    key,
    ArrayBuffer.isView(it) ? Array.from(it as Grid) : it,
  ]);
  return gzipSync(strToU8(JSON.stringify(Object.fromEntries(fields))));
}

function jobsFor<Model extends object>(
  noun: string,
  input: string,
  make: () => Model,
  encode: (model: Model) => Uint8Array,
  decode: (bytes: Uint8Array) => Model,
  /** What a game would put in its JSON. Left out where that takes gigabytes. */
  plain?: (model: Model) => object,
): Job[] {
  const contest = (loads: boolean): Contest => {
    const model = make();
    const file = encode(model);
    const text = plain && saveJson(plain(model));
    const run = loads
      ? () => text && JSON.parse(strFromU8(gunzipSync(text)))
      : () => plain && saveJson(plain(model));
    const check = (): Facts => {
      expectThat(areEqual(encode(decode(file)), file), 'the file comes back');
      if (loads) return [];
      const ours = ['our file', kB(file.length)] as const;
      return text ? [ours, ["JSON's file", kB(text.length)]] : [ours];
    };
    const ours = loads ? () => decode(file) : () => encode(model);
    return { ours, rivals: plain ? [{ name: JSON_SAVE, run }] : [], check };
  };
  return [
    { name: `encode${noun}, ${input}`, setup: () => contest(false) },
    { name: `decode${noun}, ${input}`, setup: () => contest(true) },
  ];
}

const fog = (side: number): Fog =>
  fogAfter(side, sightFrames(side, Math.round((side * side) / 1000), 5));

function game(): GameParts {
  const { map, units } = crowdOn(world(1000), 1000, 500);
  return { map, fogs: { player: fog(1000) }, units: { walkers: units }, data: { gold: 120 } };
}

export default [
  ...SIDES.flatMap((side) =>
    jobsFor(
      'Map',
      sizeName(side),
      () => world(side),
      encodeMap,
      decodeMap,
      side > 1000 ? undefined : (map) => map,
    ),
  ),
  ...jobsFor('Fog', sizeName(1000), () => fog(1000), encodeFog, decodeFog, fogToPlanes),
  ...jobsFor(
    'Game',
    `${sizeName(1000)}, a fog and 1,000 walking units`,
    game,
    encodeGame,
    decodeGame,
  ),
  ...patchJobs,
] satisfies Job[];
