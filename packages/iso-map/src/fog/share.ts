import { countBits } from '../map/bits';
import { expectFog } from './arguments';
import type { Fog } from './model';

/** The share of the tiles that have been seen, from 0 to 1. */
export function exploredShare(fog: Fog): number {
  expectFog(fog);
  let count = 0;
  for (const band of fog.exploredChunks) {
    for (const chunk of band) if (chunk) count += countTiles(chunk);
  }
  return count / (fog.width * fog.height);
}

/** The Harley-Seal count: a full adder takes two words at a time, and only its carries are counted. */
function countTiles(words: readonly number[]): number {
  let ones = 0;
  let twos = 0;
  for (let at = 0; at < words.length; at += 2) {
    const a = words[at] | 0;
    const b = words[(at + 1) | 0] | 0;
    const half = ones ^ a;
    twos = (twos + countBits((ones & a) | (half & b))) | 0;
    ones = half ^ b;
  }
  return 2 * twos + countBits(ones);
}
