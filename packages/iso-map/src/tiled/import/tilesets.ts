import { FormatError } from '@x/core';
import { fileName } from '../document/external';
import type { Properties, Tileset, TilesetEntry } from '../document/model';

/** A tile of one of a map's tilesets. */
export interface TiledTile {
  /** Its number in this map, without the flags that flip it. */
  readonly gid: number;
  /** Its number in its tileset, as Tiled shows it. */
  readonly id: number;
  /** The name of its tileset. */
  readonly tileset: string;
  /** Its class, which was its type before Tiled 1.9, or `''`. */
  readonly className: string;
  readonly properties: Properties;
}

interface FoundTile extends TiledTile {
  /** Which point of an object's image its position gives. */
  readonly alignment: string;
}

export type FindTile = (entries: readonly TilesetEntry[], gid: number, path: string) => FoundTile;

/** Looks tiles up by gid. An external tileset is loaded only when one of its tiles is wanted. */
export function createTileFinder(load: (path: string) => Tileset | undefined): FindTile {
  const sortedEntries = memoize((entries: readonly TilesetEntry[]) =>
    entries.toSorted((a, b) => a.firstgid - b.firstgid),
  );
  const tilesById = memoize(({ tiles }: Tileset) => new Map(tiles.map((tile) => [tile.id, tile])));

  return (entries, gid, path) => {
    const entry = lastFrom(sortedEntries(entries), gid);
    if (!entry) {
      throw new FormatError('unmapped-tile', `No tileset holds the gid ${gid}`, { path });
    }
    const tileset = entry.source ? load(entry.source) : entry;
    if (!tileset) {
      const problem = `The map needs the external tileset ${entry.source}, which was not supplied`;
      throw new FormatError('missing-tileset', problem, { path });
    }
    const id = gid - entry.firstgid;
    const tile = tilesById(tileset).get(id);
    return {
      gid,
      id,
      tileset: tileset.name || fileName(entry.source),
      className: tile ? tile.class || tile.type : '',
      properties: tile?.properties ?? {},
      alignment: tileset.objectalignment,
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

function memoize<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}
