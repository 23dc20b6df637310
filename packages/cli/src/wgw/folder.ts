import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, withFile } from '../command/errors';
import { extensionOf } from '../files/input';

export function isFolder(path: string): boolean {
  const stats = withFile(path, () => statSync(path, { throwIfNoEntry: false }));
  return path !== '-' && stats?.isDirectory() === true;
}

/** The files with these extensions in a folder and those below it, but for hidden ones. */
export function listFolder(folder: string, extensions: readonly string[]): string[] {
  const walk = (path: string): string[] =>
    readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .flatMap((entry) => {
        const child = join(path, entry.name);
        if (entry.isDirectory()) return walk(child);
        return extensions.includes(extensionOf(child)) ? [child] : [];
      });
  const files = withFile(folder, () => walk(folder)).sort();
  if (files.length === 0) throw new FileError(folder, `has no .${extensions.join(' or .')} files`);
  return files;
}
