import { FormatError } from '@x/core';
import type { TerrainType } from '../../map/model';
import { property, quote, toNumber } from '../document/properties';
import { findTerrain } from '../terrain-table';
import type { TiledTile } from './tilesets';

/** A terrain by index or by name, or `null` for a decoration, which leaves the ground as it is. */
export type MappedTerrain = number | string | null;

/**
 * Says which terrain a tile is: a record by gid, by `tileset:id` or by class, or a function.
 * Where it gives `undefined`, the tile's `terrain` property decides, and then its class.
 */
export type TerrainMapping =
  | Readonly<Record<string, MappedTerrain | undefined>>
  | ((tile: TiledTile) => MappedTerrain | undefined);

export interface TileMeaning {
  readonly terrain: number | null;
  readonly blocks: boolean;
}

/** What a tile does to its cell, or a `FormatError` if nothing says. */
export function meaningOf(
  tile: TiledTile,
  mapping: TerrainMapping,
  types: readonly TerrainType[],
  path: string,
): TileMeaning {
  const blocked = property(tile.properties, 'blocked');
  const blocks = blocked === true || blocked === 'true';
  const mapped = askMapping(mapping, tile);
  if (mapped === null) return { terrain: null, blocks };
  if (mapped !== undefined) {
    return { terrain: chosenTerrain(`mapping of gid ${tile.gid}`, mapped, types), blocks };
  }

  const own = property(tile.properties, 'terrain');
  // Our marker for blocked cells stays a marker, even in a game with a terrain of that name.
  if (own === undefined && blocks && tile.className === 'Blocked') return { terrain: null, blocks };
  const terrain = toTerrain(own ?? (tile.className || undefined), types);
  if (terrain >= 0) return { terrain, blocks };
  if (own === undefined && blocks) return { terrain: null, blocks };

  const has = own === undefined ? `class ${quote(tile.className)}` : `property ${quote(own)}`;
  const problem =
    `Unmapped tile: ${tile.id} of the tileset ${quote(tile.tileset)}, gid ${tile.gid}, is no terrain` +
    `${own === undefined && !tile.className ? '' : ` by its ${has}`}. ` +
    `Give it a class or a "terrain" property such as ${quote(types[0].name)}, or a mapping`;
  throw new FormatError('unmapped-tile', problem, { path });
}

/** A terrain that the caller named, or a `RangeError` that names the argument. */
export function chosenTerrain(name: string, value: unknown, types: readonly TerrainType[]): number {
  const terrain = toTerrain(value, types);
  if (terrain >= 0) return terrain;
  const expected = `a terrain's name or an index below ${types.length}`;
  throw new RangeError(`${name} must be ${expected}, but is ${quote(value)}`);
}

function askMapping(mapping: TerrainMapping, tile: TiledTile): MappedTerrain | undefined {
  const { gid, id, tileset, className, properties } = tile;
  if (typeof mapping === 'function') return mapping({ gid, id, tileset, className, properties });
  return [`${gid}`, `${tileset}:${id}`, className]
    .map((key) => (Object.hasOwn(mapping, key) ? mapping[key] : undefined))
    .find((terrain) => terrain !== undefined);
}

function toTerrain(value: unknown, types: readonly TerrainType[]): number {
  const named = typeof value === 'string' ? findTerrain(types, value) : -1;
  if (named >= 0) return named;
  const index = toNumber(value);
  return typeof index === 'number' && index in types ? index : -1;
}
