import { checkInteger } from '@x/core';
import type { MapSize, Tile, TileRect } from './model';

/** The rectangle, or the whole map without one. A `RangeError` names it unless it is on the map. */
export function rectOnMap(map: MapSize, rect: TileRect | undefined, name: string): TileRect {
  if (rect === undefined) return { x: 0, y: 0, width: map.width, height: map.height };
  checkInteger(`${name}.x`, rect?.x, 0, map.width - 1);
  checkInteger(`${name}.y`, rect.y, 0, map.height - 1);
  checkInteger(`${name}.width`, rect.width, 1, map.width - rect.x);
  checkInteger(`${name}.height`, rect.height, 1, map.height - rect.y);
  return rect;
}

/** A square of an even size reaches one tile further towards lower x and y. */
export function squareAround({ x, y }: Tile, size: number): TileRect {
  return { x: x - (size >> 1), y: y - (size >> 1), width: size, height: size };
}
