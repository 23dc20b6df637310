import { setBlocked } from '../edits/paint';
import { selectRect } from '../edits/select';
import { isOpenTo } from '../map/footprints';
import type { Building, IsoMap, Tile, TileRect } from '../map/model';
import { clipRect, growRect, holdsTile, overlaps } from '../map/rect';
import type { UnitMap } from '../paths/pathfinder/cost-map';
import { isOpenAt } from '../paths/places';
import { findCutOff } from '../reach/cut-off';
import { floodWithin } from '../reach/flood-within';
import { groundsOf } from '../reach/grounds';
import { mayCross, type WalkRules, walkerOn } from '../reach/walker';

/** A footprint, which may be a gate's. */
export type Site = TileRect & Pick<Building, 'openTo'>;

/** How far round a site a way past it is looked for, before the whole map is. */
const NEARBY = 8;

/** Something that can be walked to now, and could not be with the site built on. */
export function findSevered(
  map: IsoMap,
  site: Site,
  from: Tile,
  rules: WalkRules,
): { name: string; tile: Tile } | null {
  const isWayThrough = rules.side === undefined ? site.openTo : isOpenTo(site, rules.side);
  if (isWayThrough) return null;
  if (!touchesLandmark(map, site, from) && canBePassed(walkerOn(map, rules), site)) return null;
  const buildings = [...map.buildings, { ...site, kind: 'planned' }];
  const built = setBlocked({ ...map, buildings }, selectRect(map, site), true);
  const after = findCutOff(built, { ...rules, from });
  if (!after.chests.length && !after.strongholds.length && !after.starts?.length) return null;
  const before = findCutOff(map, { ...rules, from });
  for (const name of ['stronghold', 'start', 'chest'] as const) {
    const lost = new Set<Tile>(before[`${name}s`]);
    const tile = after[`${name}s`]?.find((it) => !lost.has(it));
    if (tile) return { name, tile };
  }
  return null;
}

/** Whether the site could close the very doors of a place where walks begin or end. */
function touchesLandmark(map: IsoMap, site: TileRect, from: Tile): boolean {
  const surroundings = growRect(site, 1);
  return [from, ...(map.starts ?? []), ...map.strongholds].some((landmark) =>
    overlaps(groundsOf(map, landmark), surroundings),
  );
}

/** Whether the open tiles beside the site are joined nearby, so that any way through has a way round. */
function canBePassed(walker: UnitMap, site: TileRect): boolean {
  const isOpen = (tile: Tile): boolean =>
    isOpenAt(walker, tile.x, tile.y) && !holdsTile(site, tile);
  const joins = (a: Tile, b: Tile): boolean =>
    isOpen(b) && mayCross(walker, a, b) && mayCross(walker, b, a);
  const around = (margin: number): TileRect => clipRect(walker, growRect(site, margin)) as TileRect;
  const beside = selectRect(walker, around(1)).filter(isOpen);
  if (!beside.length) return true;
  return [1, NEARBY].some((margin) => {
    const joined = new Set(floodWithin(walker, around(margin), beside[0], joins));
    return beside.every(({ x, y }) => joined.has(y * walker.width + x));
  });
}
