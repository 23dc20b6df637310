import { labelRegions, type Regions, regionAt } from '../../reach/regions';
import { NO_RUN, type Runs, runAt } from '../../reach/runs';
import { columnOf, rowOf } from '../places';
import type { RouteQuery } from './query';

/** The rows on each side of the goals in the first band, and how much each later band grows. */
const FIRST_MARGIN = 4;
const GROWTH = 4;

/** The tiles that the search expands before a band is labelled, so that labelling adds little. */
const delayFor = (rows: number): number => rows * (16 + rows / 8);

/**
 * A `shouldStop` for a search whose goals may be shut in by avoided tiles, which the pathfinder's
 * own regions know nothing of. As the search goes on, it labels ever wider bands round the goals.
 */
export function watchForEnclosure(
  query: RouteQuery,
  goals: readonly number[],
): (expanded: number) => boolean {
  const { width, height } = query.grid;
  const firstRow = goals.reduce((least, goal) => Math.min(least, rowOf(goal, width)), height);
  const lastRow = goals.reduce((most, goal) => Math.max(most, rowOf(goal, width)), 0);
  let margin = FIRST_MARGIN;
  let hasSeenAll = false;
  return (expanded) => {
    const top = Math.max(firstRow - margin, 0);
    const bottom = Math.min(lastRow + margin, height - 1);
    if (hasSeenAll || expanded < delayFor(bottom - top)) return false;
    hasSeenAll = bottom - top === height - 1;
    margin *= GROWTH;
    return isEnclosed(query, goals, top, bottom);
  };
}

/** Whether no goal is joined to the start or, unless the map ends there, to the band's edge. */
function isEnclosed(
  query: RouteQuery,
  goals: readonly number[],
  top: number,
  bottom: number,
): boolean {
  const { width, height } = query.grid;
  // A row beyond each edge stands for all that lies there.
  const beyond = (isOnMap: boolean): Runs => (isOnMap ? [0, width] : []);
  const rows = [beyond(top > 0), ...freeRuns(query, top, bottom), beyond(bottom < height - 1)];
  const band = labelRegions(rows, width);
  const regionOf = (tile: number): number => regionAt(band, tile - (top - 1) * width);
  const [above, below] = [(top - 1) * width, (bottom + 1) * width];
  const outlets = [above, below, ...query.sources].map((tile) =>
    regionOf(Math.min(Math.max(tile, above), below)),
  );
  return !goals.some((goal) => outlets.includes(regionOf(goal)));
}

/** The regions that are left when the avoided places are closed. */
export const regionsAvoiding = (query: RouteQuery): Regions =>
  labelRegions(freeRuns(query, 0, query.grid.height - 1), query.grid.width);

function freeRuns({ grid, avoided }: RouteQuery, top: number, bottom: number): Runs[] {
  const rows = grid.regions.rows.slice(top, bottom + 1);
  for (const place of avoided) {
    const row = rowOf(place, grid.width) - top;
    if (row >= 0 && row < rows.length) rows[row] = without(rows[row], columnOf(place, grid.width));
  }
  return rows;
}

function without(runs: Runs, x: number): Runs {
  const run = runAt(runs, x);
  if (run === NO_RUN) return runs;
  const [first, after] = [runs[2 * run], runs[2 * run + 1]];
  const left = first < x ? [first, x] : [];
  const right = x + 1 < after ? [x + 1, after] : [];
  return runs.toSpliced(2 * run, 2, ...left, ...right);
}
