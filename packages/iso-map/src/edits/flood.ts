import { expectMap } from '../map/arguments';
import type { IsoMap, Tile } from '../map/model';
import { indexUnder } from '../map/tiles';
import { listTiles } from './selection';

/**
 * The tiles of the same terrain that join this one edge to edge, row by row.
 * @example
 * ```ts
 * import { generateMap, paintTerrain, selectFlood, Terrain } from '@x/iso-map';
 *
 * const map = generateMap({ seed: 7 });
 * const paved = paintTerrain(map, selectFlood(map, { x: 500, y: 500 }), Terrain.Road);
 * ```
 */
export function selectFlood(map: IsoMap, tile: Tile): Tile[] {
  expectMap(map);
  const { width, terrain } = map;
  const seeds = [indexUnder(map, tile)];
  const wanted = terrain[seeds[0]];
  const seen = new Uint8Array(terrain.length);
  const starts: number[] = [];

  const endOfStretch = (start: number): number => {
    const rowEnd = start - (start % width) + width;
    let end = start;
    while (end < rowEnd && terrain[end] === wanted) end++;
    return end;
  };

  /** Adds a seed for each stretch that has tiles from `start` up to `end`. */
  const sow = (start: number, end: number): void => {
    for (let i = start; i < end; i++) {
      if (terrain[i] !== wanted) continue;
      if (!seen[i]) seeds.push(i);
      while (i < end && terrain[i] === wanted) i++;
    }
  };

  // A span fill: take a seed's whole stretch of its row, then look above and below that.
  while (seeds.length) {
    const seed = seeds.pop() as number;
    if (seen[seed]) continue;
    const rowStart = seed - (seed % width);
    let start = seed;
    while (start > rowStart && terrain[start - 1] === wanted) start--;
    const end = endOfStretch(seed);
    seen.fill(1, start, end);
    starts.push(start);
    if (rowStart > 0) sow(start - width, end - width);
    if (rowStart + width < terrain.length) sow(start + width, end + width);
  }

  const stretches = new Uint16Array(3 * starts.length);
  Int32Array.from(starts)
    .sort()
    .forEach((start, i) => {
      const x = start % width;
      stretches[3 * i] = start / width;
      stretches[3 * i + 1] = x;
      stretches[3 * i + 2] = x + endOfStretch(start) - start;
    });
  return listTiles(stretches);
}
