import { MAX_COST } from '../../map/model';
import { labelRegions } from '../../reach/regions';
import { reviseRegions } from '../../reach/revise-regions';
import type { Runs } from '../../reach/runs';
import type { CostMap, LinkPatch, NavGrid } from '../model';
import { placesAffectedBy } from './changes';
import type { UnitMap } from './cost-map';
import { createGrader, describeRow } from './grades';
import { linkRow } from './links';
import { addPatches } from './patches';

/** Works out, row by row, where a unit can stand and step. */
export function survey(map: UnitMap): NavGrid {
  const { width, height } = map;
  const { prices, gradesAround } = createGrader(map);
  const links = new Uint16Array(width * height);
  const rows: Runs[] = [];
  const cheapestByRow = new Float64Array(height);
  for (let y = 0; y < height; y++) {
    const [above, level, below] = gradesAround(y);
    linkRow(above, level, below, links.subarray(y * width, (y + 1) * width), 0);
    const { runs, cheapest } = describeRow(level, prices);
    rows.push(runs);
    cheapestByRow[y] = cheapest;
  }
  return assemble(map, prices, {
    links,
    patches: [],
    regions: labelRegions(rows, width),
    cheapestByRow,
  });
}

/** Surveys again only where changed tiles matter. The result is not prepared. */
export function resurvey(old: NavGrid, map: UnitMap, changed: readonly number[]): NavGrid {
  const { prices, gradesAround } = createGrader(map);
  const rows = old.regions.rows.slice();
  const cheapestByRow = old.cheapestByRow.slice();
  const added: LinkPatch[] = [];
  for (const [y, [first, last]] of staleColumns(map, changed)) {
    const [above, level, below] = gradesAround(y);
    const values = new Uint16Array(last - first + 1);
    linkRow(above, level, below, values, first);
    added.push({ start: y * map.width + first, values });
    const { runs, cheapest } = describeRow(level, prices);
    if (runs.length !== rows[y].length || runs.some((x, i) => x !== rows[y][i])) rows[y] = runs;
    cheapestByRow[y] = cheapest;
  }
  const regions = reviseRegions(old.regions, rows);
  return assemble(map, prices, { ...addPatches(old, added), regions, cheapestByRow });
}

/** For each row with stale links, the first and the last such column. */
function staleColumns(map: CostMap, changed: readonly number[]): Map<number, [number, number]> {
  const stale = new Map<number, [number, number]>();
  for (const tile of changed) {
    const { least, most } = placesAffectedBy(map, tile);
    for (let y = least.y; y <= most.y; y++) {
      const [first, last] = stale.get(y) ?? [least.x, most.x];
      stale.set(y, [Math.min(first, least.x), Math.max(last, most.x)]);
    }
  }
  return stale;
}

function assemble(
  map: UnitMap,
  prices: Float64Array,
  parts: Pick<NavGrid, 'links' | 'patches' | 'regions' | 'cheapestByRow'>,
): NavGrid {
  const cheapest = parts.cheapestByRow.reduce((least, cost) => Math.min(least, cost), MAX_COST);
  return { ...map, ...parts, cheapest, dearest: Math.max(cheapest, ...prices) };
}
