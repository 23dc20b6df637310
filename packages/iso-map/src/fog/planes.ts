/** The words that one row of a plane takes. */
export function wordsPerRow(width: number): number {
  return (width + 31) >> 5;
}

/** The tiles of either plane: `plane` itself if `other` adds none. */
export function unite(plane: Int32Array, other: Int32Array): Int32Array {
  let i = 0;
  while (i < plane.length && (other[i] & ~plane[i]) === 0) i++;
  if (i === plane.length) return plane;
  const union = plane.slice();
  for (; i < union.length; i++) union[i] |= other[i];
  return union;
}

export function areEqual(a: Int32Array, b: Int32Array): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i === a.length;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
