import { showArgument } from '@x/core/internal';
import { expectMap } from './arguments';
import type { Stretch } from './differences';
import { expectArray, expectInteger, expectText, refuseField } from './fields';
import { type IsoMap, MAX_GOLD, MAX_MAP_SIDE, type MapSize, type Tile } from './model';
import { CLOSED_STEPS_LIMIT, edgeBit } from './steps';
import { skipBelow } from './stripes';
import { checkTerrainTypes } from './terrain-table';
import { isOnMap } from './tiles';

/** Up to this many tiles are read sooner one by one than a scan by words is set up. */
const LONG_STRETCH = 256;

/** How a map came from a sound one: the stretches in which three of its grids differ. */
export interface MapEdit {
  readonly base: IsoMap;
  readonly terrain: readonly Stretch[];
  readonly blocked: readonly Stretch[];
  readonly closedSteps: readonly Stretch[];
}

/**
 * Throws a `FormatError` with the path of the first field that breaks the model's rules.
 * A chest or a building under water is allowed, as an edit can put it there.
 */
export function checkMap(map: IsoMap): void {
  checkShape(map);
  checkContents(map);
}

/** The first half of `checkMap`: the size, the terrain table, and the grids' kinds and lengths. */
export function checkShape(map: IsoMap): void {
  expectMap(map);
  const { width, height, terrainTypes, uplift, closedSteps } = map;
  checkSize(map);
  checkTerrainTypes(terrainTypes);
  expectGrid('terrain', map.terrain, 'Uint8Array', width * height);
  expectGrid('relief', map.relief, 'Int8Array', width * height);
  if (uplift !== undefined)
    expectGrid('uplift.levels', uplift?.levels, 'Int8Array', width * height);
  expectGrid('blocked', map.blocked, 'Uint8Array', width * height);
  if (closedSteps !== undefined)
    expectGrid('closedSteps', closedSteps, 'Uint8Array', width * height);
}

/** The second half. What an `edit` left as it was is not read again, unless the map's limits moved. */
export function checkContents(map: IsoMap, edit?: MapEdit): void {
  const { width, height, terrainTypes, castle, starts, strongholds } = map;
  const hasSameLimits =
    edit?.base.width === width &&
    edit.base.height === height &&
    edit.base.terrainTypes.length === terrainTypes.length;
  const known = hasSameLimits ? edit : undefined;
  const all = [{ start: 0, end: width * height }];
  expectBelow('terrain', map.terrain, terrainTypes.length, known?.terrain ?? all);
  expectBelow('blocked', map.blocked, 2, known?.blocked ?? all);
  if (map.closedSteps) checkClosedSteps(map, map.closedSteps, known?.closedSteps ?? all);
  if (map.solidLandmarks !== undefined && map.solidLandmarks !== true) {
    refuseField('bad-field', 'solidLandmarks', 'true or nothing', showArgument(map.solidLandmarks));
  }
  if (castle !== undefined) expectTile(map, 'castle', castle);
  if (starts !== undefined) {
    expectArray('starts', starts);
    for (const [i, start] of starts.entries()) expectTile(map, `starts[${i}]`, start);
  }
  if (!known || known.base.chests !== map.chests) checkChests(map);
  expectArray('strongholds', strongholds);
  for (const [i, stronghold] of strongholds.entries()) {
    expectTile(map, `strongholds[${i}]`, stronghold);
    expectInteger(`strongholds[${i}].size`, stronghold.size, 1, MAX_MAP_SIDE);
  }
  if (!known || known.base.buildings !== map.buildings || known.blocked.length) checkBuildings(map);
}

export function checkSize({ width, height }: MapSize): void {
  expectInteger('width', width, 1, MAX_MAP_SIDE);
  expectInteger('height', height, 1, MAX_MAP_SIDE);
}

export function expectGrid(path: string, grid: unknown, type: string, length: number): void {
  const array = grid as Uint8Array;
  const found = ArrayBuffer.isView(grid)
    ? `${array[Symbol.toStringTag]}(${array.length})`
    : typeof grid;
  if (found !== `${type}(${length})`) refuseField('bad-field', path, `${type}(${length})`, found);
}

/** Throws a `FormatError` unless this is what a gate may be open to. */
export function checkOpenTo(path: string, openTo: unknown): void {
  if (openTo === undefined || openTo === 'all') return;
  if (!Array.isArray(openTo)) {
    refuseField('bad-field', path, `a list of sides, or "all"`, showArgument(openTo));
  }
  for (const [i, side] of openTo.entries()) expectText(`${path}[${i}]`, side);
}

function checkClosedSteps(map: MapSize, grid: Uint8Array, where: readonly Stretch[]): void {
  const { width, height } = map;
  expectBelow('closedSteps', grid, CLOSED_STEPS_LIMIT, where);
  const expectOpen = (index: number, bit: number): void => {
    if (!(grid[index] & bit)) return;
    refuseField('out-of-range', `closedSteps[${index}]`, 'steps on the map', 'one that leaves it');
  };
  for (let x = 0; x < width; x++) {
    expectOpen(x, edgeBit(0, -1));
    expectOpen((height - 1) * width + x, edgeBit(0, 1));
  }
  for (let y = 0; y < height; y++) {
    expectOpen(y * width, edgeBit(-1, 0));
    expectOpen(y * width + width - 1, edgeBit(1, 0));
  }
}

function checkChests(map: IsoMap): void {
  expectArray('chests', map.chests);
  const taken = new Set<number>();
  for (const [i, chest] of map.chests.entries()) {
    expectTile(map, `chests[${i}]`, chest);
    expectInteger(`chests[${i}].gold`, chest.gold, 0, MAX_GOLD);
    if (taken.add(chest.y * map.width + chest.x).size <= i) {
      const found = `two on (${chest.x}, ${chest.y})`;
      refuseField('bad-field', `chests[${i}]`, 'one chest on a tile', found);
    }
  }
}

function checkBuildings(map: IsoMap): void {
  expectArray('buildings', map.buildings);
  if (!map.buildings.length) return;
  // Each footprint uses up its blocked tiles, so that an overlap shows too.
  const unclaimed = new Uint8Array(map.blocked);
  for (const [i, building] of map.buildings.entries()) {
    const path = `buildings[${i}]`;
    expectTile(map, path, building);
    const { kind, side, x, y, width, height } = building;
    expectText(`${path}.kind`, kind);
    if (side !== undefined) expectText(`${path}.side`, side);
    checkOpenTo(`${path}.openTo`, building.openTo);
    expectInteger(`${path}.width`, width, 1, map.width - x);
    expectInteger(`${path}.height`, height, 1, map.height - y);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const index = row * map.width + column;
        if (unclaimed[index]--) continue;
        const found = `(${column}, ${row}) ${map.blocked[index] ? 'under another' : 'open'}`;
        refuseField('bad-field', path, 'a blocked footprint of its own', found);
      }
    }
  }
}

function expectBelow(
  name: string,
  grid: Uint8Array,
  limit: number,
  where: readonly Stretch[],
): void {
  for (const { start, end } of where) {
    const isLong = end - start > LONG_STRETCH;
    const first = isLong ? start + skipBelow(grid.subarray(start, end), limit) : start;
    for (let i = first; i < end; i++) {
      if (grid[i] >= limit) expectInteger(`${name}[${i}]`, grid[i], 0, limit - 1);
    }
  }
}

function expectTile(map: IsoMap, path: string, tile: Tile): void {
  if (isOnMap(map, tile)) return;
  const expected = `a tile of the ${map.width} × ${map.height} map`;
  refuseField('out-of-range', path, expected, `(${tile?.x}, ${tile?.y})`);
}
