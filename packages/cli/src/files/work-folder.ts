import { readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { ifAllowed, writeNewFile } from './atomic';
import { onDisk } from './names';

// A write keeps one hidden folder beside the files that it changes. That is its lock on them, and it
// holds their new and old contents. Every step goes through it, so renaming it stops its owner dead.

export interface WorkFolder {
  readonly path: string;
  /** The same in all the folders of one write. */
  readonly id: string;
  readonly pid: number;
  readonly host: string;
}

export interface Claim {
  /** The names that are locked. */
  readonly names: readonly string[];
  /** Every folder of the write, relative to this one. The first says whether it is done. */
  readonly folders: readonly string[];
}

export const CLAIM = 'claim.json';
/** Lists what a write is about to do in one folder. It is there before the first file changes. */
export const JOURNAL = 'journal.json';

export function ownWorkFolder(folder: string, id: string): WorkFolder {
  const [pid, host] = [process.pid, thisHost()];
  return { path: join(folder, `.edit-${id}-${pid}-${host}`), id, pid, host };
}

export function workFoldersIn(folder: string): WorkFolder[] {
  const entries = ifAllowed(() => readdirSync(onDisk(folder), { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const [, id, pid, host] = /^\.edit-([a-z\d]+)-(\d+)-(\w*)$/.exec(entry.name) ?? [];
    return id && entry.isDirectory() ? { path: join(folder, entry.name), id, pid: +pid, host } : [];
  });
}

/** Whether its owner is known to have ended. Nothing is known of another machine's processes. */
export function isOrphan({ pid, host }: WorkFolder): boolean {
  if (host !== thisHost()) return false;
  try {
    process.kill(pid, 0);
    return pid === process.pid;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Shows that its owner is alive, where the drive lets times be set. */
export function touch({ path }: WorkFolder): void {
  ifAllowed(() => utimesSync(onDisk(path), new Date(), new Date()));
}

export function writeNote({ path }: WorkFolder, name: string, note: unknown): void {
  writeNewFile(join(path, name), JSON.stringify(note), { flush: name === JOURNAL });
}

/** A note that a kill cut short is as good as none, since no step that relies on it has begun. */
export function readNote<Note>({ path }: WorkFolder, name: string): Note | undefined {
  return ifAllowed(() => JSON.parse(readFileSync(onDisk(join(path, name)), 'utf8')));
}

/** The first goes last, so that the others can ask it whether the write was done. */
export function removeWorkFolders(works: readonly WorkFolder[]): void {
  for (const { path } of [...works].reverse()) {
    // A journal must not outlive the claim that leads to the first folder.
    for (const note of [JOURNAL, CLAIM]) rmSync(onDisk(join(path, note)), { force: true });
    rmSync(onDisk(path), { recursive: true, force: true, maxRetries: 5 });
  }
}

function thisHost(): string {
  return hostname().replace(/\W/g, '');
}
