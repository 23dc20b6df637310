import type { IsoMap, Projection, TileRect } from '@x/iso-map';
import { heightRange } from '@x/iso-map/internal';
import type { Box } from '../gpu/box';

/** How far on screen the ground and its scenery may lie from where level ground would. */
export interface Reach {
  readonly ceiling: number;
  /** Pages that were painted on another basis are of no use. */
  readonly basis: string;
  /** Holds all that these tiles show. */
  readonly boxOf: (tiles: TileRect) => Box;
  /** Holds all the tiles that show in a box. It may reach off the map. */
  readonly tilesIn: (box: Box) => TileRect;
  /** A power of two that is over twice any rise. See `facts.ts`. */
  readonly riseRange: number;
}

/** Ample for most maps, so that raising a hill does not change it. */
const LEAST_RISE_RANGE = 128;

/** `scenery` is the box round a place that holds whatever stands on it. */
export function reachOf(map: IsoMap, projection: Projection, scenery: Box): Reach {
  const { floor, ceiling } = heightRange(map);
  const [halfWidth, halfHeight] = [projection.tileWidth / 2, projection.tileHeight / 2];
  const above = ceiling * projection.lift - scenery.top;
  const below = scenery.bottom - floor * projection.lift;
  const riseRange = Math.max(
    2 ** Math.ceil(Math.log2(2 * ((above + below) / halfHeight + 1))),
    LEAST_RISE_RANGE,
  );
  return {
    ceiling,
    basis: `${halfWidth} ${halfHeight} ${projection.lift} ${floor} ${riseRange}`,
    boxOf: ({ x, y, width, height }) => ({
      left: (x - y - height) * halfWidth + scenery.left,
      top: (x + y) * halfHeight - above,
      right: (x + width - y) * halfWidth + scenery.right,
      bottom: (x + width + y + height) * halfHeight + below,
    }),
    tilesIn(box) {
      // As x - y and x + y.
      const [left, right] = [
        (box.left - scenery.right) / halfWidth,
        (box.right - scenery.left) / halfWidth,
      ];
      const [top, bottom] = [(box.top - below) / halfHeight, (box.bottom + above) / halfHeight];
      const [x, y] = [Math.floor((top + left) / 2), Math.floor((top - right) / 2)];
      const [width, height] = [
        Math.ceil((bottom + right) / 2) - x,
        Math.ceil((bottom - left) / 2) - y,
      ];
      return { x, y, width, height };
    },
    riseRange,
  };
}
