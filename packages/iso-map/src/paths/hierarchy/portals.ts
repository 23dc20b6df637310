import { mayStep } from '../barriers';
import { directionOf, opposite } from '../directions';
import type { CostMap } from '../model';
import { isOpenAt } from '../places';
import { ClusterSize } from './model';

/** From each open tile of a border, a portal is no further than this many tiles of its own cost. */
const PORTAL_REACH = 4;

/**
 * The tiles of a border's portals, in order. The border starts at (x, y), and runs along x or y.
 */
export function placePortals(map: CostMap, x: number, y: number, isAlongX: boolean): number[] {
  const [dx, dy] = isAlongX ? [1, 0] : [0, 1];
  const tileAt = (i: number): number => (y + dy * i) * map.width + x + dx * i;
  const prices = Array.from({ length: ClusterSize.Side }, (_, i) =>
    isOpenAt(map, x + dx * i, y + dy * i) ? map.costs[map.terrain[tileAt(i)]] : Infinity,
  );
  const along = directionOf(dx, dy);
  // Whether a barrier parts a tile from the one before it, either way.
  const isParted = (i: number): boolean =>
    !mayStep(map, x + dx * i, y + dy * i, opposite(along)) ||
    !mayStep(map, x + dx * (i - 1), y + dy * (i - 1), along);
  const starts = [...prices.keys()].filter((i) => i === 0 || isParted(i));
  return starts
    .flatMap((start, i) => choosePlaces(prices.slice(start, starts[i + 1])).map((at) => start + at))
    .sort((a, b) => a - b)
    .map(tileAt);
}

/** Serves the cheapest ground first, since routes keep to it: a road always gets its own portal. */
function choosePlaces(prices: readonly number[]): number[] {
  const places: number[] = [];
  const isServed = prices.map((price) => price === Infinity);
  for (;;) {
    let first = -1;
    for (let i = 0; i < prices.length; i++) {
      if (!isServed[i] && (first < 0 || prices[i] < prices[first])) first = i;
    }
    if (first < 0) return places;

    let length = 1;
    while (prices[first + length] === prices[first] && !isServed[first + length]) length++;
    // The first of as many evenly spaced portals as this stretch needs.
    const place = first + Math.floor(length / Math.ceil(length / (2 * PORTAL_REACH + 1)) / 2);
    places.push(place);
    for (const way of [-1, 1]) {
      for (let i = place, walked = 0; prices[i] < Infinity; walked += prices[i], i += way) {
        // Half a tile to spare keeps rounding out of it.
        if (walked < (PORTAL_REACH + 0.5) * prices[i]) isServed[i] = true;
      }
    }
  }
}
