import type { ByteInput } from '@x/core';
import { checkNumber, readOptions } from '@x/core/internal';
import { setHeights } from '../../edits/ground';
import { expectMap } from '../../map/arguments';
import type { IsoMap, Tile } from '../../map/model';
import { heightAt } from '../../map/queries';
import { tileAtIndex } from '../../map/tiles';
import { decodeGreyPng, encodeGreyPng, WHITE } from './grey-png';

/** The heights that black and white stand for. */
export interface HeightRange {
  /** @defaultValue What the file says, or else the map's least height, rounded down. */
  readonly low?: number;
  /** @defaultValue What the file says, or else the map's greatest height, rounded up, but at least 8 above `low`. */
  readonly high?: number;
}

/** The keyword of the PNG text chunk that holds the range. */
const RANGE_KEYWORD = 'Heights';
/** Leaves room to draw hills on a flat map. */
const LEAST_SPAN = 8;

/**
 * The map's heights as a 16-bit grey PNG with a pixel for each tile, and the heights of black and
 * white, which the file holds too. A range that leaves a tile out is a `RangeError`.
 *
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { exportHeights } from '@x/iso-map/tiled';
 *
 * writeFileSync('heights.png', exportHeights(map).png);
 * ```
 */
export function exportHeights(
  map: IsoMap,
  range?: HeightRange,
): { readonly png: Uint8Array<ArrayBuffer>; readonly low: number; readonly high: number } {
  expectMap(map);
  const heights = heightsOf(map);
  const { low, high } = completeRange(heights, range);
  const levels = new Uint16Array(heights.length).map((_, i) => {
    if (heights[i] >= low && heights[i] <= high) {
      return Math.round(((heights[i] - low) / (high - low)) * WHITE);
    }
    const { x, y } = tileAtIndex(map, i);
    throw new RangeError(`low and high must span every tile, but (${x}, ${y}) is at ${heights[i]}`);
  });
  const text = { [RANGE_KEYWORD]: `${low} ${high}` };
  return { png: encodeGreyPng({ width: map.width, height: map.height, levels, text }), low, high };
}

/**
 * The map with the heights of a grey PNG of its size, of any depth. Impassable terrain stays level.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { importHeights } from '@x/iso-map/tiled';
 *
 * const hilly = importHeights(map, readFileSync('heights.png'), { low: -1, high: 12 });
 * ```
 */
export function importHeights(map: IsoMap, png: ByteInput, range?: HeightRange): IsoMap {
  expectMap(map);
  const { levels, text } = decodeGreyPng(png, map.width, map.height);
  const stored = text[RANGE_KEYWORD]?.split(' ').map(Number) ?? [];
  const isSound = stored.length === 2 && stored.every(Number.isFinite) && stored[0] < stored[1];
  const { low, high } = completeRange(heightsOf(map), range, isSound ? stored : []);
  const heightOf = ({ x, y }: Tile): number =>
    low + (levels[y * map.width + x] / WHITE) * (high - low);
  return setHeights(map, everyTile(map), heightOf);
}

function completeRange(
  heights: Float64Array,
  given: HeightRange | undefined,
  stored: readonly number[] = [],
): Required<HeightRange> {
  const range = readOptions(given, { low: stored.at(0), high: stored.at(1) });
  const low = range.low ?? Math.floor(heights.reduce((a, b) => Math.min(a, b)));
  checkNumber('low', low);
  const high = range.high ?? Math.ceil(heights.reduce((a, b) => Math.max(a, b), low + LEAST_SPAN));
  checkNumber('high', high);
  if (high <= low) throw new RangeError(`high must be above low, ${low}, but is ${high}`);
  return { low, high };
}

function heightsOf(map: IsoMap): Float64Array {
  return new Float64Array(map.terrain.length).map((_, i) => heightAt(map, tileAtIndex(map, i)));
}

function* everyTile(map: IsoMap): Iterable<Tile> {
  for (let i = 0; i < map.terrain.length; i++) yield tileAtIndex(map, i);
}
