import { FormatError } from '@x/core';
import { TILED_LIMITS } from '../limits';

// Counting is far cheaper than building what is counted, so a flood is refused at little cost.

/** Of the given characters in JSON text, each of which stands for one of `what`. */
export function checkMarkCount(text: string, marks: string, limit: number, what: string): void {
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++count > limit) refuse(`${limit} ${what}`);
    }
  }
}

/** Of the layers, objects, tilesets and tiles of a file in the shape of Tiled's JSON. */
export function checkEntryCount(file: unknown): void {
  const entries = [file];
  for (const entry of entries) {
    for (const key of ['layers', 'objects', 'tilesets', 'tiles']) {
      const list = (entry as Record<string, unknown> | null | undefined)?.[key];
      if (!Array.isArray(list)) continue;
      if (entries.length - 1 + list.length > TILED_LIMITS.entries) {
        refuse(`${TILED_LIMITS.entries} layers, objects, tilesets and tile descriptions`);
      }
      for (const inner of list) entries.push(inner);
    }
  }
}

function refuse(limit: string): never {
  throw new FormatError('too-large', `Expected at most ${limit}, found more`);
}
