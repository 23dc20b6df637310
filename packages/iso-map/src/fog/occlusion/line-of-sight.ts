import type { Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import { castBeam, LEVEL_SLOPE } from './beams';
import { expectOccluders, type Occluders } from './occluders';
import { createQuadrant, type ShowSpan } from './quadrant';

/**
 * Whether a source at `from` sees `to`, given the radius: exactly as `updateFog` decides it.
 * Between two open tiles, the answer is the same both ways.
 *
 * @example
 * ```ts
 * import { createMap, createOccluders, hasLineOfSight, setBlocked } from '@x/iso-map';
 *
 * const map = setBlocked(createMap({ width: 9, height: 9 }), [{ x: 4, y: 4 }], true);
 * hasLineOfSight(createOccluders(map), { x: 0, y: 4 }, { x: 8, y: 4 }); // false
 * ```
 */
export function hasLineOfSight(occluders: Occluders, from: Tile, to: Tile): boolean {
  expectOccluders(occluders);
  tileIndex(occluders, from, 'from');
  tileIndex(occluders, to, 'to');
  return canSee(occluders, from.x, from.y, to.x, to.y);
}

/** `hasLineOfSight` between two whole tiles of the map. Nothing is checked. */
export function canSee(
  occluders: Occluders,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  let isSeen = false;
  const show: ShowSpan = (y, left, right) => {
    if (y === toY && left <= toX && toX <= right) isSeen = true;
  };
  const [stepX, stepY] = [toX < fromX ? -1 : 1, toY < fromY ? -1 : 1];
  const [dx, dy] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  // The beam is just wide enough for the tiles before `to`, since a wall shows if they do.
  const low = Math.max(dx - 1, 0) / Math.max(dy, 1);
  const high = dy > 1 ? dx / (dy - 1) : LEVEL_SLOPE;
  const quadrant = createQuadrant(occluders, { x: fromX, y: fromY }, stepX, stepY, show);
  castBeam(quadrant, low, high, (row) => (row > dy ? -1 : dx));
  return isSeen;
}
