import { bitRange, LAST_BIT, WORD_BITS } from '../../map/bits';
import type { Tile } from '../../map/model';
import { tileUnder } from '../../map/tiles';
import { paddedIndex, paddedStride } from '../padded';
import { castBeam, LEVEL_SLOPE } from './beams';
import { expectOccluders, type Occluders } from './occluders';
import { createQuadrant, type ShowSpan } from './quadrant';

/**
 * Whether a source at `from` sees `to`, given the radius: exactly as `updateFog` decides it.
 * A position stands for the tile under it. Between two open tiles, the answer is the same both ways.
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
  const viewer = tileUnder(occluders, from, 'from');
  const target = tileUnder(occluders, to, 'to');
  return canSee(occluders, viewer.x, viewer.y, target.x, target.y);
}

/** `hasLineOfSight` between two whole tiles of the map. Nothing is checked. */
export function canSee(
  occluders: Occluders,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  const [dx, dy] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  // A wider rectangle takes longer to read than the beam does to cast.
  if (dx <= WORD_BITS && isAllClear(occluders, fromX, fromY, toX, toY)) return true;
  let isSeen = false;
  const show: ShowSpan = (y, left, right) => {
    if (y === toY && left <= toX && toX <= right) isSeen = true;
  };
  const [stepX, stepY] = [toX < fromX ? -1 : 1, toY < fromY ? -1 : 1];
  // The beam is just wide enough for the tiles before `to`, since a wall shows if they do.
  const low = Math.max(dx - 1, 0) / Math.max(dy, 1);
  const high = dy > 1 ? dx / (dy - 1) : LEVEL_SLOPE;
  const quadrant = createQuadrant(occluders, { x: fromX, y: fromY }, stepX, stepY, show);
  castBeam(quadrant, low, high, (row) => (row > dy ? -1 : dx));
  return isSeen;
}

/** Whether the rectangle between two tiles has no opaque tile, as it mostly has not. */
function isAllClear(occluders: Occluders, x1: number, y1: number, x2: number, y2: number): boolean {
  const stride = paddedStride(occluders);
  const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
  for (let x = left & ~LAST_BIT; x <= right; x += WORD_BITS) {
    const columns = bitRange(left - x, right - x);
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
      if (occluders.opaque[paddedIndex(stride, x, y)] & columns) return false;
    }
  }
  return true;
}
