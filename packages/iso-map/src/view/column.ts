import { type Ground, heightOf, isExplored } from './ground';
import { diagonalAt, type Lens, rowAt } from './lens';

/** What one column of pixels shows, from the bottom up. Each span ends where the last began. */
export interface Spans {
  /** A packed tile, or `NOTHING`. */
  readonly tiles: Int32Array;
  /** The span's first row. */
  readonly tops: Int32Array;
}

export const NOTHING = -1;

export function createSpans(rows: number): Spans {
  return { tiles: new Int32Array(rows), tops: new Int32Array(rows) };
}

export function packTile(x: number, y: number): number {
  return (y << 16) | x;
}

export function unpackX(tile: number): number {
  return tile & 0xffff;
}

export function unpackY(tile: number): number {
  return tile >> 16;
}

/**
 * Finds what is seen in the rows from `top` up to `bottom` of a column, and returns how many spans
 * it wrote. Drawing and picking both ask here, so they cannot disagree, and each pixel gets one
 * answer, so there are no seams.
 *
 * A column crosses two diagonals of tiles in a zigzag. Walking it from front to back, a tile shows
 * only where it rises above the horizon, the highest row reached so far.
 */
export function traceColumn(
  ground: Ground,
  lens: Lens,
  column: number,
  top: number,
  bottom: number,
  { tiles, tops }: Spans,
): number {
  const { width, height } = ground;
  const { originY, halfHeight, lift } = lens;
  const across = diagonalAt(lens, column);
  const left = Math.floor(across);
  const deepest = Math.min(
    Math.min(2 * width - 2 - left, 2 * height - 1 + left),
    // Tiles nearer than this are below the rows however high they are.
    Math.floor((bottom - originY + ground.ceiling * lift) / halfHeight) + 2,
  );
  let count = 0;
  let horizon = bottom;
  if (left >= -height && left < width && deepest >= 0) {
    let onRight = (deepest - left) & 1;
    let x = (deepest + left + onRight) >> 1;
    let y = (deepest - left - onRight) >> 1;
    // With no drawn tile in front to stand on, a cliff ends at this height.
    let foot = ground.floor;
    let standsAlone = true;
    for (; (x | y) >= 0 && horizon > top; x -= onRight, y -= 1 - onRight, onRight ^= 1) {
      if (!isExplored(ground, x, y)) {
        foot = 0;
        standsAlone = true;
        continue;
      }
      const inset = Math.abs(across - (x - y));
      const level = heightOf(ground, y * width + x);
      if (standsAlone) {
        standsAlone = false;
        const row = rowAt(
          originY + (x + y + 2 - inset) * halfHeight - Math.min(foot, level) * lift,
        );
        if (row < horizon) {
          horizon = Math.max(row, top) | 0;
          tiles[count] = NOTHING;
          tops[count++] = horizon;
          if (horizon === top) break;
        }
      }
      const row = rowAt(originY + (x + y + inset) * halfHeight - level * lift);
      if (row < horizon) {
        horizon = Math.max(row, top) | 0;
        tiles[count] = packTile(x, y);
        tops[count++] = horizon;
      }
    }
  }
  if (horizon > top) {
    tiles[count] = NOTHING;
    tops[count++] = top;
  }
  return count;
}
