import type { IsoMap, Tile } from '../../map/model';
import { holdsTile } from '../../map/rect';
import { footprintAt, gridOf, groundCost } from '../../paths/internal';
import type { Mover } from '../step';

/** Whether a tile that is closed is part of one thing that covers a unit. */
type Cover = (x: number, y: number) => boolean;

/**
 * A test of whether a unit that is on closed ground at `place` may cross another place on its way
 * out: only if all that closes it is what covers the unit. That is a footprint, or else the blocked
 * tiles or the terrain there; and of a cover that came over the unit, none of what was closed before.
 */
export function findCovers(
  map: IsoMap,
  before: IsoMap | undefined,
  mover: Mover,
  place: Tile,
): Cover {
  const { pathfinder, flies } = mover;
  const { width, height } = map;
  const { costs, options } = gridOf(pathfinder);
  const isOffMap: Cover = (x, y) => x < 0 || y < 0 || x >= width || y >= height;
  const isBlocked: Cover = (x, y) => !flies && map.blocked[y * width + x] === 1;
  const isClosed: Cover = (x, y) =>
    isOffMap(x, y) || isBlocked(x, y) || groundCost(pathfinder, x, y) === Infinity;
  const wasClosed: Cover = (x, y) =>
    !!before &&
    ((!flies && before.blocked[y * width + x] === 1) ||
      costs[before.terrain[y * width + x]] === Infinity);

  function coverAt(x: number, y: number): Cover {
    if (isOffMap(x, y)) return (x, y) => isOffMap(x, y) && isNear(x, y);
    const footprint = isBlocked(x, y) && footprintAt(map, x, y);
    const terrain = map.terrain[y * width + x];
    let isAlike: Cover = (x, y) => map.terrain[y * width + x] === terrain && !isBlocked(x, y);
    if (footprint) isAlike = (x, y) => holdsTile(footprint, { x, y });
    else if (isBlocked(x, y)) isAlike = (x, y) => isBlocked(x, y) && !footprintAt(map, x, y);
    const isNew = !wasClosed(x, y);
    const isDry = groundCost(pathfinder, x, y) < Infinity;
    return (x, y) =>
      !isOffMap(x, y) &&
      isAlike(x, y) &&
      !(isNew && wasClosed(x, y)) &&
      !(isDry && groundCost(pathfinder, x, y) === Infinity);
  }
  const isNear: Cover = (x, y) =>
    Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) <= 2 * options.unitSize;

  const everyTile = (column: number, row: number, holds: Cover): boolean => {
    for (let y = row; y < row + options.unitSize; y++) {
      for (let x = column; x < column + options.unitSize; x++)
        if (isClosed(x, y) && !holds(x, y)) return false;
    }
    return true;
  };
  const covers: Cover[] = [];
  const isCovered: Cover = (x, y) => covers.some((cover) => cover(x, y));
  everyTile(place.x, place.y, (x, y) => isCovered(x, y) || covers.push(coverAt(x, y)) > 0);
  return (x, y) => everyTile(x, y, isCovered);
}
