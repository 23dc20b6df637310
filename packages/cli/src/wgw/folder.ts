import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, withFile } from '../command/errors';
import { extensionOf } from '../files/input';
import { goOnPastBadFile, warn } from '../terminal/problems';
import { readCharacter } from './read';

export function isFolder(path: string): boolean {
  const stats = withFile(path, () => statSync(path, { throwIfNoEntry: false }));
  return path !== '-' && stats?.isDirectory() === true;
}

/** The characters with these extensions in a folder and those below it, but for hidden ones. */
export async function listFolder(folder: string, extensions: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  const walk = async (path: string): Promise<void> => {
    for (const entry of withFile(path, () => readdirSync(path, { withFileTypes: true }))) {
      if (entry.name.startsWith('.')) continue;
      const child = join(path, entry.name);
      if (entry.isDirectory()) await goOnPastBadFile(() => walk(child));
      else if (extensions.includes(extensionOf(child))) found.push(child);
    }
  };
  await walk(folder);
  const files: string[] = [];
  for (const file of found.sort()) {
    if (await isOtherJson(file)) warn(`${file}: skipped, since it is not a character`);
    else files.push(file);
  }
  if (files.length === 0) throw new FileError(folder, `has no .${extensions.join(' or .')} files`);
  return files;
}

async function isOtherJson(file: string): Promise<boolean> {
  if (extensionOf(file) !== 'json') return false;
  return readCharacter(file).then(
    () => false,
    ({ cause }) => cause?.path === 'format',
  );
}
