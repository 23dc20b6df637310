import { type Built, footprintAt, footprintsOf } from '../map/footprints';
import type { Tile, TileRect } from '../map/model';
import { holdsTile, overlaps } from '../map/rect';

/** Whether a step between edge neighbours, onto a blocked tile, stays under the same thing. */
export type StaysUnder = (from: Tile, to: Tile) => boolean;

/**
 * The way out from under something leads only through what covers the `start`, and never into
 * another building or a wall. Tiles that are only blocked do not say what they belong to, so there a
 * wall is a line of them across the way that reaches further than the line before.
 */
export function createCoverTest(map: Built, start: TileRect): StaysUnder {
  const covers = footprintsOf(map).filter((footprint) => overlaps(footprint, start));
  const isBare = (x: number, y: number): boolean =>
    holdsTile({ x: 0, y: 0, width: map.width, height: map.height }, { x, y }) &&
    map.blocked[y * map.width + x] !== 0 &&
    !footprintAt(map, x, y);
  const meetsWallAlongX = createWallTest(isBare);
  const meetsWallAlongY = createWallTest((y, x) => isBare(x, y));
  return (from, to) => {
    if (covers.some((cover) => holdsTile(cover, from) && holdsTile(cover, to))) return true;
    if (!isBare(from.x, from.y) || !isBare(to.x, to.y)) return false;
    return from.y === to.y
      ? !meetsWallAlongX(from.x, to.x, from.y)
      : !meetsWallAlongY(from.y, to.y, from.x);
  };
}

/** For a step from one line to the next, `at` so far along them. */
function createWallTest(
  isBare: (line: number, at: number) => boolean,
): (line: number, next: number, at: number) => boolean {
  // The stretch last measured in each line, so that a large block is measured once.
  const stretches = new Map<number, [first: number, last: number]>();
  return (line, next, at) => {
    let [first, last] = stretches.get(line) ?? [at + 1, at];
    if (at < first || at > last) {
      for (first = at; isBare(line, first - 1); ) first--;
      for (last = at; isBare(line, last + 1); ) last++;
      stretches.set(line, [first, last]);
    }
    const spansIt = isBare(next, first) && isBare(next, last);
    return spansIt && (isBare(next, first - 1) || isBare(next, last + 1));
  };
}
