import { FormatError } from '@x/core';
import { checkSize, expectGrid } from '../map/check';
import type { Fog } from './model';
import { wordsPerRow } from './planes';

/** Throws a `FormatError` with the path of the first field that breaks the model's rules. */
export function checkFog(fog: Fog): void {
  const { width, height, explored, visible } = fog;
  checkSize(fog);
  const stride = wordsPerRow(width);
  expectGrid('explored', explored, 'Int32Array', stride * height);
  expectGrid('visible', visible, 'Int32Array', stride * height);
  const beyondEdge = width & 31 && -1 << (width & 31);
  for (let word = stride - 1; word < explored.length; word += stride) {
    if (explored[word] & beyondEdge) refuse(`explored[${word}]`, 'on the map');
  }
  for (let word = 0; word < visible.length; word++) {
    if (visible[word] & ~explored[word]) refuse(`visible[${word}]`, 'that are explored');
  }
}

function refuse(path: string, which: string): never {
  throw new FormatError('bad-field', `Expected only tiles ${which}, found others`, { path });
}
