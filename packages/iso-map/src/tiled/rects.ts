import type { TileRect } from '../map/model';

/** Copies the cells that two grids share, given where each of them lies. */
export function copyOverlap(
  source: Uint8Array,
  from: TileRect,
  target: Uint8Array,
  to: TileRect,
): void {
  const left = Math.max(from.x, to.x);
  const width = Math.min(from.x + from.width, to.x + to.width) - left;
  const bottom = Math.min(from.y + from.height, to.y + to.height);
  for (let y = Math.max(from.y, to.y); width > 0 && y < bottom; y++) {
    const start = (y - from.y) * from.width + left - from.x;
    target.set(source.subarray(start, start + width), (y - to.y) * to.width + left - to.x);
  }
}
