import { readOptions } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import type { Chest, IsoMap, Stronghold, Tile, TileRect } from '../map/model';
import { terrainTypeAt } from '../map/queries';
import { clipRect, growRect, holdsTile, squareAround } from '../map/rect';
import { isOnMap, tileIndex, tileUnder } from '../map/tiles';
import { floodWithin } from './flood-within';
import { findWalkable, NO_REGION, regionAt, shareOf } from './regions';

export interface CutOffOptions {
  /**
   * Where walks start. Inside a footprint, they leave it by any side.
   * @defaultValue the castle
   */
  readonly from?: Tile;
}

/** What cannot be walked to. */
export interface CutOff {
  readonly chests: readonly Chest[];
  /** Those whose center could not be walked to even if their own footprint were open. */
  readonly strongholds: readonly Stronghold[];
  /** The sides' starts, in the same way, if the map has any. */
  readonly starts?: readonly Tile[];
  /** The share of the passable tiles that can be walked to, from 0 to 1. */
  readonly reachableShare: number;
}

/**
 * The chests and strongholds that cannot be walked to from the castle.
 * @example
 * ```ts
 * import { findCutOff, generateMap, paintTerrain, selectBrush, Terrain } from '@x/iso-map';
 *
 * const map = generateMap({ seed: 7 });
 * const flooded = paintTerrain(map, selectBrush(map, map.strongholds[0], 20), Terrain.Water);
 * console.log(findCutOff(flooded).strongholds.length); // 1
 * ```
 */
export function findCutOff(map: IsoMap, options?: CutOffOptions): CutOff {
  expectMap(map);
  const { from: position } = readOptions(options, { from: map.castle });
  if (position === undefined) throw new RangeError('from must be given, as the map has no castle');
  const from = tileUnder(map, position, 'from');
  const start = tileIndex(map, from);
  const land = findWalkable(map);
  const homes = new Set(waysOut(map, from, 1).map((index) => regionAt(land, index)));
  homes.delete(NO_REGION);

  const canStart = terrainTypeAt(map, from).cost !== null;
  const isReached = (index: number): boolean =>
    index === start ? canStart : homes.has(regionAt(land, index));
  const isCutOff = (center: Tile, size: number): boolean =>
    !isReached(tileIndex(map, center)) && !waysOut(map, center, size).some(isReached);
  return {
    chests: map.chests.filter((chest) => !isReached(tileIndex(map, chest))),
    strongholds: map.strongholds.filter((it) => isCutOff(it, it.size)),
    ...(map.starts && { starts: map.starts.filter((it) => isCutOff(it, 1)) }),
    reachableShare: shareOf(land, (region) => homes.has(region)),
  };
}

/** A landmark's own ground: its square, and whatever footprint covers its center. */
export function groundsOf(map: IsoMap, center: Tile, size: number): TileRect {
  const square = squareAround(center, size);
  const footprint = footprintAt(map, center);
  const x = Math.min(square.x, footprint.x);
  const y = Math.min(square.y, footprint.y);
  const width = Math.max(square.x + size, footprint.x + footprint.width) - x;
  const height = Math.max(square.y + size, footprint.y + footprint.height) - y;
  return { x, y, width, height };
}

/** A footprint that is only blocked, with no building, is measured across from the tile. */
function footprintAt(map: IsoMap, tile: Tile): TileRect {
  const isBlocked = (x: number, y: number): boolean =>
    isOnMap(map, { x, y }) && map.blocked[y * map.width + x] !== 0;
  if (!isBlocked(tile.x, tile.y)) return squareAround(tile, 1);
  const building = map.buildings.find((it) => holdsTile(it, tile));
  if (building) return building;
  const extent = (dx: number, dy: number): number => {
    let steps = 0;
    while (isBlocked(tile.x + dx * (steps + 1), tile.y + dy * (steps + 1))) steps++;
    return steps;
  };
  const [left, up] = [extent(-1, 0), extent(0, -1)];
  const [width, height] = [left + 1 + extent(1, 0), up + 1 + extent(0, 1)];
  return { x: tile.x - left, y: tile.y - up, width, height };
}

/** The tiles in and beside a landmark's grounds that its center leads to, through its own walls. */
export function waysOut(map: IsoMap, center: Tile, size: number): number[] {
  const grounds = groundsOf(map, center, size);
  const leadsOn = (x: number, y: number): boolean =>
    map.terrainTypes[map.terrain[y * map.width + x]].cost !== null &&
    (!map.blocked[y * map.width + x] || holdsTile(grounds, { x, y }));
  if (!leadsOn(center.x, center.y)) return [];
  return floodWithin(map, clipRect(map, growRect(grounds, 1)) as TileRect, center, leadsOn);
}
