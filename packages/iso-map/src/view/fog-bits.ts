import { expectFog } from '../fog/arguments';
import { borrowPlanes } from '../fog/borrow';
import { defaultBrightness } from '../fog/brightness';
import { wordAt } from '../fog/chunks';
import { changedFogRects } from '../fog/compare';
import type { Fog } from '../fog/model';
import { LAST_BIT, lowestBit, WORD_SHIFT } from '../map/bits';
import type { MapSize, TileRect } from '../map/model';
import { overlaps } from '../map/rect';
import { viewScratch } from './scratch';

/**
 * A fog as drawing reads it, for loops that check nothing. No other file here knows its layout. The
 * planes are borrowed, and hold until another fog is read.
 */
export interface FogBits {
  readonly source: Fog | undefined;
  readonly explored: Int32Array;
  readonly visible: Int32Array;
  /** The words in one row of those planes. Without a fog it is 0: all rows share one, all set. */
  readonly stride: number;
}

export function readFogBits({ width, height }: MapSize, fog: Fog | undefined): FogBits {
  if (fog === undefined) {
    const { clearRow } = viewScratch();
    return { source: fog, explored: clearRow, visible: clearRow, stride: 0 };
  }
  expectFog(fog);
  if (fog.width !== width || fog.height !== height) {
    const sizes = `${width} × ${height} like the map, but is ${fog.width} × ${fog.height}`;
    throw new RangeError(`fog must be ${sizes}`);
  }
  const { explored, visible, stride } = borrowPlanes(fog);
  return { source: fog, explored, visible, stride };
}

/** 1 or 0. A shift counts modulo 32, so `>> x` finds the tile's bit in its word. */
export function exploredBit({ explored, stride }: FogBits, x: number, y: number): number {
  return (explored[Math.imul(y, stride) + (x >> WORD_SHIFT)] >> x) & 1;
}

export function visibleBit({ visible, stride }: FogBits, x: number, y: number): number {
  return (visible[Math.imul(y, stride) + (x >> WORD_SHIFT)] >> x) & 1;
}

export function brightnessOf(fog: FogBits, x: number, y: number, whenExplored: number): number {
  // Sums, since a branch would often be guessed wrong. Unexplored tiles have the brightness 0.
  const word = (Math.imul(y, fog.stride) + (x >> WORD_SHIFT)) | 0;
  const visible = (fog.visible[word] >> x) & 1;
  const dim = (fog.explored[word] >> x) & 1 & ~visible;
  return Math.imul(visible, defaultBrightness.visible) + Math.imul(dim, whenExplored);
}

/** Visits each tile of `rect` whose state differs between two fogs, and perhaps some near it. */
export function forEachFogChange(
  before: Fog,
  after: Fog,
  rect: TileRect,
  visit: (x: number, y: number, isExploredChanged: boolean) => void,
): void {
  for (const changed of changedFogRects(before, after)) {
    if (!overlaps(changed, rect)) continue;
    // Each of these rectangles lies in one word of each of its rows.
    const left = changed.x & ~LAST_BIT;
    for (let y = changed.y; y < changed.y + changed.height; y++) {
      const explored =
        wordAt(before.exploredChunks, left, y) ^ wordAt(after.exploredChunks, left, y);
      const visible = wordAt(before.visibleChunks, left, y) ^ wordAt(after.visibleChunks, left, y);
      for (let rest = explored | visible; rest; rest &= rest - 1) {
        const bit = lowestBit(rest);
        visit(left + bit, y, ((explored >> bit) & 1) === 1);
      }
    }
  }
}
