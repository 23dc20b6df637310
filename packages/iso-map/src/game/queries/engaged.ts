import { castlesOf } from '../../map/castles';
import { footprintAt } from '../../map/footprints';
import { type Building, DEFAULT_SIDE, STRONGHOLD_SIDE, type TileRect } from '../../map/model';
import { holdsTile } from '../../map/rect';
import { findSlot } from '../../units/arguments';
import { Status, type Units } from '../../units/model';
import type { Game } from '../model';
import { teamOf } from '../teams';

/** The footprint that the unit in a slot was sent to, once it has arrived. */
export function reachedFootprint({ statuses, orders }: Units, slot: number): TileRect | null {
  const order = statuses[slot] === Status.Arrived ? orders[slot] : null;
  return order?.kind === 'to' && order.width > 0 ? order : null;
}

/**
 * For an up-to-date game, a test of whether the unit in a slot stands within range of a hostile unit
 * or building that it was sent after.
 */
export function engagedIn(game: Game): (slot: number) => boolean {
  const { units, map, derived } = game;
  const teams = units.profiles.map(({ side }) => teamOf(derived.teams, side));
  const owners = new Map<number, string | undefined>();
  const { statuses, orders, profileIds } = units;
  return (slot) => {
    if (statuses[slot] > Status.Near) return false;
    const team = teams[profileIds[slot]];
    const order = statuses[slot] === Status.Near ? orders[slot] : null;
    if (order?.kind === 'follow') {
      const quarry = findSlot(units, order.target);
      return quarry >= 0 && teams[profileIds[quarry]] !== team;
    }
    const footprint = reachedFootprint(units, slot);
    if (!footprint) return false;
    const corner = footprint.y * map.width + footprint.x;
    if (!owners.has(corner)) owners.set(corner, ownerOf(game, footprint));
    const owner = owners.get(corner);
    return owner !== undefined && teamOf(derived.teams, owner) !== team;
  };
}

function ownerOf({ map, rules }: Game, corner: TileRect): string | undefined {
  const footprint = footprintAt(map, corner.x, corner.y) as Building | null;
  if (!footprint) return undefined;
  if (map.buildings.includes(footprint)) return footprint.side ?? DEFAULT_SIDE;
  const stronghold = map.strongholds.find((it) => holdsTile(footprint, it));
  if (stronghold) return stronghold.side ?? STRONGHOLD_SIDE;
  return rules.castles[castlesOf(map).findIndex((it) => holdsTile(footprint, it))];
}
