import type { MapSize, Tile } from './model';

/** The indices of the map's tiles with dx² + dy² ≤ radius², in ascending order. */
export function discIndices({ width, height }: MapSize, centre: Tile, radius: number): number[] {
  const indices: number[] = [];
  const reach = Math.floor(radius);
  for (let y = Math.max(centre.y - reach, 0); y <= centre.y + reach && y < height; y++) {
    for (let x = Math.max(centre.x - reach, 0); x <= centre.x + reach && x < width; x++) {
      if (squaredDistance({ x, y }, centre) <= radius * radius) indices.push(y * width + x);
    }
  }
  return indices;
}

/** The indices of the map's tiles in a square. An even one reaches further towards x = 0, y = 0. */
export function squareIndices({ width, height }: MapSize, centre: Tile, size: number): number[] {
  const indices: number[] = [];
  const left = centre.x - (size >> 1);
  const top = centre.y - (size >> 1);
  for (let y = Math.max(top, 0); y < top + size && y < height; y++) {
    for (let x = Math.max(left, 0); x < left + size && x < width; x++) indices.push(y * width + x);
  }
  return indices;
}

export function squaredDistance(a: Tile, b: Tile): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}
