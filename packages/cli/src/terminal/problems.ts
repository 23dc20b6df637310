import { FileError } from '../command/errors';
import { print } from './print';
import { say } from './say';

let warnings = 0;
/** A verb that starts again does not repeat itself. */
const warned = new Set<string>();

export function reportError(message: string, exitCode = 1): void {
  process.exitCode = exitCode;
  print([{ text: say`error: ${message}`, style: 'red' }], 'stderr');
}

export function warn(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  noteWarning();
  print([{ text: say`warning: ${message}`, style: 'yellow' }], 'stderr');
}

/** For a warning that is printed as part of a result. */
export function noteWarning(): void {
  warnings++;
}

export function countWarnings(): number {
  return warnings;
}

/** Reports a bad file and goes on. The command still exits with 1. */
export async function goOnPastBadFile(
  work: () => unknown,
  report: (message: string) => void = reportError,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    report(error.message);
  }
}
