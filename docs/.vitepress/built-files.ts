import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The text of the built site's files with these extensions, by their full paths. */
export function readBuiltFiles(outDir: string, extensions: RegExp): Map<string, string> {
  const paths = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => extensions.test(path))
    .map((path) => join(outDir, path));
  return new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}
