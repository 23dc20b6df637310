import { FormatError } from '@x/core';
import { expectMap } from './arguments';
import {
  type IsoMap,
  MAX_COST,
  MAX_GOLD,
  MAX_MAP_SIDE,
  MAX_TERRAIN_TYPES,
  type MapSize,
  MIN_COST,
  type TerrainType,
  type Tile,
} from './model';
import { isOnMap } from './tiles';

/**
 * Throws a `FormatError` with the path of the first field that breaks the model's rules.
 * A chest under water is allowed, as an edit can put it there.
 */
export function checkMap(map: IsoMap): void {
  expectMap(map);
  const { width, height, terrainTypes, castle, chests, strongholds } = map;
  checkSize(map);
  checkTerrainTypes(terrainTypes);
  expectGrid('terrain', map.terrain, 'Uint8Array', width * height);
  expectGrid('relief', map.relief, 'Int8Array', width * height);
  expectGrid('blocked', map.blocked, 'Uint8Array', width * height);
  expectBelow('terrain', map.terrain, terrainTypes.length);
  expectBelow('blocked', map.blocked, 2);
  if (castle !== undefined) expectTile(map, 'castle', castle);

  expectArray('chests', chests);
  const taken = new Set<number>();
  for (const [i, chest] of chests.entries()) {
    expectTile(map, `chests[${i}]`, chest);
    expectInteger(`chests[${i}].gold`, chest.gold, 0, MAX_GOLD);
    if (taken.add(chest.y * width + chest.x).size <= i) {
      refuse('bad-field', `chests[${i}]`, 'one chest on a tile', `two on (${chest.x}, ${chest.y})`);
    }
  }

  expectArray('strongholds', strongholds);
  for (const [i, stronghold] of strongholds.entries()) {
    expectTile(map, `strongholds[${i}]`, stronghold);
    expectInteger(`strongholds[${i}].size`, stronghold.size, 1, MAX_MAP_SIDE);
  }
}

/** Throws a `FormatError` with the path unless a map can carry this table. */
export function checkTerrainTypes(types: readonly TerrainType[]): void {
  expectArray('terrainTypes', types);
  expectInteger('terrainTypes.length', types.length, 1, MAX_TERRAIN_TYPES);
  for (const [i, type] of types.entries()) {
    const path = `terrainTypes[${i}]`;
    expectText(`${path}.name`, type?.name);
    const { cost, height, enemies } = type;
    if (cost !== null && !(Number.isFinite(cost) && cost >= MIN_COST && cost <= MAX_COST)) {
      refuse(
        'out-of-range',
        `${path}.cost`,
        `null or a number from ${MIN_COST} to ${MAX_COST}`,
        cost,
      );
    }
    if (!Number.isFinite(height)) refuse('out-of-range', `${path}.height`, 'a number', height);
    expectArray(`${path}.enemies`, enemies);
    for (const [j, enemy] of enemies.entries()) expectText(`${path}.enemies[${j}]`, enemy);
  }
}

export function checkSize({ width, height }: MapSize): void {
  expectInteger('width', width, 1, MAX_MAP_SIDE);
  expectInteger('height', height, 1, MAX_MAP_SIDE);
}

export function expectGrid(
  path: string,
  grid: Uint8Array | Int8Array | Int32Array,
  type: string,
  length: number,
): void {
  const found = ArrayBuffer.isView(grid)
    ? `${grid[Symbol.toStringTag]}(${grid.length})`
    : typeof grid;
  if (found !== `${type}(${length})`) refuse('bad-field', path, `${type}(${length})`, found);
}

function expectBelow(name: string, grid: Uint8Array, limit: number): void {
  for (let i = 0; i < grid.length; i++) {
    if (grid[i] >= limit) expectInteger(`${name}[${i}]`, grid[i], 0, limit - 1);
  }
}

function expectTile(map: IsoMap, path: string, tile: Tile): void {
  if (isOnMap(map, tile)) return;
  const expected = `a tile of the ${map.width} × ${map.height} map`;
  refuse('out-of-range', path, expected, `(${tile?.x}, ${tile?.y})`);
}

function expectInteger(path: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  refuse('out-of-range', path, `a whole number from ${min} to ${max}`, value);
}

function expectArray(path: string, value: unknown): void {
  if (!Array.isArray(value)) refuse('bad-field', path, 'an array', typeof value);
}

function expectText(path: string, value: unknown): void {
  if (typeof value !== 'string') refuse('bad-field', path, 'a string', typeof value);
}

function refuse(code: string, path: string, expected: string, found: unknown): never {
  throw new FormatError(code, `Expected ${expected}, found ${found}`, { path });
}
