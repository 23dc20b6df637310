import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { withFile } from '../command/errors';
import { ifAllowed } from './atomic';
import { onDisk } from './names';
import { isBusy } from './recover';
import {
  CLAIM,
  type Claim,
  ownWorkFolder,
  readNote,
  removeWorkFolders,
  touch,
  type WorkFolder,
  workFoldersIn,
  writeNote,
} from './work-folder';

const RENEWAL_MS = 1000;
const STICKY_BIT = 0o1000;

export interface Lock {
  /** By the folder that each is in. */
  readonly works: ReadonlyMap<string, WorkFolder>;
  /** Shows that the write is alive. No timer can, since the work is synchronous. */
  readonly renew: () => void;
}

interface Locked {
  readonly file: string;
  readonly path: string;
}

/**
 * Locks all of the files, or none and gives the folder that is busy. Each command claims first and
 * looks for rivals afterwards, so of two that want one file at least one sees the other.
 */
export function tryLock(files: readonly Locked[]): Lock | string {
  const byFolder = new Map<string, Locked[]>();
  for (const file of files) {
    const folder = dirname(file.path);
    if (!byFolder.get(folder)?.push(file)) byFolder.set(folder, [file]);
  }
  const id = Math.random().toString(36).slice(2);
  const folders = [...byFolder.keys()];
  const works = new Map<string, WorkFolder>();
  let busy: string | undefined;
  try {
    for (const [folder, members] of byFolder) {
      const work = ownWorkFolder(folder, id);
      const names = members.map(({ path }) => basename(path));
      withFile(members[0].file, () => {
        makeFolder(work);
        works.set(folder, work);
        writeNote(work, CLAIM, { names, folders: folders.map((it) => relative(folder, it)) });
      });
      if (hasRival(work, new Set(names))) busy = members.length > 1 ? folder : members[0].path;
      if (busy) break;
    }
  } catch (error) {
    removeWorkFolders([...works.values()]);
    throw error;
  }
  if (busy) removeWorkFolders([...works.values()]);
  return busy ?? { works, renew: renewing([...works.values()]) };
}

function makeFolder({ path }: WorkFolder): void {
  mkdirSync(onDisk(path), { recursive: true });
  // Whoever may replace the files may also undo a write to them.
  const { mode } = statSync(onDisk(dirname(path)));
  if (!(mode & STICKY_BIT)) ifAllowed(() => chmodSync(onDisk(path), mode));
}

function hasRival(own: WorkFolder, names: ReadonlySet<string>): boolean {
  const folder = dirname(own.path);
  const others = workFoldersIn(folder).filter(({ id }) => id !== own.id);
  return isBusy(folder, others, (work) =>
    (readNote<Claim>(work, CLAIM)?.names ?? []).some((name) => names.has(name)),
  );
}

function renewing(works: readonly WorkFolder[]): () => void {
  let renewed = Date.now();
  return () => {
    if (Date.now() - renewed < RENEWAL_MS) return;
    renewed = Date.now();
    works.forEach(touch);
  };
}
