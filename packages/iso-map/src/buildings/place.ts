import { checkObject, checkString } from '@x/core/internal';
import { setBlocked, vacate } from '../edits/paint';
import { selectRect } from '../edits/select';
import { expectMap } from '../map/arguments';
import { checkOpenTo } from '../map/check';
import { checkAsArgument, copyJson } from '../map/fields';
import type { Building, IsoMap, Tile } from '../map/model';
import { isBlocked } from '../map/queries';
import { expectRect, holdsTile } from '../map/rect';
import { tileIndex, tileUnder } from '../map/tiles';
import { checkSite, type SiteRules } from './site';

/**
 * The map with one more building, whose footprint is blocked. Where it may not stand, a
 * `RangeError` gives the reason that `checkSite` would.
 * @example
 * ```ts
 * import { createMap, placeBuilding } from '@x/iso-map';
 *
 * const field = createMap({ width: 40, height: 40 });
 * const inn = { kind: 'inn', x: 10, y: 12, width: 3, height: 2, data: { beds: 4 } };
 * const village = placeBuilding(field, inn);
 * ```
 */
export function placeBuilding<Own extends Building>(
  map: IsoMap,
  building: Own,
  rules?: SiteRules,
): IsoMap {
  expectMap(map);
  const placed = copyBuilding('building', building);
  const { kind, x, y } = placed;
  const problem = checkSite(map, building, rules);
  if (problem) throw new RangeError(`building "${kind}" at (${x}, ${y}) ${problem.message}`);
  const buildings = [...map.buildings, placed];
  return setBlocked({ ...map, buildings }, selectRect(map, building), true);
}

/** The building whose footprint holds the tile, or `null`. */
export function buildingAt(map: IsoMap, tile: Tile): Building | null {
  expectMap(map);
  const under = tileUnder(map, tile);
  if (!isBlocked(map, under)) return null;
  return map.buildings.find((building) => holdsTile(building, under)) ?? null;
}

/**
 * The map without the building whose footprint holds the tile: the same map if there is none.
 *
 * @example
 * ```ts
 * import { removeBuilding } from '@x/iso-map';
 *
 * const cleared = removeBuilding(map, map.buildings[0]);
 * ```
 */
export function removeBuilding(map: IsoMap, tile: Tile): IsoMap {
  const building = buildingOn(map, tile);
  if (!building) return map;
  const buildings = map.buildings.filter((other) => other !== building);
  return vacate({ ...map, buildings }, building);
}

/**
 * The map with another `kind`, `side`, `openTo`, `data` or field of the game's own on the building that holds
 * the tile. It is a `RangeError` if none does, or if the footprint would change.
 */
export function changeBuilding<Own extends object>(
  map: IsoMap,
  tile: Tile,
  fields: Own & Partial<Building>,
): IsoMap {
  const building = buildingOn(map, tile);
  if (!building) throw new RangeError(`tile (${tile.x}, ${tile.y}) has no building`);
  checkObject('fields', fields);
  const changed = copyBuilding('fields', { ...building, ...fields });
  for (const key of ['x', 'y', 'width', 'height'] as const) {
    if (changed[key] === building[key]) continue;
    throw new RangeError(`fields.${key} cannot change: remove the building and place it again`);
  }
  return { ...map, buildings: map.buildings.map((it) => (it === building ? changed : it)) };
}

/** For an edit, which takes a whole tile. */
function buildingOn(map: IsoMap, tile: Tile): Building | null {
  expectMap(map);
  tileIndex(map, tile);
  return buildingAt(map, tile);
}

export function copyBuilding(name: string, building: Building): Building {
  expectRect(name, building);
  checkString(`${name}.kind`, building.kind);
  if (building.side !== undefined) checkString(`${name}.side`, building.side);
  checkAsArgument(() => checkOpenTo(`${name}.openTo`, building.openTo));
  return copyJson(name, building);
}
