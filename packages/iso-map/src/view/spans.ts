import { MAX_MAP_SIDE } from '../map/model';
import { diagonalAt, type Lens } from './lens';

/** What one column of pixels shows, from the bottom up. Each span ends where the last began. */
export interface Spans {
  /** The `x + y` of the span's tile, which `xAtDepth` turns into its x, or else `NOTHING`. */
  readonly depths: Int32Array;
  /** The span's first row. The last span's may be above the rows that were asked for. */
  readonly tops: Int32Array;
}

export const NOTHING = -1;

export function createSpans(rows: number): Spans {
  return { depths: new Int32Array(rows), tops: new Int32Array(rows) };
}

/** A column zigzags between the tiles whose `x - y` is this and those whose `x - y` is one more. */
export function leftDiagonal(lens: Lens, column: number): number {
  const offMap = 2 * MAX_MAP_SIDE;
  return Math.min(Math.max(Math.floor(diagonalAt(lens, column)), -offMap), offMap) | 0;
}

export function xAtDepth(left: number, depth: number): number {
  return (depth + left + 1) >> 1;
}
