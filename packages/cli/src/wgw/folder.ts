import { basename, join } from 'node:path';
import { FileError, withFile } from '../command/errors';
import { isFolder, listFiles } from '../files/folder';
import { extensionOf } from '../files/input';
import { realPath } from '../files/names';
import { warn } from '../terminal/problems';
import { say } from '../terminal/say';
import { CAMPAIGN_FILE } from './campaign';
import type { Desk } from './desk';
import { readRules } from './options';
import { readCharacter } from './read';

/** The files that are named, and the characters in the folders that are, each once. */
export async function listCharacters(desk: Desk, paths: readonly string[]): Promise<string[]> {
  const lists: string[][] = [];
  for (const path of paths) lists.push(isFolder(path) ? await listFolder(desk, path) : [path]);
  const byPath = new Map(lists.flat().map((file) => [withFile(file, () => realPath(file)), file]));
  return [...byPath.values()];
}

/** The characters with these extensions in a folder and those below it, but for hidden ones. */
export async function listFolder(
  desk: Desk,
  folder: string,
  extensions: readonly string[] = ['wgw', 'json'],
): Promise<string[]> {
  // What is said of the folder is in its campaign's language.
  await desk.settingsFor(join(folder, CAMPAIGN_FILE));
  const files: string[] = [];
  for (const file of await listFiles(folder, extensions)) {
    if (basename(file) === CAMPAIGN_FILE) continue;
    if (!(await isOtherJson(file))) files.push(file);
    else if (!(await holdsRules(file))) warn(say`${file}: skipped, since it is not a character`);
  }
  if (files.length > 0) return files;
  const kinds = extensions.map((it) => `.${it}`).join(say` or `);
  throw new FileError(folder, say`has no ${kinds} files`);
}

async function isOtherJson(file: string): Promise<boolean> {
  if (extensionOf(file) !== 'json') return false;
  return readCharacter(file).then(
    () => false,
    ({ cause }) => cause?.path === 'format',
  );
}

function holdsRules(file: string): Promise<boolean> {
  return readRules(file).then(Boolean, () => false);
}
