import { MAX_MAP_SIDE } from '../map/model';
import { bitOf, type Ground, heightOf } from './ground';
import { diagonalAt, type Lens, rowAt } from './lens';

/** What one column of pixels shows, from the bottom up. Each span ends where the last began. */
export interface Spans {
  /** The `x + y` of the span's tile, which `xAtDepth` turns into its x, or else `NOTHING`. */
  readonly depths: Int32Array;
  /** The span's first row. The last span's may be above the rows that were asked for. */
  readonly tops: Int32Array;
}

export const NOTHING = -1;

const OFF_MAP = 2 * MAX_MAP_SIDE;

export function createSpans(rows: number): Spans {
  return { depths: new Int32Array(rows), tops: new Int32Array(rows) };
}

/** A column zigzags between the tiles whose `x - y` is this and those whose `x - y` is one more. */
export function leftDiagonal(lens: Lens, column: number): number {
  return Math.min(Math.max(Math.floor(diagonalAt(lens, column)), -OFF_MAP), OFF_MAP) | 0;
}

export function xAtDepth(left: number, depth: number): number {
  return (depth + left + 1) >> 1;
}

/**
 * Finds what is seen in the rows from `top` up to `bottom` of a column, and returns how many spans
 * it wrote. Drawing and picking both ask here, so they cannot disagree, and each pixel gets one
 * answer, so there are no seams.
 */
export function traceColumn(
  ground: Ground,
  lens: Lens,
  column: number,
  top: number,
  bottom: number,
  spans: Spans,
): number {
  const { width, height, floor, ceiling } = ground;
  const { originY, halfHeight, lift } = lens;
  const { depths, tops } = spans;
  const left = leftDiagonal(lens, column);
  // The tiles that are on the map, and could be within the rows at some height.
  const nearest = Math.min(
    Math.min(2 * width - 2 - left, 2 * height - 1 + left),
    Math.floor((bottom - originY + ceiling * lift) / halfHeight) + 2,
  );
  const furthest = Math.max(
    left < 0 ? -left - 1 : left,
    Math.floor((top - originY + floor * lift) / halfHeight) - 3,
  );
  let count = 0;
  let horizon = bottom;

  // Explored tiles come in runs, and nothing is drawn between them.
  for (let from = nearest; from >= furthest; ) {
    const first = endOfRun(ground, left, from | 0, furthest | 0, false);
    if (first < furthest) break;
    const end = endOfRun(ground, left, first, furthest | 0, true);
    // The cliff at a run's front ends at the floor on the edge of the map, and at 0 by the fog.
    const x = xAtDepth(left, first);
    const foot = Math.min(first === nearest ? floor : 0, heightOf(ground, (first - x) * width + x));
    const front = backEdge(lens, column, first + 1) + (first + 1) * halfHeight;
    const footRow = rowAt(front - foot * lift);
    if (footRow <= top) break;
    if (footRow < horizon) {
      horizon = footRow | 0;
      depths[count] = NOTHING;
      tops[count++] = horizon;
    }
    count = traceRun(ground, lens, column, first, end, top, horizon, spans, count);
    if (count) horizon = tops[count - 1];
    if (horizon <= top) return count;
    from = end;
  }
  depths[count] = NOTHING;
  tops[count] = top;
  return count + 1;
}

/** Going back from `from`, the first depth whose tile is not as `isExplored` says, or `last - 1`. */
function endOfRun(
  { explored, fogStride }: Ground,
  left: number,
  from: number,
  last: number,
  isExplored: boolean,
): number {
  if (fogStride === 0) return isExplored ? last - 1 : from;
  const x = xAtDepth(left, from);
  const expected = isExplored ? 1 : 0;
  let bit = ((from - x) * fogStride + x) | 0;
  let step = (from - left) & 1 ? 1 : fogStride | 0;
  const toggle = 1 ^ fogStride;
  let depth = from | 0;
  for (; depth >= last && bitOf(explored, bit) === expected; depth = (depth - 1) | 0) {
    bit = (bit - step) | 0;
    step ^= toggle;
  }
  return depth;
}

/**
 * Adds to `count` spans those of the tiles from `first` back to just before `end`. A tile shows
 * only where it rises above the horizon, which is the highest row reached so far.
 */
function traceRun(
  ground: Ground,
  lens: Lens,
  column: number,
  first: number,
  end: number,
  top: number,
  startHorizon: number,
  { depths, tops }: Spans,
  startCount: number,
): number {
  const { width } = ground;
  const { halfHeight, lift } = lens;
  const left = leftDiagonal(lens, column);
  const x = xAtDepth(left, first);
  let index = ((first - x) * width + x) | 0;
  let step = (first - left) & 1 ? 1 : width | 0;
  const toggle = 1 ^ width;
  let back = backEdge(lens, column, first);
  let nextBack = backEdge(lens, column, first - 1);
  let horizon = startHorizon | 0;
  let count = startCount | 0;
  for (
    let depth = first | 0, last = end | 0, limit = top | 0;
    depth > last && horizon > limit;
    depth = (depth - 1) | 0
  ) {
    const level = heightOf(ground, index);
    const row = rowAt(back + depth * halfHeight - level * lift) | 0;
    depths[count] = depth;
    tops[count] = row;
    // The span is kept only if it rose. A branch here would be guessed wrong too often.
    const rise = (row - horizon) | 0;
    count = (count - (rise >> 31)) | 0;
    horizon = (horizon + (rise & (rise >> 31))) | 0;
    const passed = back;
    back = nextBack;
    nextBack = passed;
    index = (index - step) | 0;
    step ^= toggle;
  }
  return count;
}

/** Where a column meets the back edge of a flat tile, less half a tile's height for each depth. */
function backEdge(lens: Lens, column: number, depth: number): number {
  const left = leftDiagonal(lens, column);
  const inset = Math.abs(diagonalAt(lens, column) - left - ((depth - left) & 1));
  return lens.originY + inset * lens.halfHeight;
}
