import { checkInteger, FormatError, refuseArgument } from '@x/core';
import { checkMap } from './check';
import { type IsoMap, MAX_MAP_SIDE, type TerrainType } from './model';
import { defaultTerrainTypes } from './terrain';

export interface CreateMapOptions {
  /** From 1 to 4096. */
  readonly width: number;
  /** From 1 to 4096. */
  readonly height: number;
  /** One terrain for the whole map, or one a tile, row by row, which is copied. 0 by default. */
  readonly terrain?: number | ArrayLike<number>;
  /** `defaultTerrainTypes` by default. */
  readonly terrainTypes?: readonly TerrainType[];
}

/** A flat map with no castle, chests or strongholds. */
export function createMap(options: CreateMapOptions): IsoMap {
  if (!options) refuseArgument('options', '{ width, height }', options);
  const { width, height, terrain = 0, terrainTypes = defaultTerrainTypes } = options;
  checkInteger('width', width, 1, MAX_MAP_SIDE);
  checkInteger('height', height, 1, MAX_MAP_SIDE);
  if (!Array.isArray(terrainTypes)) refuseArgument('terrainTypes', 'an array', terrainTypes);
  const map: IsoMap = {
    width,
    height,
    terrain: toGrid(terrain, width * height, terrainTypes.length),
    relief: new Int8Array(width * height),
    blocked: new Uint8Array(width * height),
    terrainTypes,
    chests: [],
    strongholds: [],
  };
  try {
    checkMap(map);
  } catch (error) {
    throw error instanceof FormatError ? new RangeError(error.message) : error;
  }
  return map;
}

function toGrid(terrain: number | ArrayLike<number>, area: number, types: number): Uint8Array {
  const grid = new Uint8Array(area);
  if (typeof terrain === 'number') {
    checkInteger('terrain', terrain, 0, types - 1);
    return grid.fill(terrain);
  }
  if (typeof terrain !== 'object' || !terrain) {
    refuseArgument('terrain', 'an index into terrainTypes, or a grid of them', terrain);
  }
  if (terrain.length !== area) {
    throw new RangeError(`terrain must hold ${area} tiles, but holds ${terrain.length}`);
  }
  grid.set(terrain);
  for (let i = 0; i < area; i++) {
    if (grid[i] !== terrain[i]) checkInteger(`terrain[${i}]`, terrain[i], 0, types - 1);
  }
  return grid;
}
