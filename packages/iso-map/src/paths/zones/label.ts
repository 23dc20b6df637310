import { joinRuns, numberRuns } from '../../reach/regions';
import { Way, type ZoneRow, type Zones } from './model';

/** Joins runs into zones by union-find, and lists the one-way steps between those. */
export function labelZones(zoneRows: readonly ZoneRow[], width: number): Zones {
  const rows = zoneRows.map(({ runs }) => runs);
  const { firstRuns, parents } = numberRuns(rows);
  // Each is the run that a step leaves, and then the one that it enters.
  const oneWay: number[] = [];
  const link = (lesser: number, greater: number, way: number): void => {
    if (way === Way.Both) joinRuns(parents, lesser, greater);
    else if (way === Way.Forth) oneWay.push(lesser, greater);
    else if (way === Way.Back) oneWay.push(greater, lesser);
  };

  for (let y = 0; y < rows.length; y++) {
    const { runs, sideways, crossings } = zoneRows[y];
    const first = firstRuns[y];
    for (let i = 0; i < sideways.length; i++) link(first + i, first + i + 1, sideways[i]);
    const lower = rows[y + 1];
    for (let at = 0, i = 0, j = 0; at < crossings.length; at += 3) {
      for (let x = crossings[at]; x < crossings[at + 1]; x = Math.min(runs[i + 1], lower[j + 1])) {
        while (runs[i + 1] <= x) i += 2;
        while (lower[j + 1] <= x) j += 2;
        link(first + (i >> 1), firstRuns[y + 1] + (j >> 1), crossings[at + 2]);
      }
    }
  }

  // A run's parent always comes before it, so it has its label by then.
  const labels = parents;
  let count = 0;
  for (let run = 0; run < labels.length; run++) {
    labels[run] = parents[run] === run ? count++ : labels[parents[run]];
  }
  return { width, rows, firstRuns, labels, zoneRows, ...listOnward(oneWay, labels, count) };
}

/** A counting sort of the steps by the zone that they leave. */
function listOnward(
  oneWay: readonly number[],
  labels: Int32Array,
  count: number,
): Pick<Zones, 'firstOnward' | 'onward'> {
  const forEachStep = (visit: (from: number, to: number) => void): void => {
    for (let i = 0; i < oneWay.length; i += 2) {
      if (labels[oneWay[i]] !== labels[oneWay[i + 1]])
        visit(labels[oneWay[i]], labels[oneWay[i + 1]]);
    }
  };
  const firstOnward = new Int32Array(count + 1);
  forEachStep((from) => firstOnward[from]++);
  for (let zone = 0; zone < count; zone++) firstOnward[zone + 1] += firstOnward[zone];
  const onward = new Int32Array(firstOnward[count]);
  forEachStep((from, to) => {
    onward[--firstOnward[from]] = to;
  });
  return { firstOnward, onward };
}
