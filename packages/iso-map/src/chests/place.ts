import { checkInteger } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { copyJson } from '../map/fields';
import { type Chest, type IsoMap, MAX_GOLD, type Tile } from '../map/model';
import { isBlocked, terrainTypeAt } from '../map/queries';
import { tileIndex, tileUnder, withoutTile } from '../map/tiles';

/** The chest on the tile, or `null`. */
export function chestAt(map: IsoMap, tile: Tile): Chest | null {
  expectMap(map);
  const under = tileUnder(map, tile);
  return map.chests.find(({ x, y }) => x === under.x && y === under.y) ?? null;
}

/** The map with one more chest. Its tile must be passable, hold no chest and not be Town. */
export function placeChest(map: IsoMap, chest: Chest): IsoMap {
  expectMap(map);
  tileIndex(map, chest, 'chest');
  const { x, y, gold } = chest;
  checkInteger('chest.gold', gold, 0, MAX_GOLD);
  const obstacle = findObstacle(map, chest);
  if (obstacle) throw new RangeError(`chest at (${x}, ${y}) would lie on ${obstacle}`);
  return { ...map, chests: [...map.chests, copyJson('chest', { ...chest, x, y, gold })] };
}

/** The map without the chest on this tile, if there is one. */
export function removeChest(map: IsoMap, tile: Tile): IsoMap {
  expectMap(map);
  tileIndex(map, tile);
  const chests = withoutTile(map.chests, tile);
  return chests === map.chests ? map : { ...map, chests };
}

function findObstacle(map: IsoMap, tile: Tile): string | null {
  const { name, cost } = terrainTypeAt(map, tile);
  // By name, as a game's own table may have any terrain at Town's index.
  if (cost === null || name === 'Town') return name;
  if (isBlocked(map, tile)) return 'a blocked tile';
  return chestAt(map, tile) && 'another chest';
}
