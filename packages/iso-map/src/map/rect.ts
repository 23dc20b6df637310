import { checkInteger, refuseArgument } from '@x/core/internal';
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

/** The part of a rectangle that lies on the map, or `null` if none does. */
export function clipRect(map: MapSize, rect: TileRect): TileRect | null {
  const x = Math.max(rect.x, 0);
  const y = Math.max(rect.y, 0);
  const width = Math.min(rect.x + rect.width, map.width) - x;
  const height = Math.min(rect.y + rect.height, map.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/** The rectangle with a margin on all four sides. */
export function growRect({ x, y, width, height }: TileRect, margin: number): TileRect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The smallest rectangle that holds both. */
export function uniteRects(a: TileRect, b: TileRect): TileRect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

/** A position between tiles if a side is even. */
export function middleOf({ x, y, width, height }: TileRect): Tile {
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

export function isSameRect(a: TileRect, b: TileRect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function overlaps(a: TileRect, b: TileRect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holdsTile(rect: TileRect, { x, y }: Tile): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** The first tile, row by row, of a rectangle on the map whose index in the grids passes the test. */
export function findInRect(
  map: MapSize,
  rect: TileRect,
  test: (index: number) => boolean,
): Tile | null {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) if (test(y * map.width + x)) return { x, y };
  }
  return null;
}

/** Throws an error that names the argument unless it is a rectangle of whole tiles, on a map or off. */
export function expectRect(name: string, rect: TileRect): void {
  if (typeof rect !== 'object' || !rect) refuseArgument(name, '{ x, y, width, height }', rect);
  checkInteger(`${name}.x`, rect.x);
  checkInteger(`${name}.y`, rect.y);
  checkInteger(`${name}.width`, rect.width, 1);
  checkInteger(`${name}.height`, rect.height, 1);
}
