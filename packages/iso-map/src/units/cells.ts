/**
 * A spatial hash: the plane is cut into square cells, and each cell falls in a bucket, which lists
 * its units. Its size follows the number of units, whatever the map's.
 */
export interface CellLists {
  /** The positions that were listed. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Each bucket's first slot, or `Cell.Nobody`. */
  readonly heads: Int32Array;
  /** The slot after each in its bucket, or `Cell.Nobody`. */
  readonly nexts: Int32Array;
  /** Each slot's bucket. */
  readonly buckets: Int32Array;
}

export enum Cell {
  /** Ends a bucket's list. It has every bit set. */
  Nobody = -1,
  /** From a row of cells to the next: the low bits of 2³² over the golden ratio, which spread well. */
  RowStride = 0x3779b1,
}

/** With fewer buckets, cells that touch could share one, and their units be met twice. */
const MIN_BUCKETS = 64;
const BUCKETS_PER_UNIT = 8;

/** The column or row of the cell that holds a coordinate. */
export function cellOf(coordinate: number, cellsPerTile: number): number {
  return ((coordinate + 0.5) * cellsPerTile) | 0;
}

export function bucketOf(heads: Int32Array, column: number, row: number): number {
  return (column + Math.imul(row, Cell.RowStride)) & (heads.length - 1);
}

export function countBuckets(unitCount: number): number {
  return Math.max(1 << (32 - Math.clz32(unitCount * BUCKETS_PER_UNIT)), MIN_BUCKETS);
}

/** Lists the units by cell. The arrays of `old` are written over if they are the right size. */
export function listByCell(
  x: Float64Array,
  y: Float64Array,
  cellsPerTile: number,
  old: CellLists | undefined,
): CellLists {
  const size = countBuckets(x.length);
  const fits = old?.heads.length === size;
  const heads = (fits ? old.heads : new Int32Array(size)).fill(Cell.Nobody);
  const nexts = fits ? old.nexts : new Int32Array(size / BUCKETS_PER_UNIT);
  const buckets = fits ? old.buckets : new Int32Array(size / BUCKETS_PER_UNIT);
  for (let slot = 0; slot < x.length; slot++) {
    const bucket = bucketOf(heads, cellOf(x[slot], cellsPerTile), cellOf(y[slot], cellsPerTile));
    buckets[slot] = bucket;
    nexts[slot] = heads[bucket];
    heads[bucket] = slot;
  }
  return { x, y, heads, nexts, buckets };
}
