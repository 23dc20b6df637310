/** One call of the work being timed. `index` picks the case, from 0 to `cases - 1`. */
export type Run = (index: number) => unknown;

export interface Rival {
  /** Such as `easystarjs 0.4.4`, or `plain clear and restamp` for a baseline. */
  readonly name: string;
  readonly run: Run;
}

export interface Contest {
  /** A promise that any run returns is awaited and counts in its time. */
  readonly ours: Run;
  readonly rivals?: readonly Rival[];
  /** How many different inputs there are. Above 1, each is timed by itself, once a round. */
  readonly cases?: number;
  /** The fewest turns that each run gets, however long a slow rival makes them. */
  readonly rounds?: number;
  /** Runs untimed after each timed call, such as to let the GPU finish. */
  readonly settle?: () => unknown;
  /**
   * Runs after the timing. Throws unless our answers are right, by an independent source where
   * there is one. It may return figures other than time, such as `['packed size', '3.4% smaller']`.
   */
  readonly check: () => Facts | undefined | Promise<Facts | undefined>;
}

export type Facts = readonly (readonly [name: string, value: string])[];

/** A benchmark. Each runs in a fresh process or page, so its first call is cold. */
export interface Job {
  /** The function and its input, such as `generateMap, 1000 × 1000`. Unique in its suite. */
  readonly name: string;
  /** Set where the job cannot run, or is too long to run, in both. */
  readonly only?: 'node' | 'chromium';
  /** Builds seeded inputs, untimed. It should import rivals itself, so that other jobs skip them. */
  readonly setup: () => Contest | Promise<Contest>;
}

export function expectThat(condition: boolean, claim: string): asserts condition {
  if (!condition) throw new Error(`Wrong answer: expected that ${claim}`);
}
