import type { Contest, Facts, Job, Run } from './job';

/** Milliseconds a call. */
interface Timing {
  readonly median: number;
  readonly p95: number;
}

export interface RivalTiming extends Timing {
  readonly name: string;
}

export interface Measurement {
  readonly cold: number;
  readonly warm: Timing;
  /** The process's peak resident bytes after the set-up and the first call, where known. */
  readonly peakMemory?: number;
  readonly rivals: readonly RivalTiming[];
  readonly facts: Facts;
}

const TURN_MS = 20;
const SAMPLE_MS = 0.5;
const JOB_MS = 900;
const MIN_ROUNDS = 3;
const SLOW_JOB_MS = 4000;

export async function measure(job: Job, readPeakMemory?: () => number): Promise<Measurement> {
  const contest = await job.setup();
  const { ours, rivals = [], check } = contest;
  const cold = await time(ours, 0, 1);
  const peakMemory = readPeakMemory?.();
  const [warm, ...others] = await race([ours, ...rivals.map(({ run }) => run)], contest);
  return {
    cold,
    warm,
    peakMemory,
    rivals: rivals.map(({ name }, i) => ({ name, ...others[i] })),
    facts: (await check()) ?? [],
  };
}

/** The runs take turns, so that a busy moment of the machine slows them all alike. */
async function race(
  runs: readonly Run[],
  { cases = 1, rounds = 1, settle }: Contest,
): Promise<Timing[]> {
  const samples = runs.map(() => Array.from({ length: cases }, (): number[] => []));
  const start = performance.now();
  const hasTime = (round: number): boolean =>
    performance.now() - start < (round < MIN_ROUNDS ? SLOW_JOB_MS : JOB_MS);
  for (let round = 0; round < rounds || hasTime(round); round++) {
    for (const [i, run] of runs.entries()) await takeTurn(run, samples[i], settle);
  }
  return samples.map(summarise);
}

async function takeTurn(run: Run, samples: number[][], settle?: () => unknown): Promise<void> {
  const start = performance.now();
  do {
    for (const [index, times] of samples.entries()) {
      // Repeating a lone case beats the clock's grain; repeating one of many would warm its cache.
      const last = samples.length === 1 ? times.at(-1) : undefined;
      const repeats = last === undefined ? 1 : Math.ceil(SAMPLE_MS / Math.max(last, 1e-5));
      times.push(await time(run, index, repeats));
      if (settle) await settle();
    }
  } while (performance.now() - start < TURN_MS);
}

/** Holds the last result, so that the engine cannot drop a call as unused. */
const sink: { result?: unknown } = {};

async function time(run: Run, index: number, repeats: number): Promise<number> {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) {
    sink.result = run(index);
    if (sink.result instanceof Promise) await sink.result;
  }
  return (performance.now() - start) / repeats;
}

/** Drops the first third of each case's samples as warm-up. */
function summarise(samples: number[][]): Timing {
  const warm = samples.map((times) => times.slice(Math.floor(times.length / 3)));
  const spread = warm.length === 1 ? warm[0] : warm.map((times) => quantile(times, 0.5));
  return { median: quantile(spread, 0.5), p95: quantile(spread, 0.95) };
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}
