import { expectMap } from '../map/arguments';
import type { IsoMap, Tile } from '../map/model';
import { tileAtIndex, tileIndex } from '../map/tiles';
import { addRow } from './select';

/** The tiles of the same terrain that join this one edge to edge, row by row. */
export function selectFlood(map: IsoMap, tile: Tile): Tile[] {
  expectMap(map);
  const { width, terrain } = map;
  const seeds = [tileIndex(map, tile)];
  const wanted = terrain[seeds[0]];
  const seen = new Uint8Array(terrain.length);
  const starts: number[] = [];
  const ends: number[] = [];

  /** Adds a seed for each span that has tiles from `start` up to `end`. */
  const sow = (start: number, end: number): void => {
    for (let i = start; i < end; i++) {
      if (terrain[i] !== wanted) continue;
      if (!seen[i]) seeds.push(i);
      while (i < end && terrain[i] === wanted) i++;
    }
  };

  for (const seed of seeds) {
    if (seen[seed]) continue;
    const rowStart = seed - (seed % width);
    let start = seed;
    while (start > rowStart && terrain[start - 1] === wanted) start--;
    let end = seed;
    while (end < rowStart + width && terrain[end] === wanted) end++;
    seen.fill(1, start, end);
    starts.push(start);
    ends.push(end);
    if (rowStart > 0) sow(start - width, end - width);
    if (rowStart + width < terrain.length) sow(start + width, end + width);
  }

  // Spans do not overlap, so their starts and their ends sort into the same order.
  const sortedEnds = Int32Array.from(ends).sort();
  const tiles: Tile[] = [];
  for (const [span, start] of Int32Array.from(starts).sort().entries()) {
    const { x, y } = tileAtIndex(map, start);
    addRow(tiles, y, x, x + sortedEnds[span] - start);
  }
  return tiles;
}
