import { readOptions } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import type { Chest, IsoMap, Stronghold, Tile } from '../map/model';
import { tileIndex, tileUnder } from '../map/tiles';
import { canStart } from '../paths/places';
import { reaches, reachFrom } from '../paths/zones/reach';
import { findDoors, type Landmark } from './grounds';
import { shareOf } from './regions';
import { findLand, type WalkRules, walkerOn } from './walker';

export interface CutOffOptions extends WalkRules {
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
  const defaults = { from: map.castle, side: undefined, maxClimb: null, maxDrop: null };
  const { from, ...rules } = readOptions(options, defaults);
  if (from === undefined) throw new RangeError('from must be given, as the map has no castle');
  const start = tileUnder(map, from, 'from');
  const walker = walkerOn(map, rules);
  const reach = reachFrom(findLand(map, walker), findDoors(map, walker, start, 'out'));

  const startIndex = tileIndex(map, start);
  const isReached = (index: number): boolean =>
    index === startIndex ? canStart(walker, start.x, start.y) : reaches(reach, index);
  const isCutOff = (landmark: Landmark): boolean =>
    !isReached(tileIndex(map, landmark)) && !findDoors(map, walker, landmark, 'in').some(isReached);
  return {
    chests: map.chests.filter((chest) => !isReached(tileIndex(map, chest))),
    strongholds: map.strongholds.filter(isCutOff),
    ...(map.starts && { starts: map.starts.filter(({ x, y }) => isCutOff({ x, y })) }),
    reachableShare: shareOf(reach.regions, reach.includes),
  };
}
