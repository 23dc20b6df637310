import { FormatError } from '@x/core';
import type { TextInput } from '@x/core/text';
import type { GenericSchema } from 'valibot';
import { type FileKind, parseFile } from './parse';

/** Files that a map names: a record by that path or by file name alone, or a function of the path. */
export type TiledFiles =
  Readonly<Record<string, TextInput>> | ((path: string) => TextInput | undefined);

/** Parses each file once, however often it is named. A file that was not supplied is `undefined`. */
export function createLoader<Model>(
  files: TiledFiles,
  kind: FileKind,
  schema: GenericSchema<unknown, Model>,
): (path: string) => Model | undefined {
  const inputs = new Map<string, TextInput | undefined>();
  const models = new Map<TextInput, Model>();
  return (path) => {
    if (!inputs.has(path)) inputs.set(path, findFile(files, path));
    const input = inputs.get(path);
    if (input === undefined) return undefined;
    try {
      if (!models.has(input)) models.set(input, parseFile(input, kind, schema));
      return models.get(input);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      const { code, message, line, offset } = error;
      const named = new FormatError(code, `In the ${kind} ${path}: ${message}`);
      throw Object.assign(named, { line, offset, path: error.path });
    }
  };
}

function findFile(files: TiledFiles, path: string): TextInput | undefined {
  if (typeof files === 'function') return files(path);
  const key = [path, fileName(path)].find((key) => Object.hasOwn(files, key));
  return key === undefined ? undefined : files[key];
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
