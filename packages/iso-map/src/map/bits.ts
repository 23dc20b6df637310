export const WORD_BITS = 32;
/** Tile x is in word `x >> WORD_SHIFT` of its row, at bit `x & LAST_BIT`. */
export const WORD_SHIFT = 5;
export const LAST_BIT = 31;
export const ALL_BITS = -1;

/** The words that one row of a plane takes. */
export function wordsPerRow(width: number): number {
  return (width + LAST_BIT) >> WORD_SHIFT;
}

/** The bits from `first` to `last`, both included, of those from 0 to 31. */
export function bitRange(first: number, last: number): number {
  if (first > last || first > LAST_BIT || last < 0) return 0;
  return (ALL_BITS << Math.max(first, 0)) & (ALL_BITS >>> Math.max(LAST_BIT - last, 0));
}

export function lowestBit(word: number): number {
  return highestBit(word & -word);
}

export function highestBit(word: number): number {
  return LAST_BIT - Math.clz32(word);
}

/** The lower half of each group of bits. An enum, because bundlers inline those. */
enum LowOfEach {
  Pair = 0x55555555,
  Nibble = 0x33333333,
  Byte = 0x0f0f0f0f,
}
/** Multiplying by it repeats a byte in all four, or adds all four up in the highest. */
export const ONE_IN_EACH_BYTE = 0x01010101;

/** The SWAR population count: sums of 2 bits, then of 4, then of 8. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & LowOfEach.Pair);
  const nibbles = (pairs & LowOfEach.Nibble) + ((pairs >>> 2) & LowOfEach.Nibble);
  return Math.imul((nibbles + (nibbles >>> 4)) & LowOfEach.Byte, ONE_IN_EACH_BYTE) >>> 24;
}
