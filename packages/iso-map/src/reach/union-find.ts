/** Each run's parent: itself or an earlier run of its region. */
type Parents = Int32Array | number[];

/** The first run of a run's region. */
export function rootOf(parents: Parents, run: number): number {
  while (parents[run] !== run) run = parents[run] = parents[parents[run]];
  return run;
}

/** Makes one region of two runs' regions. */
export function join(parents: Parents, first: number, second: number): void {
  const a = rootOf(parents, first);
  const b = rootOf(parents, second);
  parents[Math.max(a, b)] = Math.min(a, b);
}
