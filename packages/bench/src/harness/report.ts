import type { Measurement, RivalTiming } from './measure';

export interface Result extends Measurement {
  readonly job: string;
}

export const rounded = (value: number, digits = 3): string =>
  Number(value.toPrecision(digits)).toLocaleString('en');

/** A browser's clock ticks this coarsely, so a quicker call reads as 0. */
const TICK_MS = 0.005;

export function duration(ms: number): string {
  if (ms === 0) return `under ${duration(TICK_MS)}`;
  if (ms < 1e-3) return `${rounded(ms * 1e6)} ns`;
  if (ms < 1) return `${rounded(ms * 1e3)} µs`;
  return ms < 1e3 ? `${rounded(ms)} ms` : `${rounded(ms / 1e3)} s`;
}

function comparison(ours: number, { name, median }: RivalTiming): string {
  const ratio = median / (ours || TICK_MS);
  return `${ours ? '' : 'over '}**${rounded(ratio)}×** the speed of ${name}, ${duration(median)}`;
}

export function tableRow({ job, cold, warm, peakMemory, rivals, facts }: Result): string {
  const notes = [
    ...rivals.map((rival) => comparison(warm.median, rival)),
    ...facts.map(([name, value]) => `${name}: ${value}`),
  ];
  const memory = peakMemory ? `${Math.round(peakMemory / 1e6)} MB` : '';
  const times = [warm.median, warm.p95, cold].map(duration);
  return `| ${[job, ...times, memory, notes.join('<br>')].join(' | ')} |`;
}

export const TABLE_HEAD = '| Job | Median | 95th | First call | Peak memory | Comparisons |';
