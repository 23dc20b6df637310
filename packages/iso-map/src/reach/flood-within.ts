import type { MapSize, Tile, TileRect } from '../map/model';
import { holdsTile } from '../map/rect';
import { EDGE_STEPS } from '../map/steps';

/** The indices of `start` and of the tiles of a small rectangle that steps edge to edge lead to. */
export function floodWithin(
  map: MapSize,
  rect: TileRect,
  start: Tile,
  mayStep: (from: Tile, to: Tile) => boolean,
): number[] {
  const seen = new Uint8Array(rect.width * rect.height);
  const placeOf = ({ x, y }: Tile): number => (y - rect.y) * rect.width + x - rect.x;
  const tiles = [start];
  seen[placeOf(start)] = 1;
  for (const from of tiles) {
    for (const { x, y } of EDGE_STEPS) {
      const to = { x: from.x + x, y: from.y + y };
      if (!holdsTile(rect, to) || seen[placeOf(to)] || !mayStep(from, to)) continue;
      seen[placeOf(to)] = 1;
      tiles.push(to);
    }
  }
  return tiles.map(({ x, y }) => y * map.width + x);
}
