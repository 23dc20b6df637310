import {
  accessSync,
  constants,
  mkdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { FileError, UsageError, withFile } from '../command/errors';
import type { Report } from '../command/verb';
import { pipe } from '../terminal/print';
import { progress } from '../terminal/progress';
import { type Content, createFile, isTaken, replaceFile } from './atomic';
import { extensionOf, wasRead } from './input';

const EXISTS = 'exists already. Add --force to overwrite it';

export interface Written {
  readonly file: string;
  readonly backup?: string;
}

/** Refuses, before any work or any writing, what `writeOutput` would refuse. */
export function checkOutputs(files: readonly string[], force: boolean): void {
  for (const file of files) if (file !== '-') withFile(file, () => inspect(file, force));
}

/** Writes a file, or standard output for `-`. A file that this run has read is backed up first. */
export function writeOutput(file: string, content: Content, force: boolean): Written {
  progress(`Writing ${file}`);
  if (file === '-') {
    pipe(content);
    return { file };
  }
  return withFile(file, () => {
    const old = inspect(file, force);
    if (old?.isFile()) return { file, backup: overwrite(file, content, old) };
    if (old) {
      // A device or a named pipe must be written to, never replaced.
      writeFileSync(file, content);
    } else {
      mkdirSync(dirname(file), { recursive: true });
      if (!createFile(file, content)) throw new FileError(file, EXISTS);
    }
    return { file };
  });
}

/** Writes an edited file to `output` or, without one, in its place if anything has changed. */
export function writeEdit(
  file: string,
  content: Content,
  isChanged: boolean,
  { output, force }: { readonly output?: string; readonly force: boolean },
): Written[] {
  if (output) return [writeOutput(output, content, force)];
  return isChanged || file === '-' ? [writeOutput(file, content, true)] : [];
}

/** The format that `--to` names or, without it, the file's extension. */
export function outputFormat<Format extends string>(
  formats: readonly Format[],
  file: string,
  to?: Format,
): Format {
  const format = to ?? formats.find((it) => it === extensionOf(file));
  if (format) return format;
  throw new UsageError(`"${file}" has no known extension: add --to ${formats.join('|')}`);
}

export function reportWritten(written: readonly Written[]): Report & { data: object } {
  const lines = written.map(
    ({ file, backup }) => `Wrote ${file}${backup ? `, and kept the old one as ${backup}` : ''}`,
  );
  return { data: { written }, lines: lines.length > 0 ? lines : ['Nothing was written'] };
}

function inspect(file: string, force: boolean): Stats | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new FileError(file, 'is a folder');
  if (!stats && isTaken(file)) throw new FileError(file, 'is a link to nothing');
  if (stats?.isFile() && !force) throw new FileError(file, EXISTS);
  // A rename would pass by a file's being read-only.
  if (stats) accessSync(file, constants.W_OK);
  return stats;
}

function overwrite(file: string, content: Content, old: Stats): string | undefined {
  const mode = old.mode & 0o777;
  let backup: string | undefined;
  replaceFile(realpathSync(file), content, mode, () => {
    if (wasRead(old)) backup = backUp(file, mode);
  });
  return backup;
}

function backUp(file: string, mode: number): string {
  const content = readFileSync(file);
  for (let count = 1; ; count++) {
    const backup = `${file}.bak${count > 1 ? count : ''}`;
    if (!isTaken(backup) && createFile(backup, content, mode)) return backup;
  }
}
