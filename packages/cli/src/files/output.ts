import { writeFileSync } from 'node:fs';
import { UsageError, withFile } from '../command/errors';
import type { Report } from '../command/verb';
import { pipe } from '../terminal/print';
import { say } from '../terminal/say';
import { isDisposable } from './backup';
import { extensionOf } from './input';
import { onDisk } from './names';
import { checkOutputs, type OutputOptions } from './plan';
import type { Output, Written } from './transaction';

/** Writes all that a verb makes, in one call: every file, or none. */
export async function writeOutputs(
  outputs: readonly Output[],
  options: OutputOptions,
): Promise<Written[]> {
  const targets = checkOutputs(outputs, options);
  const isStream = targets.some(({ path, old }) => path === '-' || old?.isFile() === false);
  if (isStream) return [writeStream(outputs[0])];
  if (outputs.length === 0) return [];
  const { writeTogether } = await import('./transaction');
  return writeTogether(outputs.map((output, index) => ({ ...output, ...targets[index] })));
}

/** The format that `--to` names or, without it, the file's extension. */
export function outputFormat<Format extends string>(
  formats: readonly Format[],
  file: string,
  to?: Format,
): Format {
  const named = formats.find((it) => it === extensionOf(file));
  if (to && named && to !== named && !isDisposable(file)) {
    throw new UsageError(say`--to ${to} cannot be written as "${file}": name it .${to}`);
  }
  const format = to ?? named;
  if (format) return format;
  throw new UsageError(say`"${file}" has no known extension: add --to ${formats.join('|')}`);
}

export function reportWritten(written: readonly Written[]): Report & { data: object } {
  const lines = written.map(({ file, backup }) =>
    backup ? say`Wrote ${file}, and kept the old one as ${backup}` : say`Wrote ${file}`,
  );
  return { data: { written }, lines: lines.length > 0 ? lines : [say`Nothing was written`] };
}

/** Standard output, a device or a named pipe must be written to, never replaced. */
function writeStream({ file, content }: Output): Written {
  const bytes = (typeof content === 'function' ? content() : content) ?? '';
  if (file === '-') pipe(bytes);
  else withFile(file, () => writeFileSync(onDisk(file), bytes));
  return { file };
}
