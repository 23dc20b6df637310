/** 2³² over the golden ratio. */
const GOLDEN = 0x9e3779b9;

/** Fibonacci hashing: a place for a 32-bit key in a table whose size is a power of two, from 2 up. */
export function hashTo(key: number, size: number): number {
  return Math.imul(key, GOLDEN) >>> (Math.clz32(size) + 1);
}
