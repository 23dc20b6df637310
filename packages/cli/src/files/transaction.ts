import { mkdirSync, readFileSync, type Stats, statSync, unlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { FileError, withFile } from '../command/errors';
import { progress } from '../terminal/progress';
import { say } from '../terminal/say';
import {
  type Content,
  claimName,
  discard,
  ifAllowed,
  isTaken,
  moveOver,
  temporaryBeside,
  writeNewFile,
} from './atomic';
import { extensionOf, statsWhenRead } from './input';
import { onDisk, readablePath } from './names';
import { existsAlready, type Plan, type Target } from './plan';

/** Sheets and pictures can be made again, and are never read back, so they get no backup. */
const DISPOSABLE = ['html', 'md', 'bbcode', 'txt', 'png', 'gif'];

export interface Output extends Plan {
  /** A function is called when its turn comes. `null` says that there must be no such file. */
  readonly content: Content | (() => Content | null);
  /** It lists the others, so it is absent while they are a mix of old and new. */
  readonly isIndex?: boolean;
}

export interface Written {
  readonly file: string;
  readonly backup?: string;
}

interface Change extends Output, Target {
  /** The new content, under a temporary name. */
  draft?: string;
  /** A copy of the old content, from which to undo the change. */
  spare?: string;
  backup?: string;
  /** Whether the name no longer holds what it held. */
  isTouched?: boolean;
}

/** Writes all of the files, or leaves all as they were. */
export async function writeTogether(outputs: readonly (Output & Target)[]): Promise<Written[]> {
  const changes: Change[] = outputs.map((output) => ({ ...output }));
  const replacing = changes.filter(({ old }) => old);
  const indexes = changes.filter(({ isIndex }) => isIndex);
  const indexesLast = [...changes.filter(({ isIndex }) => !isIndex), ...indexes];
  try {
    each(changes, writeDraft);
    const precious = replacing.map(({ file }) => file).filter((file) => !isDisposable(file));
    if (precious.length > 0) await (await import('./lock')).lockFiles(precious);
    const whenRead = replacing.length > 0 ? statsWhenRead() : new Map();
    each(replacing, (change) => keepOld(change, whenRead.get(change.path)));
    each(indexes, remove);
    each(indexesLast, putInPlace);
  } catch (error) {
    // An index comes back last, and only if all else has.
    ifAllowed(() => each(indexesLast, undo));
    throw error;
  } finally {
    for (const { draft, spare } of changes) for (const it of [draft, spare]) if (it) discard(it);
  }
  return changes.filter(({ draft }) => draft).map(({ file, backup }) => ({ file, backup }));
}

function each(changes: readonly Change[], step: (change: Change) => void): void {
  for (const change of changes) withFile(change.file, () => step(change));
}

export function isDisposable(file: string): boolean {
  return DISPOSABLE.includes(extensionOf(file));
}

function writeDraft(change: Change): void {
  progress(say`Writing ${change.file}`);
  const content = typeof change.content === 'function' ? change.content() : change.content;
  if (content === null) return;
  if (!change.old) mkdirSync(onDisk(dirname(change.path)), { recursive: true });
  change.draft = temporaryBeside(change.path);
  writeNewFile(change.draft, content, change.old);
}

/** `whenRead` is there if this run has read the file, which makes this an edit in place. */
function keepOld(change: Change, whenRead?: Stats): void {
  const { file, path, draft } = change;
  const old = statSync(onDisk(path));
  if (whenRead && (old.mtimeMs !== whenRead.mtimeMs || old.size !== whenRead.size)) {
    throw new FileError(file, say`another program changed it meanwhile. Run the command again`);
  }
  const content = readFileSync(onDisk(path));
  const isSame = (): boolean => draft !== undefined && content.equals(readFileSync(onDisk(draft)));
  const needsBackup = whenRead || !(isDisposable(file) || isSame());
  change.spare = temporaryBeside(needsBackup ? file : path);
  writeNewFile(change.spare, content, old);
  for (let count = 1; needsBackup && !change.backup; count++) {
    const backup = `${readablePath(file)}.bak${count > 1 ? count : ''}`;
    if (!isTaken(backup) && claimName(change.spare, backup)) change.backup = backup;
  }
}

function remove(change: Change): void {
  if (!change.old || change.isTouched) return;
  unlinkSync(onDisk(change.path));
  change.isTouched = true;
}

function putInPlace(change: Change): void {
  const { file, path, old, draft } = change;
  if (!draft) remove(change);
  else if (old) moveOver(draft, path);
  else if (!claimName(draft, path)) throw existsAlready(file);
  change.isTouched = true;
}

function undo({ path, spare, backup, isTouched }: Change): void {
  const copy = backup ?? spare;
  if (!isTouched) {
    if (backup) discard(backup);
  } else if (copy) moveOver(copy, path);
  else discard(path);
}
