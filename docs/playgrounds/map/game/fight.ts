import {
  findTargets,
  removeUnits,
  sendUnits,
  setUnitNumbers,
  type UnitOrder,
  unitSlots,
} from '@x/iso-map';
import { earn, type Kingdom } from './kingdom';
import { RAID, RAIDER, WEAPONS, type Weapon } from './rules';

const UNARMED: Weapon = { range: 0, harm: 0 };
const weaponOf = ({ kind = '' }: { kind?: string }): Weapon => WEAPONS[kind] ?? UNARMED;

/** Each unit and tower strikes the nearest enemy in range. A fallen raider pays a bounty. */
export function strike(kingdom: Kingdom): Kingdom {
  const { units, map } = kingdom;
  const health = units.numbers.health.slice();
  const armed = { units: units.traits.map(weaponOf), buildings: map.buildings.map(weaponOf) };
  for (const from of ['units', 'buildings'] as const) {
    const targets = findTargets(kingdom, { from, radius: armed[from].map(({ range }) => range) });
    unitSlots(units, targets).forEach((slot, i) => {
      if (slot >= 0) health[slot] -= armed[from][i].harm;
    });
  }
  const fallen = units.ids.filter((_, slot) => health[slot] <= 0);
  const raiders = units.traits.filter(
    ({ kind }, slot) => health[slot] <= 0 && kind === RAIDER.kind,
  );
  const living = removeUnits(setUnitNumbers(units, { health }), fallen);
  return earn({ ...kingdom, units: living }, raiders.length * RAID.bounty);
}

/** Soldiers and archers go after the nearest enemy. */
export function chase(kingdom: Kingdom): Kingdom {
  const { units } = kingdom;
  const weapons = units.traits.map(weaponOf);
  const orders: UnitOrder[] = [];
  findTargets(kingdom, { radius: weapons.map(({ chase = 0 }) => chase) }).forEach((follow, i) => {
    if (follow >= 0) orders.push({ unit: units.ids[i], follow, range: weapons[i].range });
  });
  return { ...kingdom, units: sendUnits(units, orders) };
}
