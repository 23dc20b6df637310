import { chmodSync, linkSync, lstatSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Content = string | Uint8Array;

// A file gets its name only when it is whole, so a kill or a full disk never leaves half of one.

/** Creates a file, or returns false if the name is taken. A `mode` also has it reach the disk. */
export function createFile(path: string, content: Content, mode?: number): boolean {
  return withTemporaryFile(path, content, mode, (temporary) => {
    try {
      // Unlike a rename, a link cannot replace a file that appeared in the meantime.
      linkSync(temporary, path);
    } catch {
      if (isTaken(path)) return false;
      // Some drives, such as memory sticks, have no links.
      renameSync(temporary, path);
    }
    return true;
  });
}

/** `beforeSwap` runs when the new content is safe on the disk and the old is still in place. */
export function replaceFile(
  path: string,
  content: Content,
  mode: number,
  beforeSwap: () => void,
): void {
  withTemporaryFile(path, content, mode, (temporary) => {
    beforeSwap();
    renameSync(temporary, path);
  });
}

export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function withTemporaryFile<Result>(
  path: string,
  content: Content,
  mode: number | undefined,
  use: (temporary: string) => Result,
): Result {
  const temporary = join(
    dirname(path),
    `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`,
  );
  try {
    writeFileSync(temporary, content, { flag: 'wx', mode, flush: mode !== undefined });
    if (mode !== undefined) chmodSync(temporary, mode);
    return use(temporary);
  } finally {
    rmSync(temporary, { force: true });
  }
}
