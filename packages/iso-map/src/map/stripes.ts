import { ONE_IN_EACH_BYTE } from './bits';

// Scans of a whole grid that expect to find nothing pass it in stripes of four words. Each `| 0`
// spares the engine a test for overflow, which together take as long as the reading.

const STRIPE_BYTES = 16;

const TOP_BIT = 0x80;

export function viewOf({ buffer, byteOffset, byteLength }: ArrayBufferView): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** The first index from `from` at which two grids of this length differ, or else the length. */
export function skipEqual(a: DataView, b: DataView, from: number, length: number): number {
  let at = from;
  for (const last = length - STRIPE_BYTES; at <= last; at = (at + STRIPE_BYTES) | 0) {
    const differences =
      (a.getInt32(at, true) ^ b.getInt32(at, true)) |
      (a.getInt32((at + 4) | 0, true) ^ b.getInt32((at + 4) | 0, true)) |
      (a.getInt32((at + 8) | 0, true) ^ b.getInt32((at + 8) | 0, true)) |
      (a.getInt32((at + 12) | 0, true) ^ b.getInt32((at + 12) | 0, true));
    if (differences) break;
  }
  while (at < length && a.getUint8(at) === b.getUint8(at)) at++;
  return at;
}

/** An index before which all of the grid is below the limit. */
export function skipBelow(grid: Uint8Array, limit: number): number {
  const view = viewOf(grid);
  // Adding this sets the top bit of each byte that is too high, if it is not set already.
  const lift = Math.imul(Math.max(TOP_BIT - limit, 0), ONE_IN_EACH_BYTE);
  const topBits = Math.imul(TOP_BIT, ONE_IN_EACH_BYTE);
  let at = 0;
  for (const last = grid.length - STRIPE_BYTES; at <= last; at = (at + STRIPE_BYTES) | 0) {
    const a = view.getInt32(at, true);
    const b = view.getInt32((at + 4) | 0, true);
    const c = view.getInt32((at + 8) | 0, true);
    const d = view.getInt32((at + 12) | 0, true);
    if ((a | b | c | d | (a + lift) | (b + lift) | (c + lift) | (d + lift)) & topBits) break;
  }
  return at;
}
