import { type IsoMap, selectRect, structureAt, type Tile, type TileRect } from '@x/iso-map';
import { createKingdom, type Kingdom } from '../game/kingdom';
import { importSource, type TiledSource } from './source';

/**
 * The kingdom on its Tiled map as that reads now. It is a three-way merge: what the player has
 * built, painted or taken stays so, and the rest follows the new reading.
 */
export function reimport(kingdom: Kingdom, before: TiledSource, after: TiledSource): Kingdom {
  const [base, fresh] = [before, after].map((it) => createKingdom(importSource(it).map).map);
  const { map } = kingdom;
  const isFree = (tile: Tile): boolean => !structureAt(map, tile);

  function mergeGrid<Key extends 'terrain' | 'relief' | 'blocked' | 'closedSteps'>(key: Key) {
    const grid = map[key] ?? new Uint8Array(map.terrain.length);
    return grid.map((mine, i) => {
      const [old, now] = [base[key]?.[i] ?? 0, fresh[key]?.[i] ?? 0];
      const follows = now !== old && mine === old;
      return follows && isFree({ x: i % map.width, y: Math.floor(i / map.width) }) ? now : mine;
    }) as NonNullable<IsoMap[Key]>;
  }

  /** A template that is opened late brings its objects. */
  function mergeList<Thing extends Tile & Partial<TileRect>>(
    read: (map: IsoMap) => readonly Thing[],
  ) {
    const known = new Set([...read(base), ...read(map)].map(({ x, y }) => `${x},${y}`));
    const isNew = ({ x, y, width = 1, height = 1 }: Thing): boolean =>
      !known.has(`${x},${y}`) && selectRect(map, { x, y, width, height }).every(isFree);
    return [...read(map), ...read(fresh).filter(isNew)];
  }

  const { closedSteps: _, ...rest } = map;
  const closedSteps = mergeGrid('closedSteps');
  const castle = map.castle ?? fresh.castle;
  const merged: IsoMap = {
    ...rest,
    terrain: mergeGrid('terrain'),
    relief: mergeGrid('relief'),
    blocked: mergeGrid('blocked'),
    ...(closedSteps.some(Boolean) && { closedSteps }),
    ...(castle && { castle }),
    chests: mergeList((it) => it.chests),
    strongholds: mergeList((it) => it.strongholds),
    buildings: mergeList((it) => it.buildings),
  };
  return { ...kingdom, map: merged };
}
