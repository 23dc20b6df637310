import type { Columns } from '../model';

export type Column = Columns[keyof Columns];

/** In the order in which they are saved. */
export function createColumns(count: number): Columns {
  return {
    ids: new Int32Array(count),
    x: new Float64Array(count),
    y: new Float64Array(count),
    speeds: new Float64Array(count),
    lastX: new Float64Array(count),
    lastY: new Float64Array(count),
    aimX: new Float64Array(count),
    aimY: new Float64Array(count),
    statuses: new Uint8Array(count),
    needs: new Uint8Array(count),
    flags: new Uint8Array(count),
    legs: new Int32Array(count),
    timers: new Float32Array(count),
    setbacks: new Int32Array(count),
    doorsteps: new Int32Array(count),
    gists: new Uint8Array(count),
    subjects: new Int32Array(count),
    ranges: new Float64Array(count),
    profileIds: new Int32Array(count),
  };
}

/** The slots from `start` to before `end`. */
export type Run = readonly [start: number, end: number];

/** New columns for `count` units, which begin with these runs of the old ones. */
export function copyColumns(old: Columns, runs: readonly Run[], count: number): Columns {
  const columns = createColumns(count);
  for (const name of Object.keys(columns) as (keyof Columns)[]) {
    copyRuns(old[name], runs, columns[name]);
  }
  return columns;
}

/** A shorter run is copied sooner by a loop than a view of it is made. */
const MIN_VIEW = 16;

export function copyRuns<To extends Column>(from: Column, runs: readonly Run[], to: To): To {
  let at = 0;
  for (const [start, end] of runs) {
    if (end - start >= MIN_VIEW) to.set(from.subarray(start, end), at);
    else for (let slot = start; slot < end; slot++) to[at + slot - start] = from[slot];
    at += end - start;
  }
  return to;
}

/** The runs that are left between some slots, which are ascending and may repeat. */
export function runsWithout(slots: Int32Array, count: number): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const end of [...slots, count]) {
    if (end > start) runs.push([start, end]);
    start = end + 1;
  }
  return runs;
}

export function keepRuns<Item>(list: readonly Item[], runs: readonly Run[], count: number): Item[] {
  const kept = list.slice(0, count);
  let at = 0;
  for (const [start, end] of runs)
    for (let slot = start; slot < end; slot++) kept[at++] = list[slot];
  return kept;
}
