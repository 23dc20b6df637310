import { checkList, refuseArgument } from '@x/core/internal';
import { refuseField } from './fields';
import type { IsoMap, MapSize, Tile } from './model';

/** Throws a `TypeError` if the argument is something else, such as a result that holds a map. */
export function expectMap(map: IsoMap, name = 'map'): void {
  if (!map?.terrainTypes) refuseArgument(name, 'a map', map);
  // An edited map shares grids with its base, so a transfer of either one's buffers empties both.
  if (map.terrain?.length === 0) refuseEmptied('terrain');
  if (map.relief?.length === 0) refuseEmptied('relief');
  if (map.blocked?.length === 0) refuseEmptied('blocked');
}

function refuseEmptied(path: string): never {
  const found = 'an empty one, as is left when its buffer is transferred to a worker';
  refuseField('bad-field', path, "a grid of the map's size", found);
}

/** Throws a `TypeError` unless the argument has a width and a height. */
export function expectMapSize(map: MapSize): void {
  if (!(map?.width > 0 && map.height > 0)) refuseArgument('map', 'a map or its size', map);
}

/** Throws a `TypeError` if the argument is no list, such as one tile or a whole route. */
export function expectTiles(tiles: Iterable<Tile>): void {
  checkList('tiles', tiles, 'tiles');
}
