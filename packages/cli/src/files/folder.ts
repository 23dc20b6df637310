import { readdirSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { FileError, withFile } from '../command/errors';
import { goOnPastBadFile, reportError, warn } from '../terminal/problems';
import { say } from '../terminal/say';
import { extensionOf } from './input';
import { onDisk, readableName, realPath } from './names';
import { settleFolder } from './recover';

/** What a path leads to, through any links. */
export function statsOf(path: string): Stats | undefined {
  return withFile(path, () => statSync(onDisk(path), { throwIfNoEntry: false }));
}

/** A folder is also made ready to look into. */
export function isFolder(path: string): boolean {
  if (path === '-' || !statsOf(path)?.isDirectory()) return false;
  settleFolder(realPath(path));
  return true;
}

/** The files with these extensions in a folder and those below it, but for hidden ones. */
export async function listFiles(
  folder: string,
  extensions: readonly string[],
  { isQuiet = false } = {},
): Promise<string[]> {
  const [fail, skip] = isQuiet ? [() => {}, () => {}] : [reportError, warn];
  const files = new Set<string>();
  const add = (file: string): void => {
    if (files.has(file)) fail(say`${file}: a second file has this name, in Windows-1250`);
    // Opening a named pipe would wait for ever.
    else if (statsOf(file)?.isFile() === false) skip(say`${file}: skipped, since it is not a file`);
    else files.add(file);
  };
  const walk = async (path: string): Promise<void> => {
    settleFolder(realPath(path));
    const options = { withFileTypes: true, encoding: 'buffer' } as const;
    for (const entry of withFile(path, () => readdirSync(onDisk(path), options))) {
      const name = readableName(entry.name);
      if (name.startsWith('.')) continue;
      const child = join(path, name);
      if (entry.isDirectory()) await goOnPastBadFile(() => walk(child), fail);
      else if (extensions.includes(extensionOf(name)))
        await goOnPastBadFile(() => add(child), fail);
    }
  };
  await walk(folder);
  return [...files].sort();
}

/** For a file that the user did not name: refuses a pipe, a device and a link out of the folder. */
export function checkInside(folder: string, file: string): string {
  const isInside = withFile(file, () => realPath(file).startsWith(join(realPath(folder), sep)));
  if (!isInside) throw new FileError(file, say`is a link that leads out of ${folder}`);
  if (statsOf(file)?.isFile() === false) throw new FileError(file, say`is not a file`);
  return file;
}
