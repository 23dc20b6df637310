import { brightnessAt, type Fog, type Route, type Units, unitRoute } from '@x/iso-map';
import { findSlot } from '@x/iso-map/internal';
import { followGround } from '../marks/marks';
import { nearestTile } from '../sprites/places';

/**
 * The route of the first selected unit that has one, if that is the side's own. It stops where the
 * unexplored begins, since its bends would give away what lies there.
 */
export function leadersRoute(
  units: Units,
  selected: readonly number[],
  side: string | undefined,
  fog: Fog | undefined,
): Route[] {
  for (const id of selected) {
    const slot = findSlot(units, id);
    if (slot < 0 || (side && units.profiles[units.profileIds[slot]].side !== side)) continue;
    const ahead = unitRoute(units, id);
    if (ahead.length === 0) continue;
    const tiles = followGround([{ x: units.x[slot], y: units.y[slot] }, ...ahead]);
    const unknown = fog
      ? tiles.findIndex((it) => brightnessAt(fog, nearestTile(fog, it)) === 0)
      : -1;
    return [{ tiles: unknown < 0 ? tiles : tiles.slice(0, unknown) }];
  }
  return [];
}
