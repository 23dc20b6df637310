/**
 * A copy in which, for each distance in turn, a byte is less the one that far before it, modulo
 * 256. At a row's distance regions become 0, and then at a tile's so do slopes, which packs well.
 */
export function filterGrid(grid: Uint8Array | Int8Array, ...distances: number[]): Uint8Array {
  const bytes = new Uint8Array(grid.buffer, grid.byteOffset, grid.length).slice();
  for (const distance of distances) subtractEarlier(bytes, distance);
  return bytes;
}

export function unfilterGrid(
  filtered: Uint8Array,
  ...distances: number[]
): Uint8Array<ArrayBuffer> {
  const bytes = filtered.slice();
  for (const distance of distances) addEarlier(bytes, distance);
  return bytes;
}

function subtractEarlier(bytes: Uint8Array, distance: number): void {
  for (let i = bytes.length - 1; i >= distance; i--) bytes[i] -= bytes[i - distance];
}

function addEarlier(bytes: Uint8Array, distance: number): void {
  for (let i = distance; i < bytes.length; i++) bytes[i] += bytes[i - distance];
}

/** Flag i becomes bit `i & 7` of byte `i >> 3`. */
export function packBits(flags: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(flags.length / 8));
  for (let i = 0; i < flags.length; i++) if (flags[i]) bits[i >> 3] |= 1 << (i & 7);
  return bits;
}

export function unpackBits(bits: Uint8Array, count: number): Uint8Array {
  const flags = new Uint8Array(count);
  for (let byte = 0; byte < bits.length; byte++) {
    for (let i = byte * 8, rest = bits[byte]; rest && i < count; i++, rest >>= 1)
      flags[i] = rest & 1;
  }
  return flags;
}
