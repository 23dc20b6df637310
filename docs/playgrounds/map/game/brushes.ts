import {
  flattenGround,
  type IsoMap,
  paintTerrain,
  removeBuilding,
  setBlocked,
  structureAt,
  type Tile,
} from '@x/iso-map';

/** Ground that is built on is neither flooded nor moved. */
const unbuilt = (map: IsoMap, tiles: readonly Tile[]): Tile[] =>
  tiles.filter((tile) => !structureAt(map, tile));

/** A road keeps to the ground that it is laid on. Other terrain takes its own height. */
export function paint(map: IsoMap, tiles: readonly Tile[], terrain: number): IsoMap {
  const keepHeight = map.terrainTypes[terrain].name === 'Road';
  return paintTerrain(map, unbuilt(map, tiles), terrain, { keepHeight });
}

export function level(map: IsoMap, tiles: readonly Tile[], height: number): IsoMap {
  return flattenGround(map, unbuilt(map, tiles), height);
}

/** Removes buildings, and whatever else blocks the tiles, but for a castle or a keep. */
export function clear(map: IsoMap, tiles: readonly Tile[]): IsoMap {
  const razed = tiles.reduce(removeBuilding, map);
  return setBlocked(razed, unbuilt(razed, tiles), false);
}
