import { checkBoolean, checkNumber, readOptions } from '@x/core/internal';
import { expectMap, expectTiles } from '../map/arguments';
import type { Chest, IsoMap, Tile } from '../map/model';
import { indexUnder } from '../map/tiles';
import { chestAt } from './place';

export interface CollectOptions {
  /**
   * Whether the side has researched Treasure Sense.
   * @defaultValue false
   */
  readonly treasureSense?: boolean;
  /**
   * What Treasure Sense adds, as a share of each chest's gold, rounded down.
   * @defaultValue 0.5
   */
  readonly treasureBonus?: number;
}

export const defaultCollectOptions: Required<CollectOptions> = {
  treasureSense: false,
  treasureBonus: 0.5,
};

/** What was picked up. */
export interface Haul {
  /** The map without the chests: the same map if there were none. */
  readonly map: IsoMap;
  /** Their gold, with any bonus. */
  readonly gold: number;
  /** The chests, in the order in which they were stepped on. */
  readonly chests: readonly Chest[];
}

/** Keeps a product such as 100 × 0.29, which comes out a hair under 29, from losing a coin. */
const HAIR = 1e-9;

/**
 * Picks up the chest on the tile, if there is one.
 * @example
 * ```ts
 * import { collectChest } from '@x/iso-map';
 *
 * const haul = collectChest(map, map.chests[0], { treasureSense: true });
 * console.log(haul.gold, haul.map.chests.length);
 * ```
 */
export function collectChest(map: IsoMap, tile: Tile, options?: CollectOptions): Haul {
  const chest = chestAt(map, tile);
  return haul(map, chest ? [chest] : [], options);
}

/** Picks up every chest on a walked path, such as the `tiles` of `findPath`. */
export function collectChestsAlong(
  map: IsoMap,
  tiles: Iterable<Tile>,
  options?: CollectOptions,
): Haul {
  expectMap(map);
  expectTiles(tiles);
  const byIndex = new Map(map.chests.map((chest) => [chest.y * map.width + chest.x, chest]));
  const found = new Set<Chest>();
  for (const tile of tiles) {
    const chest = byIndex.get(indexUnder(map, tile, 'each of tiles'));
    if (chest) found.add(chest);
  }
  return haul(map, [...found], options);
}

/** What a chest gives, with any bonus. */
export function goldOf({ gold }: Chest, options: Required<CollectOptions>): number {
  return options.treasureSense ? gold + Math.floor(gold * options.treasureBonus + HAIR) : gold;
}

/** The map without these chests: the same map if there are none. */
export function withoutChests(map: IsoMap, taken: ReadonlySet<Chest>): IsoMap {
  return taken.size ? { ...map, chests: map.chests.filter((it) => !taken.has(it)) } : map;
}

function haul(map: IsoMap, chests: readonly Chest[], options?: CollectOptions): Haul {
  const settings = readOptions(options, defaultCollectOptions);
  checkBoolean('treasureSense', settings.treasureSense);
  checkNumber('treasureBonus', settings.treasureBonus, 0);
  const gold = chests.reduce((sum, chest) => sum + goldOf(chest, settings), 0);
  return { map: withoutChests(map, new Set(chests)), gold, chests };
}
