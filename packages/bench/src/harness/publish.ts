import { cpus, totalmem, type } from 'node:os';
import { CALLED_ONCE } from '../published';
import { duration, type Result, rounded } from './report';

/** A suite's results in one runtime. */
export interface Run {
  /** Such as `Node 20.20.2`. */
  readonly runtime: string;
  readonly results: readonly Result[];
}

/** The jobs that match, for the docs: a table of times and leads, and one of any other figures. */
export function publish(runs: readonly Run[], chosen: RegExp): string {
  const hosts = runs.map(({ runtime }) => runtime.split(' ')[0]);
  const jobs = unique(runs.flatMap(({ results }) => results.map(({ job }) => job)));
  const times: string[][] = [];
  const others: string[][] = [];
  for (const job of jobs.filter((it) => chosen.test(it))) {
    const results = runs.map(({ results }) => results.find((it) => it.job === job));
    const own = [job, ...results.map((it) => (it ? duration(it.warm.median) : ''))];
    const rivals = unique(results.flatMap((it) => it?.rivals.map(({ name }) => name) ?? []));
    for (const [i, rival] of (rivals.length ? rivals : ['']).entries()) {
      const leads = results.map((it) => leadOver(rival, it));
      times.push([...own.map((cell) => (i ? '' : cell)), rival, ...leads]);
    }
    const figures = results.map(figuresOf);
    const names = unique(figures.flatMap((it) => [...it.keys()]));
    for (const [i, name] of names.entries()) {
      const values = figures.map((it) => it.get(name) ?? '');
      others.push([i ? '' : job, name, ...values]);
    }
  }
  if (!times.length) throw new Error(`No job's name matches ${chosen}`);

  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `${cpus().length} cores of ${cpus()[0].model}, ${memory} GiB, ${type()}`;
  return [
    table(['Job', ...hosts, 'Against', ...hosts.map((it) => `Lead in ${it}`)], times),
    others.length && table(['Job', 'Figure', ...hosts], others),
    `_${runs.map(({ runtime }) => runtime).join(' and ')}, on ${machine}._\n`,
  ]
    .filter(Boolean)
    .join('\n');
}

function figuresOf(result: Result | undefined): Map<string, string> {
  const figures = new Map(result?.facts);
  if (result && CALLED_ONCE.test(result.job)) figures.set('first call', duration(result.cold));
  return figures;
}

function leadOver(rival: string, result: Result | undefined): string {
  const theirs = result?.rivals.find(({ name }) => name === rival);
  return result && theirs ? `${rounded(theirs.median / result.warm.median, 2)}×` : '';
}

const unique = (names: readonly string[]): string[] => [...new Set(names)];
const WORDY_COLUMNS = ['Job', 'Against', 'Figure'];

/** Markdown, without the columns that are empty. */
function table(heads: readonly string[], rows: readonly string[][]): string {
  const rule = heads.map((head) => (WORDY_COLUMNS.includes(head) ? '---' : '--:'));
  const isUsed = (_: string, column: number): boolean => rows.some((row) => row[column]);
  return [heads, rule, ...rows].map((row) => `| ${row.filter(isUsed).join(' | ')} |\n`).join('');
}
