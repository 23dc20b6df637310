import { spend } from '../../document/budget';
import type { FlatLayer } from '../../document/layers';
import { quote } from '../../document/properties';
import { GID_MASK } from '../../layer-data/gids';
import type { TiledSource } from '../source';
import { meaningOf, type TileUse } from '../tiles/meaning';
import { groundTerrain } from '../tiles/terrain-names';
import { NORTH_WEST, Weight } from '../tiles/terrain-sets';
import type { FoundTile } from '../tiles/tilesets';

export const BLOCKS = 1;
export const HAS_TERRAIN = 2;
const HAS_TILE = 4;

/** A tile of a layer, with what it does to a cell in the form that the inner loop takes. */
export interface Stamp {
  /** With the flips that it has in these cells. */
  readonly found: FoundTile;
  readonly use: TileUse;
  readonly flags: number;
  readonly terrain: number;
  /** Whether it gives its terrain only to a cell that has none yet. */
  readonly fills: boolean;
  /** What it is where its north-west corner is all that there is of a pond. */
  readonly speck?: Stamp;
}

export interface Stamps {
  /** By gid, with its flags. */
  readonly all: ReadonlyMap<number, Stamp>;
  readonly uses: readonly TileUse[];
  /** The cell is for errors. */
  readonly of: (gid: number, x: number, y: number) => Stamp;
}

export function createStamps(source: TiledSource, layer: FlatLayer): Stamps {
  const all = new Map<number, Stamp>();
  // An array is much the fastest for the small gids of real maps.
  const unflipped: Stamp[] = [];
  const uses: TileUse[] = [];
  const usesByKey = new Map<string, TileUse>();
  const ground = groundTerrain(source.types);

  /** A tile's flips share one use, unless they change its terrain. */
  function stampFor(found: FoundTile): Stamp {
    const key = `${found.tile.gid} ${found.tile.terrainSets.map(({ terrain }) => terrain)}`;
    let use = usesByKey.get(key);
    if (!use) {
      spend(source.budget, 'tilesInUse', 1);
      use = { found, layer, meaning: meaningOf(found, layer, source), count: 0, asGround: 0 };
      usesByKey.set(key, use);
      uses.push(use);
    }
    const { terrain, isUnknown: fills, blocks } = use.meaning;
    const flags = HAS_TILE | (terrain !== null || fills ? HAS_TERRAIN : 0) | (blocks ? BLOCKS : 0);
    return { found, use, flags, terrain: terrain ?? ground, fills };
  }

  function speckOf(found: FoundTile): Stamp | undefined {
    const isImpassable = (name?: string): boolean =>
      name !== undefined && source.weigh(name) === Weight.impassable;
    const marked = found.sets.find(({ marks }) => isImpassable(marks[NORTH_WEST]));
    if (!marked || found.tile.terrainSets.some(({ terrain }) => isImpassable(terrain))) return;
    const terrainSets = [{ set: marked.set, terrain: marked.marks[NORTH_WEST] as string }];
    return stampFor({ ...found, tile: { ...found.tile, terrainSets } });
  }

  function add(gid: number, x: number, y: number): Stamp {
    const path = `layer ${quote(layer.name)}, cell (${x}, ${y})`;
    const found = source.findTile(source.file.tilesets, gid, path);
    const stamp = { ...stampFor(found), speck: speckOf(found) };
    all.set(gid, stamp);
    if (gid <= GID_MASK) unflipped[gid] = stamp;
    return stamp;
  }
  return {
    all,
    uses,
    of: (gid, x, y) => (gid <= GID_MASK ? unflipped[gid] : all.get(gid)) ?? add(gid, x, y),
  };
}
