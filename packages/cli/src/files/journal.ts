import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withFile } from '../command/errors';
import { warn } from '../terminal/problems';
import { say } from '../terminal/say';
import { type Content, discard, isTaken, moveOver } from './atomic';
import { freeBackupName, keepAs } from './backup';
import { onDisk } from './names';
import { JOURNAL, readNote, type WorkFolder } from './work-folder';

/** The first folder's journal takes this name at the moment when the whole write counts as done. */
const DONE = 'done.json';

export interface Entry {
  readonly name: string;
  /** Names its draft and its spare. */
  readonly index: number;
  readonly isNew: boolean;
  /** Of the new content. A file that is to be removed has none. */
  readonly digest?: string;
  /** Relative to the folder. */
  readonly backup?: string;
}

/** The new content, until it takes the file's name. */
export function draftPath({ path }: WorkFolder, index: number): string {
  return join(path, `${index}.new`);
}

/** The very file that was replaced. */
export function sparePath({ path }: WorkFolder, index: number): string {
  return join(path, `${index}.old`);
}

export function digestOf(content: Content): string {
  // Asked for late, since a command that only reads starts sooner without it.
  return process.getBuiltinModule('node:crypto').hash('sha256', content);
}

export function markDone([{ path }]: readonly WorkFolder[]): void {
  moveOver(join(path, JOURNAL), join(path, DONE));
}

export function isDone([{ path }]: readonly WorkFolder[]): boolean {
  return isTaken(join(path, DONE));
}

/** Puts back whatever a write had changed. If this is cut short, it can be run again. */
export function undo(works: readonly WorkFolder[]): void {
  for (const work of works) {
    for (const entry of readNote<Entry[]>(work, JOURNAL) ?? []) {
      // A journal may have come with a folder from elsewhere, so it is trusted only within that.
      const path = join(dirname(work.path), basename(entry.name));
      withFile(path, () => undoEntry(work, entry, path));
    }
  }
}

function undoEntry(work: WorkFolder, entry: Entry, path: string): void {
  const [draft, spare] = [draftPath, sparePath].map((it) => it(work, Number(entry.index)));
  const old = contentOf(spare);
  if (!old && !entry.isNew) return;
  const now = contentOf(path);
  const holdsName = now?.length === 0 && isTaken(draft);
  const isOurs = holdsName || (now && digestOf(now) === entry.digest);
  if (!old) {
    if (isOurs) moveOver(path, join(work.path, 'undone'));
    return;
  }
  if (entry.backup && /\.bak\d*$/.test(entry.backup)) {
    const backup = join(dirname(path), entry.backup);
    const copy = contentOf(backup);
    // On a drive without links, the backup is a copy, which may have been cut short.
    if (copy?.equals(old.subarray(0, copy.length))) discard(backup);
  }
  if (!now || isOurs) moveOver(spare, path);
  else if (!now.equals(old)) {
    const backup = freeBackupName(path);
    keepAs(spare, backup);
    warn(say`${path} was saved since, so it stays and may hold the edit. Before, it was ${backup}`);
  }
}

function contentOf(path: string): Buffer | undefined {
  const isFile = statSync(onDisk(path), { throwIfNoEntry: false })?.isFile();
  return isFile ? readFileSync(onDisk(path)) : undefined;
}
