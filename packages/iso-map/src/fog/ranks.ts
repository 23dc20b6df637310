import { LAST_BIT, WORD_BITS, WORD_SHIFT } from '../map/bits';
import { hashTo } from './hash';

// A rank is all the sources that see alike from the 32 tiles of one word of a row. It holds a bit
// for each of those tiles, so a crowd of thousands becomes a few hundred ranks.

/** The ranks of one update. */
export interface Ranks {
  count: number;
  /** For each rank, its word and how it sees. */
  readonly keys: Int32Array;
  /** For each rank, the tiles on which its sources stand. */
  readonly centers: Int32Array;
  /** A hash table with linear probing. A place has a rank's index plus 1, or 0 if it is free. */
  readonly table: Int32Array;
  /** How many places are in use. A small update stays within the processor's cache. */
  size: number;
}

const PLACES_A_RANK = 4;

/** Where each field of a key begins. The lowest is the word's column. */
enum Shift {
  Row = 7,
  IsBlocked = 19,
  Square = 20,
}

/** No ranks yet, and room for this many sources. */
export function prepareRanks(last: Ranks | undefined, sources: number): Ranks {
  const room = 1 << (WORD_BITS - Math.clz32(sources));
  const ranks = last && last.keys.length >= room ? last : createRanks(room);
  if (ranks.count > 0) ranks.table.fill(0, 0, ranks.size);
  ranks.count = 0;
  ranks.size = PLACES_A_RANK * room;
  return ranks;
}

function createRanks(room: number): Ranks {
  const [keys, centers, table] = [1, 1, PLACES_A_RANK].map((each) => new Int32Array(each * room));
  return { count: 0, keys, centers, table, size: 0 };
}

/** Adds a source on a tile of the map, with a small disc's squared radius and 1 if walls block it. */
export function joinRank(ranks: Ranks, x: number, y: number, square: number, blocked: 0 | 1): void {
  const { keys, centers, table, size } = ranks;
  const key =
    (x >> WORD_SHIFT) | (y << Shift.Row) | (blocked << Shift.IsBlocked) | (square << Shift.Square);
  const center = 1 << (x & LAST_BIT);
  let place = hashTo(key, size);
  for (; table[place] !== 0; place = (place + 1) & (size - 1)) {
    const rank = table[place] - 1;
    if (keys[rank] !== key) continue;
    centers[rank] |= center;
    return;
  }
  keys[ranks.count] = key;
  centers[ranks.count] = center;
  table[place] = ++ranks.count;
}

export const leftOf = (key: number): number => (key & ((1 << Shift.Row) - 1)) << WORD_SHIFT;
export const yOf = (key: number): number => (key & ((1 << Shift.IsBlocked) - 1)) >> Shift.Row;
export const isBlocked = (key: number): boolean => (key & (1 << Shift.IsBlocked)) !== 0;
export const squareOf = (key: number): number => key >> Shift.Square;
