import { renameSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { FileError, withFile } from '../command/errors';
import { print } from '../terminal/print';
import { progress } from '../terminal/progress';
import { say } from '../terminal/say';
import { ifAllowed, isTaken } from './atomic';
import { isDone, undo } from './journal';
import { onDisk } from './names';
import { sleep } from './when-ready';
import {
  CLAIM,
  type Claim,
  isOrphan,
  JOURNAL,
  ownWorkFolder,
  readNote,
  removeWorkFolders,
  touch,
  type WorkFolder,
  workFoldersIn,
} from './work-folder';

/** A write that shows no sign of life for this long gives way to a command that it holds up. */
const LAPSE_MS = 10_000;
/** After this long, any command clears it away. */
const FORGOTTEN_MS = 3_600_000;
const PATIENCE_MS = 30_000;
const PAUSE_MS = 30;

const settled = new Set<string>();

/** Sees to it that a folder holds no half-done write, before this run first looks into it. */
export function settleFolder(folder: string): void {
  if (settled.has(folder)) return;
  settled.add(folder);
  const isMidway = ({ path }: WorkFolder): boolean => isTaken(join(path, JOURNAL));
  for (let waited = 0; isBusy(folder, workFoldersIn(folder), isMidway); ) {
    waited = pause(folder, waited);
  }
}

/** Clears away the writes that were abandoned, and tells whether one is still in the way. */
export function isBusy(
  folder: string,
  others: readonly WorkFolder[],
  isInTheWay: (work: WorkFolder) => boolean,
): boolean {
  const blocking = others.filter((work) => {
    const blocks = isInTheWay(work);
    // What is in nobody's way may well be another user's, or on a drive that is only for reading.
    if (!blocks && isAbandoned(work, FORGOTTEN_MS)) ifAllowed(() => recover(work));
    if (blocks && isAbandoned(work, LAPSE_MS)) withFile(shown(work.path), () => recover(work));
    // One that is gone may have been taken over by a third command, so the caller looks again.
    return (
      blocks || (!isTaken(work.path) && workFoldersIn(folder).some(({ id }) => id === work.id))
    );
  });
  return blocking.length > 0;
}

/** Waits a moment for another command, and returns how long the waiting has lasted. */
export function pause(place: string, waited: number): number {
  const name = shown(place);
  if (waited > PATIENCE_MS) throw new FileError(name, say`another command is still editing it`);
  progress(say`Waiting for another edit of ${name}`);
  // Uneven, so that two commands that met do not meet again.
  const moment = Math.random() * PAUSE_MS;
  sleep(moment);
  return waited + moment;
}

function isAbandoned(work: WorkFolder, silence: number): boolean {
  const stats = statSync(onDisk(work.path), { throwIfNoEntry: false });
  return stats !== undefined && (isOrphan(work) || Date.now() - stats.mtimeMs > silence);
}

/** Takes over all the folders of a write, unless another command is quicker, and undoes it. */
function recover(work: WorkFolder): void {
  const here = dirname(work.path);
  const listed = readNote<Claim>(work, CLAIM)?.folders ?? [];
  const works: WorkFolder[] = [];
  for (const folder of new Set([...listed.map((it) => join(here, it)), here])) {
    const found = workFoldersIn(folder).find(({ id }) => id === work.id);
    if (!found) continue;
    if (found.pid !== work.pid && !isAbandoned(found, LAPSE_MS)) return;
    const own = ownWorkFolder(folder, work.id);
    try {
      renameSync(onDisk(found.path), onDisk(own.path));
    } catch (error) {
      if (isTaken(found.path)) throw error;
      return;
    }
    touch(own);
    works.push(own);
  }
  if (works.length === 0) return;
  const wasDone = isDone(works);
  if (!wasDone) undo(works);
  removeWorkFolders(works);
  const place = shown(here);
  const note = wasDone
    ? say`note: a command in ${place} was stopped after it had written everything`
    : listed.length > 0
      ? say`note: a command in ${place} was stopped part-way, and its work has been undone`
      : say`note: tidied up after a command that was stopped in ${place}`;
  print([note], 'stderr');
}

function shown(path: string): string {
  return relative('.', path) || '.';
}
