import { FormatError } from '@x/core';
import { type Budget, spend } from '../../document/budget';
import { fileName } from '../../document/external';
import type { Properties } from '../../document/properties';
import type { Tileset, TilesetEntry } from '../../document/tileset-model';
import { type Flips, flipsOf, GID_MASK } from '../../layer-data/gids';
import { memoize } from '../../memoize';
import {
  decideTerrain,
  flipMarks,
  type MarkedTile,
  readTerrainSets,
  type TerrainSetMember,
  type Weigh,
} from './terrain-sets';

/** A tile of one of a map's tilesets. */
export interface TiledTile {
  /** Its number in this map, without the flags that flip it. */
  readonly gid: number;
  /** Its number in its tileset, as Tiled shows it. */
  readonly id: number;
  /** The name of its tileset, or else of the tileset's file. */
  readonly tileset: string;
  /** Its class, which was its type before Tiled 1.9, or `''`. */
  readonly className: string;
  readonly properties: Properties;
  readonly terrainSets: readonly TerrainSetMember[];
}

export interface FoundTile {
  readonly tile: TiledTile;
  readonly tileset: Tileset;
  /** How the map lists its tileset. */
  readonly entry: TilesetEntry;
  /** What its tileset says of it, if anything. */
  readonly description?: Tileset['tiles'][number];
  readonly flips: Flips;
  /** As it is flipped. */
  readonly sets: readonly MarkedTile[];
  /** The size of its image, in pixels, or 0 if that is not known. */
  readonly width: number;
  readonly height: number;
  /** The path of its tileset, if that was not supplied. */
  readonly missing?: string;
}

/** The gid may have its flags. */
export type FindTile = (entries: readonly TilesetEntry[], gid: number, path: string) => FoundTile;

/** Looks tiles up by gid. An external tileset is loaded only when one of its tiles is wanted. */
export function createTileFinder(
  load: (path: string) => Tileset | undefined,
  weigh: Weigh,
  isDiamond: boolean,
  budget: Budget,
): FindTile {
  const sortedEntries = memoize((entries: readonly TilesetEntry[]) =>
    entries.toSorted((a, b) => a.firstgid - b.firstgid),
  );
  const indexOf = memoize((tileset: Tileset) => ({
    tiles: new Map(tileset.tiles.map((tile) => [tile.id, tile])),
    oldProperties: new Map(tileset.tileproperties.map(({ id, properties }) => [id, properties])),
    sets: readTerrainSets(tileset),
  }));

  return (entries, flagged, path) => {
    const gid = flagged & GID_MASK;
    const entry = lastFrom(sortedEntries(entries), gid);
    if (!entry) {
      throw new FormatError('unmapped-tile', `No tileset holds the gid ${gid}`, { path });
    }
    const loaded = entry.source ? load(entry.source) : entry;
    // The entry of a missing tileset stands in for it, as one that describes no tile.
    const tileset = loaded ?? entry;
    const id = gid - entry.firstgid;
    const index = indexOf(tileset);
    const own = index.tiles.get(id);
    const flips = flipsOf(flagged);
    const sets = (index.sets.get(id) ?? []).map(({ set, marks }) => ({
      set,
      marks: flipMarks(marks, flips, isDiamond),
    }));
    spend(budget, 'values', sets.length);
    return {
      tile: {
        gid,
        id,
        tileset: tileset.name || fileName(entry.source),
        className: own ? own.class || own.type : '',
        properties: index.oldProperties.get(id) ?? own?.properties ?? {},
        terrainSets: sets.flatMap(({ set, marks }) => {
          const terrain = decideTerrain(marks, weigh);
          return terrain === undefined ? [] : [{ set, terrain }];
        }),
      },
      tileset,
      entry,
      description: own,
      flips,
      sets,
      width: own?.width || own?.imagewidth || tileset.tilewidth,
      height: own?.height || own?.imageheight || tileset.tileheight,
      missing: loaded ? undefined : entry.source,
    };
  };
}

/** The last of the sorted tilesets that starts at or before the gid. */
function lastFrom(entries: readonly TilesetEntry[], gid: number): TilesetEntry | undefined {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].firstgid <= gid) low = middle + 1;
    else high = middle;
  }
  return entries[low - 1];
}
