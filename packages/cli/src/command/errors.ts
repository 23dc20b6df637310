import { getSystemErrorMap } from 'node:util';
import { say, translateError } from '../terminal/say';

/** What gets past a library's refusal, by its code. */
const REMEDIES: Readonly<Record<string, string>> = {
  'would-lose-data': '--allow-loss',
  'needs-color': '--color',
  'unmapped-tile': '--mapping',
};

/** The command line is wrong: exit code 2. */
export class UsageError extends Error {}

/** A file is bad or cannot be used: exit code 1. */
export class FileError extends Error {
  constructor(
    readonly file: string,
    readonly problem: string,
    cause?: unknown,
  ) {
    super(`${file === '-' ? say`standard input` : file}: ${problem}`, { cause });
  }
}

/** A file changed between being read and being locked. Nothing is written yet, so the verb can start again. */
export class StaleInputError extends FileError {}

/** The libraries throw a `RangeError` for a bad argument, and arguments come from the user. */
export function isUsageError(error: unknown): boolean {
  return error instanceof UsageError || error instanceof RangeError;
}

/** Runs work on a file, so that what goes wrong with the file names it. */
export function withFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError || isUsageError(error)) throw error;
    throw new FileError(file, describeError(error), error);
  }
}

/** For a system error, only its meaning: Node's message may name a temporary file. */
export function describeError(error: unknown): string {
  const { errno, code = '', message } = error as NodeJS.ErrnoException;
  const words = translateError(error) || (errno && getSystemErrorMap().get(errno)?.[1]) || message;
  return code in REMEDIES ? say`${words}; see ${REMEDIES[code]}` : words;
}
