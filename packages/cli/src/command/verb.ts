import type { Line } from '../terminal/print';
import { flag, type Option } from './options';

type Options = Readonly<Record<string, Option<unknown>>>;
type Values<Given extends Options> = { [Name in keyof Given]: ReturnType<Given[Name]['parse']> };

/** What a verb has to say: `data` under `--json`, and `lines` otherwise. */
export interface Report {
  readonly data: unknown;
  readonly lines: readonly Line[];
}

export interface Verb<Given extends Options = Options> {
  readonly summary: string;
  /** Such as `FILE`. The last may be `FILE...` for one or more, or `[FILE...]` for any number. */
  readonly operands: readonly string[];
  readonly options: Given;
  readonly examples: readonly string[];
  run(operands: string[], options: Values<Given>): Report | Promise<Report>;
}

export interface Command {
  readonly name: string;
  readonly summary: string;
  /** Each is imported only when it is needed. */
  readonly verbs: Readonly<Record<string, () => Promise<{ default: Verb }>>>;
}

export const COMMON_OPTIONS = {
  json: flag('Print the result as JSON'),
  strict: flag('Exit with 1 after a warning'),
  help: flag('Show this help', 'h'),
};

/** Gives `run` the types of the options. */
export function defineVerb<Given extends Options>(verb: Verb<Given>): Verb<Given> {
  return verb;
}
