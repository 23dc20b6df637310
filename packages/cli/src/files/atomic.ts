import { chmodSync, chownSync, linkSync, lstatSync, type Stats, writeFileSync } from 'node:fs';
import stubborn from 'stubborn-fs';
import { onDisk } from './names';

// A file gets its name only when it is whole, so a kill or a full disk never leaves half of one.

export type Content = string | Uint8Array;

/** On Windows, a virus scanner or an indexer can hold a file for a moment. */
const RENAME_PATIENCE_MS = 3000;
const PERMISSION_BITS = 0o777;
const SAME_OWNER = -1;

interface WriteOptions {
  /** The file that it stands in for, whose permissions and owner it gets. */
  readonly like?: Stats;
  /** Whether it must reach the disk before the next step. */
  readonly flush?: boolean;
}

export function writeNewFile(path: string, content: Content, options: WriteOptions = {}): void {
  const { like, flush } = options;
  const file = onDisk(path);
  writeFileSync(file, content, { flag: 'wx', mode: like && like.mode & PERMISSION_BITS, flush });
  if (!like) return;
  ifAllowed(() => chmodSync(file, like.mode & PERMISSION_BITS));
  // Any member of a group may give a file to it, but only root may give one to another user.
  ifAllowed(() => chownSync(file, SAME_OWNER, like.gid));
  ifAllowed(() => chownSync(file, like.uid, like.gid));
}

/** Renames a file, in place of any that has the name. */
export function moveOver(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(onDisk(from), onDisk(to));
}

/** Gives a file a second name, if the name is free and the drive has links. */
export function link(path: string, name: string): boolean {
  try {
    linkSync(onDisk(path), onDisk(name));
    return true;
  } catch {
    return false;
  }
}

/** Gives a temporary file a name, or returns false if the name is taken. */
export function claimName(temporary: string, path: string): boolean {
  // Unlike a rename, a link cannot replace a file that appeared in the meantime.
  if (link(temporary, path)) return true;
  if (isTaken(path)) return false;
  // Some drives, such as memory sticks, have no links. There an empty file holds the name.
  writeNewFile(path, '');
  try {
    moveOver(temporary, path);
  } catch (error) {
    discard(path);
    throw error;
  }
  return true;
}

export function isTaken(path: string): boolean {
  return lstatSync(onDisk(path), { throwIfNoEntry: false }) !== undefined;
}

/** Removes a file of our own making, if it can. */
export function discard(path: string): void {
  stubborn.attempt.unlinkSync(onDisk(path));
}

/** For a step that the work can do without, and that network drives refuse in many ways. */
export function ifAllowed<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
