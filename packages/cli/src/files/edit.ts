import { UsageError } from '../command/errors';
import { force, outputOption } from '../command/options';
import { say } from '../terminal/say';
import type { Content } from './atomic';
import { writeOutputs } from './output';
import type { Written } from './transaction';

export const EDIT_OPTIONS = {
  output: outputOption('OUT', 'The file to write (default: FILE, with a backup)'),
  force,
};

export interface Edit {
  readonly content: Content;
  readonly isChanged: boolean;
}

/** Edits files in place, all or none, or writes the edit of one to `output`. `edit` reads the file. */
export async function editFiles<Result extends Edit>(
  files: readonly string[],
  { output, force }: { readonly output?: string; readonly force: boolean },
  edit: (file: string) => Result | Promise<Result>,
  write = writeOutputs,
): Promise<{ edits: (Result & { file: string })[]; written: Written[] }> {
  if (output && files.length > 1) throw new UsageError(say`-o is for an edit of one file`);
  const edits: (Result & { file: string })[] = [];
  for (const file of files) edits.push({ ...(await edit(file)), file });
  const outputs = edits
    .filter(({ file, isChanged }) => output || isChanged || file === '-')
    .map(({ file, content }) => ({ file: output ?? file, content, keeps: file }));
  return { edits, written: await write(outputs, { force: force || !output }) };
}
