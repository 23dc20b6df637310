import {
  addUnits,
  findUnits,
  pickSpawnPoints,
  removeUnits,
  sendUnits,
  type UnitEvent,
} from '@x/iso-map';
import { chase, strike } from './fight';
import { earn, type Kingdom } from './kingdom';
import { goOnSeeking, traitsOf } from './orders';
import { BLOW_EVERY, RAID, RAIDER, RENT_EVERY } from './rules';

/** What happens after each tick. */
export function onTick(before: Kingdom, events: readonly UnitEvent[]): Kingdom {
  const { map, tick, rules } = before;
  const isDue = (seconds: number): boolean => tick % (seconds * rules.ticksPerSecond) === 1;
  const rent = isDue(RENT_EVERY) ? map.buildings.filter(({ kind }) => kind === 'house').length : 0;
  const income = events.reduce((sum, { gold = 0 }) => sum + gold, rent);
  const paid = rob(goOnSeeking(earn(before, income), events), events);
  const fought = isDue(BLOW_EVERY) ? chase(strike(paid)) : paid;
  return isDue(RAID.every) ? raid(fought) : fought;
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
        enemies: [RAIDER.kind],
      }),
    )
    .slice(0, Math.max(room, 0))
    .map(({ x, y }) => ({ ...RAIDER, x, y }));
  if (!castle || !raiders.length) return kingdom;
  const units = addUnits(kingdom.units, raiders);
  const orders = Array.from(units.ids.slice(-raiders.length), (unit) => ({ unit, to: castle }));
  return { ...kingdom, units: sendUnits(units, orders) };
}

/** A raider who gets to the castle robs it, and is gone. */
function rob(kingdom: Kingdom, events: readonly UnitEvent[]): Kingdom {
  const { units } = kingdom;
  const robbers = events
    .filter(({ type, unit }) => type === 'arrived' && traitsOf(units, unit).kind === RAIDER.kind)
    .map(({ unit }) => unit);
  if (!robbers.length) return kingdom;
  return earn({ ...kingdom, units: removeUnits(units, robbers) }, -robbers.length * RAID.loot);
}
