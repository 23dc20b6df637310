import { checkInteger } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { DEFAULT_STRONGHOLD_SIZE } from '../map/defaults';
import { copyJson } from '../map/fields';
import type { IsoMap, Stronghold, Tile, TileRect } from '../map/model';
import { terrainTypeAt } from '../map/queries';
import { overlaps, squareAround } from '../map/rect';
import { isOnMap, tileIndex, withoutTile } from '../map/tiles';
import { selectRect } from './select';

/** The map with its castle on this tile, or with none. The terrain stays as it is. */
export function setCastle(map: IsoMap, tile: Tile | null): IsoMap {
  expectMap(map);
  const { castle, ...rest } = map;
  if (tile === null) return castle ? rest : map;
  const index = tileIndex(map, tile);
  if (castle && tileIndex(map, castle) === index) return map;
  return { ...map, castle: { x: tile.x, y: tile.y } };
}

/**
 * The map with one more stronghold, 11 tiles a side unless it has a `size`. Its square must lie on
 * the map, on passable terrain and clear of the others.
 */
export function placeStronghold(map: IsoMap, stronghold: Tile & Partial<Stronghold>): IsoMap {
  expectMap(map);
  tileIndex(map, stronghold, 'stronghold');
  const { x, y, size = DEFAULT_STRONGHOLD_SIZE } = stronghold;
  checkInteger('stronghold.size', size, 1, Math.min(map.width, map.height));
  const fault = findFault(map, squareAround(stronghold, size));
  if (fault) throw new RangeError(`stronghold at (${x}, ${y}) would ${fault}`);
  return {
    ...map,
    strongholds: [...map.strongholds, copyJson('stronghold', { ...stronghold, x, y, size })],
  };
}

/** The map without the stronghold whose center is this tile, if there is one. */
export function removeStronghold(map: IsoMap, center: Tile): IsoMap {
  expectMap(map);
  tileIndex(map, center, 'center');
  const strongholds = withoutTile(map.strongholds, center);
  return strongholds === map.strongholds ? map : { ...map, strongholds };
}

function findFault(map: IsoMap, square: TileRect): string | undefined {
  const farCorner = { x: square.x + square.width - 1, y: square.y + square.height - 1 };
  if (!isOnMap(map, square) || !isOnMap(map, farCorner)) return 'reach over the edge of the map';
  const other = map.strongholds.find((it) => overlaps(square, squareAround(it, it.size)));
  if (other) return `overlap the one at (${other.x}, ${other.y})`;
  const wet = selectRect(map, square).find((tile) => terrainTypeAt(map, tile).cost === null);
  return wet && `stand on ${terrainTypeAt(map, wet).name} at (${wet.x}, ${wet.y})`;
}
