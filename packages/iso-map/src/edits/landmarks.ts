import { checkInteger } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { castlesOf } from '../map/castles';
import { DEFAULT_STRONGHOLD_SIZE } from '../map/defaults';
import { copyJson } from '../map/fields';
import { type Footprint, landmarkFootprints } from '../map/footprints';
import type { IsoMap, Stronghold, Tile, TileRect } from '../map/model';
import { terrainTypeAt } from '../map/queries';
import { isSameRect, overlaps, squareAround } from '../map/rect';
import { isOnMap, tileIndex, withoutTile } from '../map/tiles';
import { setBlocked, vacate } from './paint';
import { selectRect } from './select';

/**
 * The map with its castles and its strongholds' keeps blocked, as in a game. Later edits keep them
 * so. It is the same map if they are already.
 */
export function makeLandmarksSolid(map: IsoMap): IsoMap {
  const isSolid = ({ x, y }: Tile): boolean => map.blocked[y * map.width + x] !== 0;
  if (map.solidLandmarks && castlesOf(map).every(isSolid) && map.strongholds.every(isSolid))
    return map;
  const solid: IsoMap = { ...map, solidLandmarks: true };
  const tiles = landmarkFootprints(solid).flatMap((it) => selectRect(map, it));
  return setBlocked(solid, tiles, true);
}

/**
 * The map with its castle on this tile, or with none. The terrain stays as it is. In a game the
 * castle is solid, so it may cover no building, keep or chest.
 */
export function setCastle(map: IsoMap, tile: Tile | null): IsoMap {
  expectMap(map);
  const { castle, ...rest } = map;
  if (tile === null) return castle ? moveFootprints(map, rest) : map;
  const index = tileIndex(map, tile);
  if (castle && tileIndex(map, castle) === index) return map;
  return moveFootprints(map, { ...map, castle: { x: tile.x, y: tile.y } });
}

/**
 * The map with one more stronghold, 11 tiles a side unless it has a `size`. Its square must lie on
 * the map, on passable terrain and clear of the others. In a game its keep is solid, so that may
 * cover no building, castle or chest.
 */
export function placeStronghold(map: IsoMap, stronghold: Tile & Partial<Stronghold>): IsoMap {
  expectMap(map);
  tileIndex(map, stronghold, 'stronghold');
  const { x, y, size = DEFAULT_STRONGHOLD_SIZE } = stronghold;
  checkInteger('stronghold.size', size, 1, Math.min(map.width, map.height));
  const fault = findFault(map, squareAround(stronghold, size));
  if (fault) throw new RangeError(`stronghold at (${x}, ${y}) would ${fault}`);
  const placed = copyJson('stronghold', { ...stronghold, x, y, size });
  return moveFootprints(map, { ...map, strongholds: [...map.strongholds, placed] });
}

/** The map without the stronghold whose center is this tile, if there is one. */
export function removeStronghold(map: IsoMap, center: Tile): IsoMap {
  expectMap(map);
  tileIndex(map, center, 'center');
  const strongholds = withoutTile(map.strongholds, center);
  return strongholds === map.strongholds ? map : moveFootprints(map, { ...map, strongholds });
}

/** Clears the footprints of the solid landmarks that have gone, and blocks those of the new. */
function moveFootprints(before: IsoMap, after: IsoMap): IsoMap {
  const [old, now] = [landmarkFootprints(before), landmarkFootprints(after)];
  const missingFrom = (others: readonly Footprint[]) => (it: Footprint) =>
    !others.some((other) => other.kind === it.kind && isSameRect(other, it));
  let map = old.filter(missingFrom(now)).reduce(vacate, after);
  for (const added of now.filter(missingFrom(old))) {
    const chests = map.chests.map(({ x, y }) => ({ kind: 'chest', x, y, width: 1, height: 1 }));
    const others = [...map.buildings, ...now, ...chests];
    const covered = others.find((it) => it !== added && overlaps(it, added));
    if (covered) {
      const { kind, x, y } = covered;
      throw new RangeError(`a solid ${added.kind} would cover the ${kind} at (${x}, ${y})`);
    }
    map = setBlocked(map, selectRect(map, added), true);
  }
  return map;
}

function findFault(map: IsoMap, square: TileRect): string | undefined {
  const farCorner = { x: square.x + square.width - 1, y: square.y + square.height - 1 };
  if (!isOnMap(map, square) || !isOnMap(map, farCorner)) return 'reach over the edge of the map';
  const other = map.strongholds.find((it) => overlaps(square, squareAround(it, it.size)));
  if (other) return `overlap the one at (${other.x}, ${other.y})`;
  const wet = selectRect(map, square).find((tile) => terrainTypeAt(map, tile).cost === null);
  return wet && `stand on ${terrainTypeAt(map, wet).name} at (${wet.x}, ${wet.y})`;
}
