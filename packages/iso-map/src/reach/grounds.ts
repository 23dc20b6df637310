import { footprintsOf } from '../map/footprints';
import type { IsoMap, Stronghold, Tile, TileRect } from '../map/model';
import { clipRect, growRect, holdsTile, squareAround, uniteRects } from '../map/rect';
import { isOnMap } from '../map/tiles';
import type { UnitMap } from '../paths/pathfinder/cost-map';
import { canStart, isOpenAt } from '../paths/places';
import { createCoverTest } from './cover';
import { floodWithin } from './flood-within';
import { mayCross } from './walker';

/** A place where walks begin or end. Whatever is blocked in a stronghold's square is its own. */
export type Landmark = Tile & Partial<Pick<Stronghold, 'size'>>;

/** A solid keep has a footprint, and the rest of its square is ground like any other. */
const squareOf = (map: IsoMap, landmark: Landmark): TileRect =>
  squareAround(landmark, map.solidLandmarks ? 1 : (landmark.size ?? 1));

/** A landmark's own ground: its square, and whatever covers its center. */
export function groundsOf(map: IsoMap, landmark: Landmark): TileRect {
  const square = squareOf(map, landmark);
  if (!map.blocked[landmark.y * map.width + landmark.x]) return square;
  const covers = footprintsOf(map).filter((it) => holdsTile(it, landmark));
  return (covers.length ? covers : [measureAcross(map, landmark)]).reduce(uniteRects, square);
}

/** The extent of tiles that are only blocked, along the row and the column of one of them. */
function measureAcross(map: IsoMap, tile: Tile): TileRect {
  const isBlocked = (x: number, y: number): boolean =>
    isOnMap(map, { x, y }) && map.blocked[y * map.width + x] !== 0;
  const extent = (dx: number, dy: number): number => {
    let steps = 0;
    while (isBlocked(tile.x + dx * (steps + 1), tile.y + dy * (steps + 1))) steps++;
    return steps;
  };
  const [left, up] = [extent(-1, 0), extent(0, -1)];
  const [width, height] = [left + 1 + extent(1, 0), up + 1 + extent(0, 1)];
  return { x: tile.x - left, y: tile.y - up, width, height };
}

/**
 * The tiles in and beside a landmark's grounds that its center leads to, through its own walls. For
 * the way `'in'`, those that lead to its center.
 */
export function findDoors(
  map: IsoMap,
  walker: UnitMap,
  landmark: Landmark,
  way: 'in' | 'out',
): number[] {
  if (!canStart(walker, landmark.x, landmark.y)) return [];
  const square = squareOf(map, landmark);
  const staysUnder = createCoverTest(map, squareAround(landmark, 1));
  const leadsOn = (from: Tile, to: Tile): boolean =>
    canStart(walker, to.x, to.y) &&
    (way === 'out' ? mayCross(walker, from, to) : mayCross(walker, to, from)) &&
    (isOpenAt(walker, to.x, to.y) || holdsTile(square, to) || staysUnder(from, to));
  const around = clipRect(map, growRect(groundsOf(map, landmark), 1)) as TileRect;
  return floodWithin(map, around, landmark, leadsOn);
}
