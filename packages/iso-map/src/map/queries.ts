import { expectMap } from './arguments';
import { type IsoMap, RELIEF_STEPS, type TerrainType, type Tile } from './model';
import { reliefAt } from './relief';
import { indexUnder } from './tiles';

/** The tile's terrain, as an index into the map's `terrainTypes`. */
export function terrainAt(map: IsoMap, tile: Tile): number {
  expectMap(map);
  return map.terrain[indexUnder(map, tile)];
}

/** The row of the map's terrain table that describes the tile. */
export function terrainTypeAt(map: IsoMap, tile: Tile): TerrainType {
  const terrain = terrainAt(map, tile);
  return map.terrainTypes[terrain];
}

/** Whether a building or the like stands on the tile. */
export function isBlocked(map: IsoMap, tile: Tile): boolean {
  expectMap(map);
  return map.blocked[indexUnder(map, tile)] !== 0;
}

/** What a straight step onto the tile costs, or `null` if it is impassable or blocked. */
export function moveCostAt(map: IsoMap, tile: Tile): number | null {
  expectMap(map);
  const index = indexUnder(map, tile);
  return map.blocked[index] ? null : map.terrainTypes[map.terrain[index]].cost;
}

/** Whether a unit may step onto the tile. */
export function isPassable(map: IsoMap, tile: Tile): boolean {
  return moveCostAt(map, tile) !== null;
}

/** The terrain's base height plus the tile's relief. Impassable terrain is level. */
export function heightAt(map: IsoMap, tile: Tile): number {
  expectMap(map);
  const index = indexUnder(map, tile);
  const { cost, height } = map.terrainTypes[map.terrain[index]];
  return cost === null ? height : height + reliefAt(map, index) / RELIEF_STEPS;
}

/** The enemies that may spawn on the tile: its terrain's, or none if it is blocked. */
export function enemiesAt(map: IsoMap, tile: Tile): readonly string[] {
  return isBlocked(map, tile) ? [] : terrainTypeAt(map, tile).enemies;
}
