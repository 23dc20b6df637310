import { highestBit, lowestBit, wordsPerRow } from '../map/bits';
import type { Tile, TileRect } from '../map/model';
import { expectFog, expectFogOfSize } from './arguments';
import { type FogState, stateOf } from './brightness';
import { CHUNK_SIDE, countBands, rowOf } from './chunks';
import type { Fog, FogChunk } from './model';

/** A tile whose state differs between two fogs. */
export interface FogChange extends Tile {
  readonly from: FogState;
  readonly to: FogState;
}

/** One chunk in two fogs, with its first tile. */
interface ChunkPair extends Tile {
  readonly wasExplored: FogChunk;
  readonly wasVisible: FogChunk;
  readonly explored: FogChunk;
  readonly visible: FogChunk;
}

/** Each tile whose state differs between two fogs of one size, row by row. */
export function diffFogs(before: Fog, after: Fog): FogChange[] {
  expectPair(before, after);
  const changes: FogChange[] = [];
  for (let band = 0; band < countBands(after); band++) {
    const pairs = unsharedColumns(before, after, band).map((it) => pairAt(before, after, band, it));
    for (let row = 0; row < CHUNK_SIDE; row++) {
      for (const pair of pairs) addChanges(changes, pair, row);
    }
  }
  return changes;
}

/**
 * The smallest rectangle round the changes in each chunk of 32 × 32 tiles. With sources far apart,
 * these are much less to redraw than the one of `changedFogRect`.
 *
 * @example
 * ```ts
 * import { changedFogRects, createFog, updateFog } from '@x/iso-map';
 *
 * const dark = createFog({ width: 100, height: 100 });
 * changedFogRects(dark, updateFog(dark, [{ x: 9, y: 9, radius: 1 }]));
 * // [{ x: 8, y: 8, width: 3, height: 3 }]
 * ```
 */
export function changedFogRects(before: Fog, after: Fog): TileRect[] {
  expectPair(before, after);
  return range(countBands(after)).flatMap((band) => changesInBand(before, after, band));
}

/** The smallest rectangle that holds every change, to redraw a texture by, or `null` if none. */
export function changedFogRect(before: Fog, after: Fog): TileRect | null {
  expectPair(before, after);
  const [bands, columns] = [range(countBands(after)), range(wordsPerRow(after.width))];
  const inBand = (band: number): TileRect[] => changesInBand(before, after, band);
  const inColumn = (column: number): TileRect[] =>
    bands.map((band) => changeInChunk(before, after, band, column)).filter((it) => it !== null);

  // Only the outermost changes count, so each side is searched from its edge inwards.
  const top = firstChanges(bands, inBand);
  if (top.length === 0) return null;
  const x = Math.min(...firstChanges(columns, inColumn).map((it) => it.x));
  const y = Math.min(...top.map((it) => it.y));
  const right = firstChanges(columns.toReversed(), inColumn).map((it) => it.x + it.width);
  const bottom = firstChanges(bands.toReversed(), inBand).map((it) => it.y + it.height);
  return { x, y, width: Math.max(...right) - x, height: Math.max(...bottom) - y };
}

function expectPair(before: Fog, after: Fog): void {
  expectFog(before, 'before');
  expectFogOfSize(before, after, 'after');
}

function isShared(a: Fog, b: Fog, band: number, column: number): boolean {
  return (
    a.exploredChunks[band][column] === b.exploredChunks[band][column] &&
    a.visibleChunks[band][column] === b.visibleChunks[band][column]
  );
}

/** The columns of a band in which the two fogs may differ. */
function unsharedColumns(a: Fog, b: Fog, band: number): number[] {
  const columns: number[] = [];
  for (let column = 0, count = wordsPerRow(a.width); column < count; column++) {
    if (!isShared(a, b, band, column)) columns.push(column);
  }
  return columns;
}

function pairAt(before: Fog, after: Fog, band: number, column: number): ChunkPair {
  return {
    x: column * CHUNK_SIDE,
    y: band * CHUNK_SIDE,
    wasExplored: before.exploredChunks[band][column],
    wasVisible: before.visibleChunks[band][column],
    explored: after.exploredChunks[band][column],
    visible: after.visibleChunks[band][column],
  };
}

function range(length: number): number[] {
  return [...new Array(length).keys()];
}

function firstChanges(lines: number[], changesIn: (line: number) => TileRect[]): TileRect[] {
  for (const line of lines) {
    const changes = changesIn(line);
    if (changes.length > 0) return changes;
  }
  return [];
}

function changesInBand(before: Fog, after: Fog, band: number): TileRect[] {
  return unsharedColumns(before, after, band)
    .map((column) => changeInChunk(before, after, band, column))
    .filter((it) => it !== null);
}

function changeInChunk(before: Fog, after: Fog, band: number, column: number): TileRect | null {
  if (isShared(before, after, band, column)) return null;
  const { x, y, wasExplored, wasVisible, explored, visible } = pairAt(before, after, band, column);
  // A bit for each column of the chunk with a change, and for each row.
  let columns = 0;
  let rows = 0;
  for (let row = 0; row < CHUNK_SIDE; row++) {
    const changed =
      (rowOf(wasExplored, row) ^ rowOf(explored, row)) |
      (rowOf(wasVisible, row) ^ rowOf(visible, row));
    columns |= changed;
    if (changed) rows |= 1 << row;
  }
  if (rows === 0) return null;
  return {
    x: x + lowestBit(columns),
    y: y + lowestBit(rows),
    width: highestBit(columns) - lowestBit(columns) + 1,
    height: highestBit(rows) - lowestBit(rows) + 1,
  };
}

function addChanges(changes: FogChange[], pair: ChunkPair, row: number): void {
  const wasExplored = rowOf(pair.wasExplored, row);
  const wasVisible = rowOf(pair.wasVisible, row);
  const explored = rowOf(pair.explored, row);
  const visible = rowOf(pair.visible, row);
  for (let rest = (wasExplored ^ explored) | (wasVisible ^ visible); rest; rest &= rest - 1) {
    const bit = lowestBit(rest);
    const from = stateOf(wasExplored, wasVisible, bit);
    changes.push({ x: pair.x + bit, y: pair.y + row, from, to: stateOf(explored, visible, bit) });
  }
}
