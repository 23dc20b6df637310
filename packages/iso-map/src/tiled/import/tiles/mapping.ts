import { checkBoolean, readOptions } from '@x/core/internal';
import type { TerrainType } from '../../../map/model';
import { property, quote } from '../../document/properties';
import { TILED_LIMITS } from '../../limits';
import { chosenTerrain, namedTerrain } from './terrain-names';
import type { TiledTile } from './tilesets';

/**
 * A terrain by index or by name; `null` for a decoration, which leaves the ground as it is;
 * `'blocked'`; or an object that gives either answer or both.
 */
export type MappedTerrain =
  | number
  | string
  | null
  | { readonly terrain?: number | string | null; readonly blocked?: boolean };

/**
 * Says what tiles are. A record's keys are, from the strongest: a gid, `TILESET:ID`, a class or a
 * terrain's name in Tiled, `set:NAME` for a terrain set, `layer:NAME`, and `TILESET:*`.
 * A function is asked once for each tile of each layer. `undefined` leaves the tile to speak.
 */
export type TerrainMapping =
  | Readonly<Record<string, MappedTerrain | undefined>>
  | ((tile: TiledTile, layer: { readonly name: string }) => MappedTerrain | undefined);

/** What a mapping says. Either answer may be left open. */
interface Ruling {
  readonly terrain?: number | null;
  readonly blocked?: boolean;
}

export interface Mapper {
  ruleOnTile(tile: TiledTile, layer: string): Ruling;
  /** What the strongest of these keys say. */
  ruleOnKeys(keys: readonly string[]): Ruling;
  /** The same for a tile that the map may not use: it asks no function, and uses up no key. */
  peek(tile: TiledTile | string): Ruling;
  /** The keys that nothing has matched so far. */
  unusedKeys(): string[];
}

export function tileKey({ tileset, id, gid }: TiledTile): string {
  return tileset ? `${tileset}:${id}` : `${gid}`;
}

export function createMapper(mapping: TerrainMapping, types: readonly TerrainType[]): Mapper {
  const record = typeof mapping === 'function' ? {} : mapping;
  const unused = new Set(Object.keys(record));
  const inLowerCase = new Map([...unused].map((key) => [key.toLowerCase(), key]));

  const ruleOnKeys = (keys: readonly string[], isUse = true): Ruling => {
    let terrain: Ruling['terrain'];
    let blocked: Ruling['blocked'];
    for (const asked of keys) {
      const key = Object.hasOwn(record, asked) ? asked : inLowerCase.get(asked.toLowerCase());
      if (key === undefined) continue;
      if (isUse) unused.delete(key);
      const ruling = toRuling(`mapping[${quote(key)}]`, record[key], types);
      if (terrain === undefined) terrain = ruling.terrain;
      blocked ??= ruling.blocked;
    }
    return { terrain, blocked };
  };
  return {
    ruleOnKeys,
    ruleOnTile: (tile, layer) =>
      typeof mapping === 'function'
        ? toRuling(`mapping of gid ${tile.gid}`, mapping(tile, { name: layer }), types)
        : ruleOnKeys(inLowerCase.size ? keysOf(tile, layer) : []),
    peek: (tile) => ruleOnKeys(typeof tile === 'string' ? [tile] : keysOf(tile, ''), false),
    unusedKeys: () => [...unused],
  };
}

/** What the tile calls its terrain, in the order in which that counts. */
export function namesOf({ properties, className, terrainSets }: TiledTile): string[] {
  const names = [
    property(properties, 'terrain'),
    className,
    ...terrainSets.map(({ terrain }) => terrain),
  ];
  return names.filter(
    (name): name is string =>
      typeof name === 'string' && name !== '' && name.length <= TILED_LIMITS.nameLength,
  );
}

function keysOf(tile: TiledTile, layer: string): string[] {
  const { gid, id, tileset, className, terrainSets } = tile;
  const sets = terrainSets.map(({ set }) => `set:${set}`);
  return [
    `${gid}`,
    `${tileset}:${id}`,
    className,
    ...namesOf(tile),
    ...sets,
    `layer:${layer}`,
    `${tileset}:*`,
  ];
}

function toRuling(
  name: string,
  value: MappedTerrain | undefined,
  types: readonly TerrainType[],
): Ruling {
  // In a game with a terrain of that name, the word means the terrain.
  if (
    typeof value === 'string' &&
    /^blocked$/i.test(value) &&
    namedTerrain(value, types) === undefined
  )
    return { blocked: true };
  const { terrain, blocked } =
    typeof value === 'object' && value !== null
      ? readOptions(value, { terrain: undefined, blocked: undefined }, name)
      : { terrain: value, blocked: undefined };
  if (blocked !== undefined) checkBoolean(`${name}.blocked`, blocked);
  const isChosen = terrain !== undefined && terrain !== null;
  return { terrain: isChosen ? chosenTerrain(name, terrain, types) : terrain, blocked };
}
