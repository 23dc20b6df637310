import { bitOf, type Ground, heightOf } from './ground';
import { diagonalAt, type Lens, rowAt } from './lens';
import { leftDiagonal, NOTHING, type Spans, xAtDepth } from './spans';

/** Rows are 32-bit numbers. */
const MAX_RELIEF_ROWS = 2 ** 29;
/** Further down than any map reaches, and 0 when cut to 32 bits. */
const FAR_BELOW = 2 ** 36;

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
  if ((ceiling - floor) * lift > MAX_RELIEF_ROWS) {
    const range = `${MAX_RELIEF_ROWS} pixels of height, but span ${(ceiling - floor) * lift}`;
    throw new RangeError(`map.terrainTypes must span at most ${range} at this zoom`);
  }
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
    const first = endOfRun(ground, left, from | 0, furthest | 0, 0);
    if (first < furthest) break;
    const end = endOfRun(ground, left, first, furthest | 0, 1);
    // The cliff at a run's front ends at the floor on the edge of the map, and at 0 by the fog.
    const x = xAtDepth(left, first);
    const foot = Math.min(first === nearest ? floor : 0, heightOf(ground, (first - x) * width + x));
    const front = backEdge(lens, column, first + 1) + (first + 1) * halfHeight;
    const footRow = rowAt(front - foot * lift) + Math.floor(originY);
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

/** Going back from `from` to `last`, the first depth whose explored bit is not `state`. */
function endOfRun(ground: Ground, left: number, from: number, last: number, state: 0 | 1): number {
  const { explored, fogStride } = ground;
  if (fogStride === 0) return state ? last - 1 : from;
  const x = xAtDepth(left, from);
  const otherStep = 1 ^ fogStride;
  let step = (from - left) & 1 ? 1 : fogStride | 0;
  let bit = ((from - x) * fogStride + x) | 0;
  let depth = from | 0;
  for (; depth >= last && bitOf(explored, bit) === state; depth--) {
    bit = (bit - step) | 0;
    step ^= otherStep;
  }
  return depth;
}

/**
 * Adds to `known` spans those of the tiles from `first` back to just before `end`. A tile shows
 * only where it rises above the horizon, which is the highest row reached so far.
 */
function traceRun(
  ground: Ground,
  lens: Lens,
  column: number,
  first: number,
  end: number,
  top: number,
  bottom: number,
  { depths, tops }: Spans,
  known: number,
): number {
  const { width } = ground;
  const { halfHeight, lift } = lens;
  const originRow = Math.floor(lens.originY) | 0;
  const left = leftDiagonal(lens, column);
  const x = xAtDepth(left, first);
  const otherStep = 1 ^ width;
  let step = (first - left) & 1 ? 1 : width | 0;
  let index = ((first - x) * width + x) | 0;
  // These count upwards from far below, so that cutting off a fraction is a quick `rowAt`.
  let back = FAR_BELOW + 0.5 - backEdge(lens, column, first);
  let nextBack = FAR_BELOW + 0.5 - backEdge(lens, column, first - 1);
  let horizon = bottom | 0;
  let count = known | 0;

  for (let depth = first | 0; depth > end && horizon > top; depth--) {
    const above = back - depth * halfHeight + heightOf(ground, index) * lift;
    const row = (originRow - (above | 0)) | 0;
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
    step ^= otherStep;
  }
  return count;
}

/**
 * Where a column meets the back edge of a flat tile, less half a tile's height for each depth.
 * The origin's whole rows are left out, so that panning by whole pixels cannot change any rounding.
 */
function backEdge(lens: Lens, column: number, depth: number): number {
  const left = leftDiagonal(lens, column);
  const inset = Math.abs(diagonalAt(lens, column) - left - ((depth - left) & 1));
  return lens.originY - Math.floor(lens.originY) + inset * lens.halfHeight;
}
