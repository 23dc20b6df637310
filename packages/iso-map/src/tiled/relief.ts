import { toBase64 } from '@exodus/bytes/base64.js';
import { FormatError } from '@x/core';
import { zlibSync } from 'fflate';
import { type IsoMap, RELIEF_STEPS, type TerrainType, type Tile } from '../map/model';
import { MAX_RELIEF, MIN_RELIEF, upliftFor, withUplift } from '../map/relief';
import { type Properties, quote, writeProperty } from './document/properties';
import { decodeBase64 } from './layer-data/base64';
import { unpack } from './layer-data/gids';
import { copyOverlap } from './rects';

// Relief rides on a hidden rectangle that covers the map. Tiled moves objects when it resizes a map,
// so the relief stays with its tiles; as a tile layer it would double what an engine has to load.

export const RELIEF_CLASS = 'IsoMapRelief';

const bytesOf = (grid: Int8Array): Uint8Array =>
  new Uint8Array(grid.buffer, grid.byteOffset, grid.length);

/** `tileSide` is the length of a tile's side in the pixels that objects are measured in. */
export function writeRelief(map: IsoMap, tileSide: number): object {
  const { width, height, terrain, relief, uplift } = map;
  return {
    name: 'Relief',
    type: RELIEF_CLASS,
    x: 0,
    y: 0,
    width: width * tileSide,
    height: height * tileSide,
    rotation: 0,
    visible: false,
    properties: [
      writeProperty('columns', width),
      writeProperty('data', toBase64(bytesOf(relief))),
      ...(uplift ? [writeProperty('uplift', toBase64(bytesOf(uplift.levels)))] : []),
      // Relief is measured from a terrain's base, so it needs the terrain that was there.
      writeProperty('terrain', toBase64(zlibSync(terrain, { level: 1 }))),
    ],
  };
}

/** The grids that the relief objects of a map fill. */
export interface ReliefGrids {
  levels?: Int8Array;
  /** What each tile was when its relief was measured. */
  terrain?: Uint8Array;
}

/** Writes the land's relief and the other grids, with the object's first values at `corner`. */
export function readRelief(
  properties: Properties,
  corner: Tile,
  land: IsoMap,
  grids: ReliefGrids,
  path: string,
): void {
  const { columns, data, uplift, terrain } = properties;
  const copy = (bytes: Uint8Array, target: Uint8Array): void => {
    const width = typeof columns === 'number' ? columns : 0;
    if (!(Number.isInteger(width) && width > 0 && bytes.length % width === 0)) {
      const problem = `Expected rows of ${quote(columns)} relief values, found ${bytes.length} in all`;
      throw new FormatError('bad-field', problem, { path });
    }
    const from = { ...corner, width, height: bytes.length / width };
    copyOverlap(bytes, from, target, { x: 0, y: 0, width: land.width, height: land.height });
  };
  const relief = decodeBase64(data, path);
  copy(relief, bytesOf(land.relief));
  if (uplift !== undefined) {
    grids.levels ??= new Int8Array(land.relief.length);
    copy(decodeBase64(uplift, path), bytesOf(grids.levels));
  }
  if (terrain !== undefined) {
    grids.terrain ??= land.terrain.slice();
    copy(unpack(decodeBase64(terrain, path), 'zlib', relief.length, path), grids.terrain);
  }
}

/** The land with its uplift, and with the tiles that were painted over at their heights. */
export function finishRelief(land: IsoMap, { levels, terrain: before }: ReliefGrids): IsoMap {
  const { terrain, relief, terrainTypes } = land;
  for (let i = 0; before && i < terrain.length; i++) {
    if (before[i] === terrain[i] || before[i] >= terrainTypes.length) continue;
    const old = relief[i] + (levels?.[i] ?? 0) * RELIEF_STEPS;
    const steps = repaint(old, terrainTypes[before[i]], terrainTypes[terrain[i]]);
    const level = upliftFor(steps);
    relief[i] = steps - level * RELIEF_STEPS;
    if (level) levels ??= new Int8Array(relief.length);
    if (levels) levels[i] = level;
  }
  return levels ? withUplift(land, levels) : land;
}

/** Paint never digs. A tile keeps its height, or rises to the base of a higher terrain. */
function repaint(steps: number, was: TerrainType, now: TerrainType): number {
  if (now.cost === null) return steps;
  const kept =
    Math.round((was.height - now.height) * RELIEF_STEPS) + (was.cost === null ? 0 : steps);
  return Math.min(Math.max(kept, now.height > was.height ? 0 : MIN_RELIEF), MAX_RELIEF);
}
