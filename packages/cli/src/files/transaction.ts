import { readFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { FileError, StaleInputError, withFile } from '../command/errors';
import { progress } from '../terminal/progress';
import { say } from '../terminal/say';
import {
  type Content,
  claimName,
  ifAllowed,
  isTaken,
  link,
  moveOver,
  writeNewFile,
} from './atomic';
import { freeBackupName, isDisposable, keepAs } from './backup';
import { bytesWhenRead } from './input';
import { deferringSignals } from './interrupt';
import { digestOf, draftPath, type Entry, markDone, sparePath, undo } from './journal';
import { type Lock, tryLock } from './lock';
import { onDisk, readablePath, realPath } from './names';
import { existsAlready, type Plan, type Target } from './plan';
import { pause } from './recover';
import { JOURNAL, removeWorkFolders, type WorkFolder, writeNote } from './work-folder';

export interface Output extends Plan {
  /** A function is called when its turn comes. `null` says that there must be no such file. */
  readonly content: Content | (() => Content | null);
  /** The path that `.bak` is added to, if not the file's own. */
  readonly backupStem?: string;
}

export interface Written {
  readonly file: string;
  readonly backup?: string;
}

interface Change extends Output, Target {
  readonly work: WorkFolder;
  readonly index: number;
  /** There if this run has read the file, which makes this an edit in place. */
  readonly whenRead?: Buffer;
  digest?: string;
  backup?: string;
}

/** Writes all of the files, or leaves all as they were. */
export async function writeTogether(outputs: readonly (Output & Target)[]): Promise<Written[]> {
  for (let waited = 0; ; ) {
    const result = await deferringSignals(async (checkpoint) => {
      const lock = tryLock(outputs);
      if (typeof lock !== 'string') return writeLocked(outputs, lock, checkpoint);
      await checkpoint();
      return lock;
    });
    if (typeof result !== 'string') return result;
    waited = pause(result, waited);
  }
}

async function writeLocked(
  outputs: readonly (Output & Target)[],
  lock: Lock,
  checkpoint: () => Promise<void>,
): Promise<Written[]> {
  const works = [...lock.works.values()];
  const changes = outputs.map((output, index): Change => {
    const work = lock.works.get(dirname(output.path)) as WorkFolder;
    return { ...output, work, index, whenRead: bytesWhenRead(output.path) };
  });
  const each = async (step: (change: Change) => void): Promise<void> => {
    for (const change of changes) {
      withFile(change.file, () => step(change));
      lock.renew();
      await checkpoint();
    }
  };
  try {
    await each(expectUnchanged);
    await each(writeDraft);
    withFile(outputs[0].file, () => writeJournals(works, changes));
    await each(putInPlace);
    withFile(outputs[0].file, () => markDone(works));
  } catch (error) {
    const isLost = works.some(({ path }) => !isTaken(path));
    // If undoing fails too, the work folders stay for the next command.
    undo(works);
    removeWorkFolders(works);
    if (!isLost) throw error;
    throw new FileError(outputs[0].file, say`the edit lost its lock. Run the command again`);
  }
  ifAllowed(() => removeWorkFolders(works));
  return changes.filter(({ digest }) => digest).map(({ file, backup }) => ({ file, backup }));
}

function expectUnchanged({ file, path, old, whenRead }: Change): void {
  const isSame = whenRead ? whenRead.equals(readFileSync(onDisk(path))) : !old === !isTaken(path);
  if (!isSame) throw new StaleInputError(file, changedMeanwhile());
}

function changedMeanwhile(): string {
  return say`another program changed it meanwhile. Run the command again`;
}

function writeDraft(change: Change): void {
  const { file, old, work, index, whenRead, backupStem } = change;
  progress(say`Writing ${file}`);
  if (old && (whenRead || !isDisposable(file))) {
    change.backup = freeBackupName(backupStem ?? readablePath(file));
  }
  const content = typeof change.content === 'function' ? change.content() : change.content;
  if (content === null) return;
  writeNewFile(draftPath(work, index), content, { like: old, flush: old !== undefined });
  change.digest = digestOf(content);
}

function writeJournals(works: readonly WorkFolder[], changes: readonly Change[]): void {
  const journals = new Map(works.map((work) => [work, [] as Entry[]]));
  for (const { work, path, index, old, digest, backup } of changes) {
    const kept = backup && relative(dirname(path), realPath(backup));
    journals.get(work)?.push({ name: basename(path), index, isNew: !old, digest, backup: kept });
  }
  for (const [work, entries] of journals) writeNote(work, JOURNAL, entries);
}

function putInPlace(change: Change): void {
  const { file, path, old, work, index, whenRead, digest } = change;
  const [draft, spare] = [draftPath(work, index), sparePath(work, index)];
  // What is replaced is itself kept, not a copy of it, and is looked at only afterwards.
  const isLinked = old && digest && link(path, spare);
  if (isLinked) moveOver(draft, path);
  else {
    if (old) moveOver(path, spare);
    if (digest && !claimName(draft, path)) throw existsAlready(file);
  }
  if (!change.backup) return;
  const replaced = readFileSync(onDisk(spare));
  if (whenRead && !whenRead.equals(replaced)) throw new FileError(file, changedMeanwhile());
  if (whenRead || digestOf(replaced) !== digest) keepAs(spare, change.backup);
  else change.backup = undefined;
}
