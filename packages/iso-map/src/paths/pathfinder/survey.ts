import { MAX_COST } from '../../map/model';
import { labelRegions } from '../../reach/regions';
import { reviseRegions } from '../../reach/revise-regions';
import type { Runs } from '../../reach/runs';
import { hasBarriers } from '../barriers';
import type { CostMap, LinkPatch, NavGrid } from '../model';
import { labelZones } from '../zones/label';
import type { ZoneRow, Zones } from '../zones/model';
import { describeZoneRow } from '../zones/rows';
import { barLinks } from './barred-links';
import { createBarrierRows } from './barrier-rows';
import { placesAffectedBy } from './changes';
import type { UnitMap } from './cost-map';
import { createGrader, describeRow } from './grades';
import { linkRow } from './links';
import { addPatches, backwardHalf, currentLinks, resizeLinks } from './patches';

/** Works out, row by row, where a unit can stand and step. */
export function survey(map: UnitMap): NavGrid {
  const { width, height } = map;
  const surveyRow = createRowSurveyor(map);
  const links = new Uint16Array(linkCount(map));
  const back = backwardHalf(map, links);
  const rows: Runs[] = [];
  const cheapestByRow = new Float64Array(height);
  for (let y = 0, start = 0; y < height; y++, start += width) {
    const end = start + width;
    const { runs, cheapest } = surveyRow(
      y,
      0,
      links.subarray(start, end),
      back.subarray(start, end),
    );
    rows.push(runs);
    cheapestByRow[y] = cheapest;
  }
  const regions = labelRegions(rows, width);
  const zones = hasBarriers(map) ? findZones(map, rows, links, []) : undefined;
  return assemble(map, { links, patches: [], regions, zones, cheapestByRow });
}

/** Surveys again only where changed tiles matter. The result is not prepared. */
export function resurvey(old: NavGrid, map: UnitMap, changed: readonly number[]): NavGrid {
  const surveyRow = createRowSurveyor(map);
  const rows = old.regions.rows.slice();
  const zoneRows: (ZoneRow | undefined)[] = old.zones?.zoneRows.slice() ?? [];
  const cheapestByRow = old.cheapestByRow.slice();
  const added: LinkPatch[] = [];
  for (const [y, [first, last]] of staleColumns(map, changed)) {
    const start = y * map.width + first;
    const values = new Uint16Array(last - first + 1);
    const back = hasBarriers(map) ? values.slice() : values;
    const { runs, cheapest } = surveyRow(y, first, values, back);
    added.push({ start, values });
    if (back !== values) added.push({ start: start + map.terrain.length, values: back });
    if (runs.length !== rows[y].length || runs.some((x, i) => x !== rows[y][i])) rows[y] = runs;
    zoneRows[y] = undefined;
    cheapestByRow[y] = cheapest;
  }
  const linked = addPatches(resizeLinks(old, linkCount(map)), added, map.height);
  const regions = reviseRegions(old.regions, rows);
  const zones = hasBarriers(map) ? findZones(map, rows, currentLinks(linked), zoneRows) : undefined;
  return assemble(map, { ...linked, regions, zones, cheapestByRow });
}

const linkCount = (map: CostMap): number => map.terrain.length * (hasBarriers(map) ? 2 : 1);

/** Fills some of a row's links from column `first`, and `back` too if there are barriers. */
type RowSurveyor = (
  y: number,
  first: number,
  links: Uint16Array,
  back: Uint16Array,
) => { runs: Runs; cheapest: number };

function createRowSurveyor(map: CostMap): RowSurveyor {
  const { prices, gradesAround } = createGrader(map);
  const barredAround = hasBarriers(map) ? createBarrierRows(map) : undefined;
  return (y, first, links, back) => {
    const [above, level, below] = gradesAround(y);
    linkRow(above, level, below, links, first);
    if (barredAround) barLinks(barredAround(y), level, links, back, first);
    return describeRow(level, prices);
  };
}

function findZones(
  map: CostMap,
  rows: readonly Runs[],
  links: Uint16Array,
  known: readonly (ZoneRow | undefined)[],
): Zones {
  const back = backwardHalf(map, links);
  const zoneRows = rows.map(
    (runs, y) =>
      known[y] ??
      describeZoneRow(runs, links.subarray(y * map.width), back.subarray(y * map.width)),
  );
  return labelZones(zoneRows, map.width);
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
  parts: Pick<NavGrid, 'links' | 'patches' | 'regions' | 'zones' | 'cheapestByRow'>,
): NavGrid {
  const cheapest = parts.cheapestByRow.reduce((least, cost) => Math.min(least, cost), MAX_COST);
  const dearest = Math.max(cheapest, ...map.costs.filter(Number.isFinite));
  return { ...map, ...parts, cheapest, dearest };
}
