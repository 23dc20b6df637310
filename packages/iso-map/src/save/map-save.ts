import {
  type ByteInput,
  createWriter,
  finishWriter,
  readBytes,
  readU8,
  type Writer,
  writeBytes,
  writeU8,
} from '@x/core';
import { checkMap } from '../map/check';
import { expectArray, expectInteger, sortFields } from '../map/fields';
import type { IsoMap, MapSize } from '../map/model';
import { withUplift } from '../map/relief';
import { withClosedSteps } from '../map/steps';
import { expectEnd, type SaveKind, seal, type Unsealed, unseal } from './envelope';
import { filterGrid, packBits, unfilterGrid, unpackBits } from './grids';
import { type Details, readVersion1Details } from './map-version-1';
import { MAX_JSON_BYTES, readJson, writeJson } from './parts';

/** The grids that a map may lack. */
enum Has {
  Uplift = 1,
  ClosedSteps = 2,
}

export const MAP_SAVE: SaveKind = {
  magic: 'ISOM',
  name: 'map',
  version: 3,
  // The flags with their two grids, and the JSON with its length.
  maxBody: (size) => gridBytes(size) + (1 + 2 * size.width * size.height) + (4 + MAX_JSON_BYTES),
};

/**
 * The whole map as a save file, with any JSON fields of the game's own. A map that breaks the
 * model's rules gets a `FormatError`.
 * @example
 * ```ts
 * import { decodeMap, encodeMap } from '@x/iso-map/save';
 *
 * const file = encodeMap(map); // for writeFile, a Blob or IndexedDB
 * const loaded = decodeMap(file);
 * ```
 */
export function encodeMap(map: IsoMap): Uint8Array<ArrayBuffer> {
  const body = startWithMap(map);
  return seal(MAP_SAVE, map, finishWriter(body));
}

/**
 * The map that `encodeMap` saved, in this release or an earlier one, or a `FormatError`.
 *
 * @example
 * ```ts
 * import { decodeMap, encodeMap } from '@x/iso-map/save';
 *
 * const loaded = decodeMap(encodeMap(map));
 * ```
 */
export function decodeMap(bytes: ByteInput): IsoMap {
  const file = unseal(MAP_SAVE, bytes);
  const map = readMap(file);
  expectEnd(file.body);
  return map;
}

/** A body that so far holds the map. */
export function startWithMap(map: IsoMap): Writer {
  checkMap(map);
  const { width, height, terrain, relief, blocked, uplift, closedSteps, ...details } = map;
  const body = createWriter(gridBytes(map) + 0x10000);
  writeBytes(body, filterGrid(terrain, width));
  writeBytes(body, filterGrid(relief, width, 1));
  writeBytes(body, packBits(blocked));
  writeU8(body, (uplift ? Has.Uplift : 0) | (closedSteps ? Has.ClosedSteps : 0), 'the flags');
  if (uplift) writeBytes(body, filterGrid(uplift.levels, width));
  if (closedSteps) writeBytes(body, closedSteps);
  writeJson(body, 'map', inFixedOrder(details));
  return body;
}

export function readMap({ width, height, version, body }: Unsealed): IsoMap {
  const area = width * height;
  const readSigned = (what: string, ...distances: number[]): Int8Array =>
    new Int8Array(unfilterGrid(readBytes(body, area, what), ...distances).buffer);
  const grids = {
    width,
    height,
    terrain: unfilterGrid(readBytes(body, area, 'the terrain'), width),
    relief: readSigned('the relief', width, 1),
    blocked: unpackBits(readBytes(body, Math.ceil(area / 8), 'the blocked tiles'), area),
  };
  const flags = version > 1 ? readU8(body, 'the flags') : 0;
  expectInteger('flags', flags, 0, Has.Uplift | Has.ClosedSteps);
  const ground = flags & Has.Uplift ? withUplift(grids, readSigned('the uplift', width)) : grids;
  const steps =
    flags & Has.ClosedSteps
      ? withClosedSteps({}, readBytes(body, area, 'the closed steps').slice())
      : {};
  const details = version > 1 ? readJson(body, 'map') : readVersion1Details(body);
  expectArray('terrainTypes', details.terrainTypes);
  const map = { ...details, ...ground, ...steps } as IsoMap;
  checkMap(map);
  return map;
}

/** Equal maps give equal bytes, however their fields came to be set. A game's own data keeps its order. */
function inFixedOrder(details: Details): object {
  const { terrainTypes, castle, starts, chests, strongholds, buildings } = details;
  return sortFields({
    ...details,
    terrainTypes: terrainTypes.map(sortFields),
    castle: castle && sortFields(castle),
    starts: starts?.map(sortFields),
    chests: chests.map(sortFields),
    strongholds: strongholds.map(sortFields),
    buildings: buildings.map(sortFields),
  });
}

function gridBytes({ width, height }: MapSize): number {
  return 2 * width * height + Math.ceil((width * height) / 8);
}
