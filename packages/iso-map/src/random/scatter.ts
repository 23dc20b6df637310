import type { MapSize, Tile } from '../map/model';
import { tileAtIndex } from '../map/tiles';
import { hash } from './seed';

/**
 * Offers each tile once, in an order that the key decides, until `count` have been accepted.
 * So the result is short only if no more tiles fit.
 */
export function scatter(
  map: MapSize,
  key: number,
  count: number,
  accepts: (index: number, accepted: readonly Tile[]) => boolean,
): Tile[] {
  const area = map.width * map.height;
  const bits = (33 - Math.clz32(area)) >> 1;
  const mask = (1 << bits) - 1;
  const accepted: Tile[] = [];
  for (let turn = 0; turn >> bits <= mask && accepted.length < count; turn++) {
    // A Feistel network shuffles the turns without storing them.
    let high = turn >> bits;
    let low = turn & mask;
    for (let round = 0; round < 2; round++) {
      high ^= hash(key + round, low) & mask;
      low ^= hash(~key + round, high) & mask;
    }
    const index = (high << bits) | low;
    if (index < area && accepts(index, accepted)) accepted.push(tileAtIndex(map, index));
  }
  return accepted;
}
