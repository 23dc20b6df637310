import { accessSync, constants, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import { FileError, UsageError, withFile } from '../command/errors';
import { say } from '../terminal/say';
import { isTaken } from './atomic';
import { checkInside, statsOf } from './folder';
import { bytesWhenRead } from './input';
import { onDisk, realPath } from './names';
import { settleFolder } from './recover';

export interface OutputOptions {
  readonly force: boolean;
  /** The folder that the user gave, if the verb names the files. No link may lead out of it. */
  readonly folder?: string;
}

export interface Plan {
  /** As the user would name it. `-` is standard output. */
  readonly file: string;
  /** What it is made from, to tell two plans for one file apart. */
  readonly source?: string;
  /** The input of which it loses nothing. It may replace no other file that this run has read. */
  readonly keeps?: string;
  /** The command keeps this file for itself, so it needs no `force` and may lie outside `folder`. */
  readonly isOwn?: boolean;
}

export interface Target {
  /** Where any links lead. */
  readonly path: string;
  /** What is there now. */
  readonly old?: Stats;
}

/** Refuses all that can be known before writing. Call it early, so that no long work is wasted. */
export function checkOutputs(plans: readonly Plan[], { force, folder }: OutputOptions): Target[] {
  const planned = new Map<string, Plan>();
  return plans.map((plan) => {
    const { file, source, keeps, isOwn = false } = plan;
    if (file === '-' && plans.length > 1) throw new UsageError(say`- can only be the one output`);
    if (file === '-') return { path: file };
    if (folder && !isOwn) checkInside(folder, file);
    const target = withFile(file, () => inspect(file, force || isOwn));
    if (target.old?.isFile() === false && plans.length > 1) {
      throw new FileError(file, say`is not a file`);
    }
    const other = planned.get(target.path);
    if (other) {
      const [first, second] = [other.source ?? other.file, source ?? file];
      throw new FileError(file, say`would be written twice, for ${first} and ${second}`);
    }
    if (bytesWhenRead(target.path) && !(keeps && realPath(keeps) === target.path)) {
      throw new FileError(file, say`holds more than what would replace it. Give -o another name`);
    }
    planned.set(target.path, plan);
    return target;
  });
}

export function existsAlready(file: string): FileError {
  return new FileError(file, say`exists already. Add --force to overwrite it`);
}

function inspect(file: string, force: boolean): Target {
  const path = realPath(file);
  settleFolder(dirname(path));
  const old = statsOf(file);
  if (old?.isDirectory()) throw new FileError(file, say`is a folder`);
  if (!old && isTaken(file)) throw new FileError(file, say`is a link to nothing`);
  if (old?.isFile() && !force) throw existsAlready(file);
  // A rename would pass by a file's being read-only.
  if (old) accessSync(onDisk(file), constants.W_OK);
  return { old, path: old?.isFile() === false ? file : path };
}
