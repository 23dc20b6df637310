import {
  addUnits,
  describeUnit,
  findTargets,
  findUnits,
  pickSpawnPoints,
  sendUnits,
  type UnitEvent,
} from '@x/iso-map';
import { earn, type Kingdom } from './kingdom';
import { dismiss, isRaider, type Person, seekChests } from './orders';
import { RAID, RAIDER, RENT_EVERY, SWORD_RANGE, TOWER_RANGE } from './rules';

/** What happens after each tick. */
export function onTick(before: Kingdom, events: readonly UnitEvent[]): Kingdom {
  const { map, units, tick, rules } = before;
  const isDue = (seconds: number): boolean => tick % (seconds * rules.ticksPerSecond) === 1;
  const rent = isDue(RENT_EVERY) ? map.buildings.filter(({ kind }) => kind === 'house').length : 0;
  const paid = earn(
    before,
    events.reduce((sum, { gold = 0 }) => sum + gold, rent),
  );
  const arrivals = events.filter(({ type }) => type === 'arrived').map(({ unit }) => unit);
  const personOf = (id: number) => describeUnit(units, id) as Person;

  const fought = fight(
    paid,
    arrivals.filter((id) => isRaider(personOf(id))),
  );
  const after = seekChests(
    fought,
    arrivals.filter((id) => personOf(id).data?.seeks),
  );
  return isDue(RAID.every) ? raid(after) : after;
}

/** Raiders leave each stronghold for the castle. */
function raid(kingdom: Kingdom): Kingdom {
  const { map, tick } = kingdom;
  const { castle } = map;
  const room = RAID.most - findUnits(kingdom, { side: RAIDER.side }).length;
  const raiders = map.strongholds
    .flatMap((around, i) =>
      pickSpawnPoints(map, {
        seed: `${tick} ${i}`,
        count: RAID.size,
        around,
        radius: RAID.radius,
        enemies: ['Goblin'],
      }),
    )
    .slice(0, Math.max(room, 0))
    .map(({ x, y, enemy }) => ({ ...RAIDER, kind: enemy, x, y }));
  if (!castle || !raiders.length) return kingdom;
  const units = addUnits(kingdom.units, raiders);
  const orders = Array.from(units.ids.slice(-raiders.length), (unit) => ({ unit, to: castle }));
  return { ...kingdom, units: sendUnits(units, orders) };
}

/** A raider falls to an adventurer or a tower in range. One that gets to the castle robs it, and is gone. */
function fight(kingdom: Kingdom, atCastle: readonly number[]): Kingdom {
  const swords = kingdom.units.traits.map(({ side }) => (side ? 0 : SWORD_RANGE));
  const arrows = kingdom.map.buildings.map(({ kind }) => (kind === 'tower' ? TOWER_RANGE : 0));
  const slain = new Set([
    ...findTargets(kingdom, { radius: swords }),
    ...findTargets(kingdom, { from: 'buildings', radius: arrows }),
  ]);
  slain.delete(-1);
  const robbers = atCastle.filter((id) => !slain.has(id));
  return dismiss(earn(kingdom, slain.size * RAID.bounty - robbers.length * RAID.loot), [
    ...slain,
    ...robbers,
  ]);
}
