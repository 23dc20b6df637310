import { version } from '../../package.json';
import { forgetInputs } from '../files/input';
import { hasPiped, print, printJson } from '../terminal/print';
import { countWarnings, reportError } from '../terminal/problems';
import { say } from '../terminal/say';
import { describeError, isUsageError, StaleInputError, UsageError } from './errors';
import { commandHelp, verbHelp } from './help';
import { checkOperands, parseOptions, splitArguments } from './parse';
import type { Command, Report, Verb } from './verb';

const MAX_TRIES = 100;

/** Runs a command on the process's arguments, and sets the exit code. */
export async function runCommand(command: Command): Promise<void> {
  const args = process.argv.slice(2);
  const [word] = args;
  const load = Object.hasOwn(command.verbs, word) ? command.verbs[word] : undefined;
  const words = load ? `${command.name} ${word}` : command.name;
  try {
    const rest = load ? args.slice(1) : args;
    if (rest.length === 1 && ['--version', '-V'].includes(rest[0])) print([version]);
    else if (load) await runVerb(words, (await load()).default, rest);
    else if (['--help', '-h', 'help'].includes(word)) print(await commandHelp(command));
    else {
      const found = word === undefined ? 'nothing' : `"${word}"`;
      throw new UsageError(say`expected ${Object.keys(command.verbs).join(', ')}, found ${found}`);
    }
  } catch (error) {
    if (isUsageError(error)) reportError(say`${describeError(error)} (see ${words} --help)`, 2);
    else reportError(describeError(error));
  }
}

async function runVerb(words: string, verb: Verb, args: string[]): Promise<void> {
  const given = splitArguments(verb, args);
  if (given.texts.has('help')) return print(verbHelp(words, verb));
  checkOperands(verb, given.operands);
  const { data, lines } = await runOnLatest(() =>
    verb.run(given.operands, parseOptions(verb, given)),
  );
  if (given.texts.has('strict') && countWarnings() > 0) process.exitCode = 1;
  if (hasPiped()) return;
  if (given.texts.has('json')) printJson(data);
  else print(lines);
}

/** No lock is held while a verb works. If another saves its file first, it works on that save instead. */
async function runOnLatest(run: () => Report | Promise<Report>): Promise<Report> {
  for (let tries = 1; ; tries++) {
    try {
      return await run();
    } catch (error) {
      if (!(error instanceof StaleInputError) || tries === MAX_TRIES) throw error;
      forgetInputs();
    }
  }
}
