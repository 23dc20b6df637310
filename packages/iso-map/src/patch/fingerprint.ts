import { scratch } from '@x/core/internal';
import type { Stretch } from '../map/differences';
import { expectJson } from '../map/fields';
import { viewOf } from '../map/stripes';
import { VERSION_1_GRIDS } from './format';
import type { Grid } from './grid-changes';
import type { MapParts } from './parts';

// The round and the primes are those of xxHash32. This guards against mistakes, not against forgery.
const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const ROTATION = 13;
/** JSON deeper than this is checked for a cycle. */
const USUAL_DEPTH = 8;

const WORD_BYTES = 4;
/** The model's long lists. A game's own fields are hashed each time, as it may write to them. */
const READONLY_LISTS = ['terrainTypes', 'chests', 'strongholds', 'buildings'];

/** The hashes of grids and lists. An edit shares most of them with the map before. */
const createKnownHashes = (): WeakMap<object, number> => new WeakMap();

/** 32 bits that tell a map from others, and are the same on every engine and after a save. */
export function fingerprint({ width, height, grids, details }: MapParts): number {
  let hash = mixIn(width, height);
  for (const [i, grid] of grids.entries()) {
    if (grid.length || i < VERSION_1_GRIDS) hash = mixIn(hash, hashGrid(grid));
  }
  let sum = 0;
  for (const [field, value] of details) {
    const isKept = READONLY_LISTS.includes(field) && Array.isArray(value);
    const ofValue = isKept ? remember(value, () => hashJson(value, 1)) : hashJson(value, 1);
    sum = addField(sum, field, ofValue);
  }
  return mixIn(hash, sum) >>> 0;
}

/** Works out the hash of an edited grid from that of the old one, by reading only what changed. */
export function carryHash(before: Grid, after: Grid, changes: readonly Stretch[]): void {
  if (before.length !== after.length) return;
  remember(after, () => {
    const [old, now] = [viewOf(before), viewOf(after)];
    let hash = hashGrid(before);
    let done = 0;
    for (const { start, end } of changes) {
      const from = Math.max(start - (start % WORD_BYTES), done);
      done = Math.ceil(end / WORD_BYTES) * WORD_BYTES;
      hash = (hash - sumWords(old, from, done) + sumWords(now, from, done)) | 0;
    }
    return hash;
  });
}

function remember(value: object, compute: () => number): number {
  const known = scratch(createKnownHashes);
  const hash = known.get(value) ?? compute();
  known.set(value, hash);
  return hash;
}

function mixIn(hash: number, word: number): number {
  const sum = (hash + Math.imul(word, PRIME_2)) | 0;
  return Math.imul((sum << ROTATION) | (sum >>> (32 - ROTATION)), PRIME_1);
}

/** `mix` is nearly linear, so that without this two fields could swap values unnoticed. */
function avalanche(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), PRIME_2);
}

function hashGrid(grid: Grid): number {
  return remember(grid, () => sumWords(viewOf(grid), 0, grid.length));
}

/** A sum of hashes of each word and its place, so that one term can be swapped for another. */
function sumWords(view: DataView, start: number, end: number): number {
  const stop = Math.min(end, view.byteLength);
  let sum = 0;
  let at = start;
  for (; at + WORD_BYTES <= stop; at += WORD_BYTES) {
    sum = (sum + hashWord(view.getInt32(at, true), at)) | 0;
  }
  for (; at < stop; at++) sum = (sum + hashWord(view.getUint8(at), at)) | 0;
  return sum;
}

function hashWord(word: number, place: number): number {
  return avalanche(mixIn(Math.imul(place, PRIME_1), word));
}

function hashJson(value: unknown, depth: number): number {
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'number' && value === (value | 0)
      ? mixIn(1, value)
      : hashText(toText(value));
  }
  if (depth === USUAL_DEPTH) expectJson('map', value);
  if (Array.isArray(value)) {
    return value.reduce((hash, item) => mixIn(hash, hashJson(item, depth + 1)), 2);
  }
  let sum = 3;
  for (const [key, item] of Object.entries(value)) {
    if (item !== undefined) sum = addField(sum, key, hashJson(item, depth + 1));
  }
  return sum;
}

/** A sum, since the order of an object's fields means nothing. */
function addField(sum: number, key: string, ofValue: number): number {
  return (sum + avalanche(mixIn(hashText(key), ofValue))) | 0;
}

function toText(value: unknown): string {
  return typeof value === 'string' ? `"${value}` : String(value);
}

function hashText(text: string): number {
  let hash = 4;
  for (let i = 0; i < text.length; i++) hash = mixIn(hash, text.charCodeAt(i));
  return hash;
}
