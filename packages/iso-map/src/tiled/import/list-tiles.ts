import type { TextInput } from '@x/core/text';
import type { TilePicture } from '../art/model';
import { pictureOf } from '../art/pictures';
import { stackLayers } from './layers/stack';
import type { ImportTiledOptions } from './options';
import { openSource } from './source';
import { tileKey } from './tiles/mapping';
import type { TiledTile } from './tiles/tilesets';

export interface TileInUse extends TiledTile {
  /** Names this tile alone in a `mapping`. */
  readonly key: string;
  /** The cells that it fills, over all layers. */
  readonly count: number;
  /** Where its picture is, or `null` if that is not known. */
  readonly picture: TilePicture | null;
  /** What it is in each layer that holds it, from the bottom up. */
  readonly layers: {
    readonly name: string;
    readonly count: number;
    /** The name of its terrain, or `null` if it has none of its own. */
    readonly terrain: string | null;
    /** Whether it blocks its cell, or has collision shapes. */
    readonly blocked: boolean;
  }[];
}

/**
 * The tiles in a map's tile layers, the commonest first, so that a tool can ask about them.
 * It takes the options of `importTiled`, and lists the tiles of a map that `strict` would refuse.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { listTiledTiles } from '@x/iso-map/tiled';
 *
 * for (const { key, count } of listTiledTiles(readFileSync('village.tmx'))) console.log(key, count);
 * ```
 */
export function listTiledTiles(input: TextInput, options?: ImportTiledOptions): TileInUse[] {
  const source = openSource(input, options);
  const tiles = new Map<number, TileInUse>();
  for (const { found, layer, meaning, count } of stackLayers(source).uses) {
    const { tile } = found;
    const { layers = [], count: before = 0 } = tiles.get(tile.gid) ?? {};
    const terrain = meaning.terrain === null ? null : source.types[meaning.terrain].name;
    layers.push({
      name: layer.name,
      count,
      terrain,
      blocked: meaning.blocks || meaning.shapes.length > 0,
    });
    const picture = pictureOf(found);
    tiles.set(tile.gid, { ...tile, key: tileKey(tile), count: before + count, layers, picture });
  }
  return [...tiles.values()].sort((a, b) => b.count - a.count || a.gid - b.gid);
}
