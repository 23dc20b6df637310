import { type Finding, validateCharacter } from '@x/wgw';
import { FileError } from '../command/errors';
import { defineVerb } from '../command/verb';
import { isFolder } from '../files/folder';
import type { Line } from '../terminal/print';
import { noteWarning, reportError } from '../terminal/problems';
import { progress } from '../terminal/progress';
import { say } from '../terminal/say';
import { type Desk, openDesk } from './desk';
import { listFolder } from './folder';
import { RULE_OPTIONS } from './options';

interface Result {
  readonly file: string;
  readonly findings: readonly Finding[];
  /** Why the file could not be read. */
  readonly error?: { message: string; code?: string; line?: number; path?: string };
}

export default defineVerb({
  summary: 'Check characters, or folders of them, against the rules',
  operands: ['FILE...'],
  options: RULE_OPTIONS,
  examples: ['wgw check party/', 'wgw check geralt.wgw jaskier.wgw --strict --json'],
  async run(paths, options) {
    const desk = await openDesk(options);
    const results: Result[] = [];
    let files: string[] = [];
    for (const path of paths) {
      try {
        if (isFolder(path)) files = files.concat(await listFolder(desk, path));
        else files.push(path);
      } catch (error) {
        results.push(unreadable(error));
      }
    }
    for (const [index, file] of files.entries()) {
      progress(say`Checking ${index + 1} of ${files.length}`);
      results.push(await check(desk, file).catch(unreadable));
    }

    const findings = results.flatMap((result) => result.findings);
    const warnings = findings.filter(({ severity }) => severity === 'warning').length;
    const errors = findings.length - warnings + results.filter(({ error }) => error).length;
    if (errors > 0) process.exitCode = 1;
    if (warnings > 0) noteWarning();
    const total = `${count(results.length, say`file|files`)}: ${count(errors, say`error|errors`)}, ${count(warnings, say`warning|warnings`)}`;
    return { data: results, lines: [...results.flatMap(describe), total] };
  },
});

async function check(desk: Desk, file: string): Promise<Result> {
  const { character, settings, record } = await desk.open(file);
  return { file, findings: validateCharacter(character, { ...settings, record }) };
}

function unreadable(error: unknown): Result {
  if (!(error instanceof FileError)) throw error;
  reportError(error.message);
  const { code, line, path } = Object(error.cause);
  return { file: error.file, findings: [], error: { message: error.problem, code, line, path } };
}

function describe({ file, findings }: Result): Line[] {
  return findings.map(({ severity, message, path }) => {
    const text = say`${file}: ${message} (at ${path})`;
    return severity === 'error'
      ? { text: say`error: ${text}`, style: 'red' }
      : { text: say`warning: ${text}`, style: 'yellow' };
  });
}

/** `forms` are for one and for several. Polish has a third, for all but 2 to 4, 22 to 24 and so on. */
function count(amount: number, forms: string): string {
  const [one, few, many = few] = forms.split('|');
  const isFew = /(?<!1)[234]$/.test(`${amount}`);
  return `${amount} ${amount === 1 ? one : isFew ? few : many}`;
}
