import { MAX_DISTANCE } from './tokens';

/**
 * Hash chains over the last 4,096 bytes. A gram is the few bytes at a position, and its link is the
 * distance back to the last gram with the same hash. There is a set of chains for each gram length.
 */
export interface MatchFinder {
  readonly data: Uint8Array;
  readonly view: DataView;
  readonly gramLengths: readonly number[];
  readonly hashBits: number;
  /** For each gram length, the last position with each hash. */
  readonly heads: Int32Array;
  /** For each gram length, a ring of links by position. */
  readonly links: Uint16Array;
  /** Grams before this position are linked. */
  linked: number;
  /** Of the last match found. */
  distance: number;
}

const MAX_HASH_BITS = 15;
const RING = 8192;
const BLOCK = 2048;
const NO_LINK = MAX_DISTANCE + 1;
const LEVELS = 3;

let pool: Pick<MatchFinder, 'heads' | 'links'> | undefined;

/** Only the latest finder may be used, since all share their tables. */
export function createMatchFinder(input: Uint8Array, shortest: number): MatchFinder {
  pool ??= {
    heads: new Int32Array(LEVELS << MAX_HASH_BITS),
    links: new Uint16Array(LEVELS * RING),
  };
  const hashBits = Math.min(MAX_HASH_BITS, 34 - Math.clz32(input.length));
  const heads = pool.heads.fill(-NO_LINK, 0, LEVELS << hashBits);
  // The padding lets whole words be read at the very end.
  const data = new Uint8Array(input.length + 24);
  data.set(input);
  const view = new DataView(data.buffer);
  const gramLengths = [shortest, 4, 8];
  return { data, view, gramLengths, hashBits, heads, links: pool.links, linked: 0, distance: 0 };
}

/** The length of the longest match at a position, up to `most`, or 0 if it is below `least`. */
export function findMatch(finder: MatchFinder, at: number, least: number, most: number): number {
  while (finder.linked < at + most) linkBlock(finder);
  let longest = 0;
  while (least <= most) {
    const length = findNearest(finder, at, least, most);
    if (length === 0) break;
    longest = length;
    least = length + 1;
  }
  return longest;
}

/** Finds the nearest match of at least `least` bytes, and returns its whole length. */
function findNearest(finder: MatchFinder, at: number, least: number, most: number): number {
  const { links, view } = finder;
  const level = least >= 8 ? 2 : least >= 4 ? 1 : 0;
  const ring = level * RING;

  // A match repeats every gram in it, so any one's chain will do. The longest link hints at the
  // shortest chain.
  let anchor = at;
  let distance = 0;
  for (let gram = at + least - finder.gramLengths[level]; gram >= at; gram--) {
    const link = links[ring + (gram & (RING - 1))];
    if (link > distance) {
      if (link === NO_LINK) return 0;
      distance = link;
      anchor = gram;
    }
  }

  const furthest = Math.min(at, MAX_DISTANCE);
  for (; distance <= furthest; distance += links[ring + ((anchor - distance) & (RING - 1))]) {
    const length = commonLength(view, at, at - distance);
    if (length >= least) {
      finder.distance = distance;
      return Math.min(length, most);
    }
  }
  return 0;
}

/** How many bytes agree at two positions, up to 20. */
function commonLength(view: DataView, first: number, second: number): number {
  for (let length = 0; length < 20; length += 4) {
    const difference = view.getInt32(first + length) ^ view.getInt32(second + length);
    if (difference !== 0) return length + (Math.clz32(difference) >> 3);
  }
  return 20;
}

function linkBlock(finder: MatchFinder): void {
  const { view, heads, links, hashBits, gramLengths, linked } = finder;
  const end = Math.min(linked + BLOCK, view.byteLength - 24);
  const shift = 32 - hashBits;
  const shortShift = 32 - 8 * gramLengths[0];
  const link = (level: number, at: number, hash: number): void => {
    const head = (level << hashBits) + (hash >>> shift);
    links[level * RING + (at & (RING - 1))] = Math.min(at - heads[head], NO_LINK);
    heads[head] = at;
  };
  for (let at = linked; at < end; at++) {
    const word = view.getInt32(at, true);
    const hash = Math.imul(word, 0x9e3779b1);
    link(0, at, Math.imul((word << shortShift) >>> shortShift, 0x9e3779b1));
    link(1, at, hash);
    link(2, at, hash + Math.imul(view.getInt32(at + 4, true), 0x85ebca6b));
  }
  finder.linked = end;
}
