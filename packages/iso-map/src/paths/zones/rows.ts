import type { Runs } from '../../reach/runs';
import { linkedSteps } from '../directions';
import { Way, type ZoneRow } from './model';

const ALONG_X = 0;
const ALONG_Y = 2;

/** Cuts a row's runs of open tiles at its barriers, by its links forward and backward. */
export function describeZoneRow(open: Runs, links: Uint16Array, back: Uint16Array): ZoneRow {
  const wayAt = (x: number, direction: number): number =>
    ((linkedSteps(links[x]) >> direction) & 1) * Way.Forth +
    ((linkedSteps(back[x]) >> direction) & 1) * Way.Back;
  const runs: number[] = [];
  const sideways: number[] = [];
  const crossings: number[] = [];
  for (let i = 0; i < open.length; i += 2) {
    let runStart = open[i];
    let lastDown = 0;
    for (let x = open[i]; x < open[i + 1]; x++) {
      const across = wayAt(x, ALONG_X);
      if (across !== Way.Both) {
        runs.push(runStart, x + 1);
        sideways.push(across);
        runStart = x + 1;
      }
      const down = wayAt(x, ALONG_Y);
      if (down && down === lastDown) crossings[crossings.length - 2]++;
      else if (down) crossings.push(x, x + 1, down);
      lastDown = down;
    }
  }
  return { runs, sideways, crossings };
}
