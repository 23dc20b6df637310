import type { Tile, TileRect } from '../map/model';
import { checkSameSize, expectFog } from './arguments';
import { type FogState, stateOf } from './brightness';
import type { Fog } from './model';
import { countBits, lowestBit, unite, wordsPerRow } from './planes';

/** A tile whose state differs between two fogs. */
export interface FogChange extends Tile {
  readonly from: FogState;
  readonly to: FogState;
}

/** Each tile whose state differs between two fogs of one size, row by row. */
export function diffFogs(before: Fog, after: Fog): FogChange[] {
  expectFog(before, 'before');
  checkSameSize(before, after, 'after');
  const stride = wordsPerRow(after.width);
  const changes: FogChange[] = [];
  for (let y = 0, word = 0; y < after.height; y++) {
    for (let left = 0; left < stride * 32; left += 32, word++) {
      for (let bits = changedBits(before, after, word); bits; bits &= bits - 1) {
        const bit = lowestBit(bits);
        changes.push({
          x: left + bit,
          y,
          from: stateOf(before, word, bit),
          to: stateOf(after, word, bit),
        });
      }
    }
  }
  return changes;
}

/** The smallest rectangle that holds every change, to redraw a texture by, or `null` if none. */
export function changedFogRect(before: Fog, after: Fog): TileRect | null {
  expectFog(before, 'before');
  checkSameSize(before, after, 'after');
  const columns = new Int32Array(wordsPerRow(after.width));
  let top = -1;
  let bottom = -1;
  for (let y = 0, word = 0; y < after.height; y++) {
    for (let column = 0; column < columns.length; column++, word++) {
      const bits = changedBits(before, after, word);
      if (!bits) continue;
      columns[column] |= bits;
      if (top < 0) top = y;
      bottom = y;
    }
  }
  if (top < 0) return null;
  const first = columns.findIndex(Boolean);
  const last = columns.findLastIndex(Boolean);
  const x = first * 32 + lowestBit(columns[first]);
  return {
    x,
    y: top,
    width: last * 32 + 32 - Math.clz32(columns[last]) - x,
    height: bottom - top + 1,
  };
}

/** The share of the tiles that have been seen, from 0 to 1. */
export function exploredShare(fog: Fog): number {
  expectFog(fog);
  const { width, height, explored } = fog;
  let count = 0;
  for (let word = 0; word < explored.length; word++) count += countBits(explored[word]);
  return count / (width * height);
}

/** What allies know together: each tile in the brightest state that it has in any of the fogs. */
export function uniteFogs(fogs: readonly Fog[]): Fog {
  if (!fogs.length) throw new RangeError('fogs must be an array of at least one fog');
  expectFog(fogs[0], 'fogs[0]');
  return fogs.reduce((union, fog, i) => {
    checkSameSize(union, fog, `fogs[${i}]`);
    const explored = unite(union.explored, fog.explored);
    const visible = unite(union.visible, fog.visible);
    return explored === union.explored && visible === union.visible
      ? union
      : { width: fog.width, height: fog.height, explored, visible };
  });
}

function changedBits(a: Fog, b: Fog, word: number): number {
  return (a.explored[word] ^ b.explored[word]) | (a.visible[word] ^ b.visible[word]);
}
