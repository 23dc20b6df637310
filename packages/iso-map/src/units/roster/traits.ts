import { checkBoolean, checkNumber, checkObject, checkString } from '@x/core/internal';
import { copyJson } from '../../map/fields';
import { DEFAULT_SIDE, MAX_MAP_SIDE } from '../../map/model';
import type { NewUnit, Profile, Units, UnitTraits } from '../model';

/** Tiles a second. It keeps the distance of any step finite. */
const MAX_SPEED = 1_000_000;

/** Checks a unit, and gives a copy of all but its place, its speed and the game's own numbers. */
export function readTraits(
  name: string,
  unit: NewUnit,
  numbers: Units['defaultNumbers'],
): UnitTraits {
  checkObject(name, unit);
  const { x, y, speed, ...traits } = unit;
  checkNumber(`${name}.x`, x, -0.5, MAX_MAP_SIDE - 0.5);
  checkNumber(`${name}.y`, y, -0.5, MAX_MAP_SIDE - 0.5);
  checkNumber(`${name}.speed`, speed, 0, MAX_SPEED);
  const { side, kind, attackRange, collects } = traits;
  if (side !== undefined) checkString(`${name}.side`, side);
  if (kind !== undefined) checkString(`${name}.kind`, kind);
  if (attackRange !== undefined || isRanged(kind)) {
    checkNumber(`${name}.attackRange`, attackRange as number, 0);
  }
  if (collects !== undefined) checkBoolean(`${name}.collects`, collects);
  const own = traits as Record<string, number | undefined>;
  for (const key in numbers) {
    if (own[key] !== undefined) checkNumber(`${name}.${key}`, own[key]);
    own[key] = undefined;
  }
  return copyJson(name, traits);
}

function isRanged(kind: string | undefined): kind is 'mage' | 'ranger' {
  return kind === 'mage' || kind === 'ranger';
}

function profileOf(traits: UnitTraits): Profile {
  const { side = DEFAULT_SIDE, moves, radius, collects = true, kind, attackRange = 0 } = traits;
  const watcher = isRanged(kind) ? kind : 'adventurer';
  return { side, moves, radius, collects, watcher, attackRange: isRanged(kind) ? attackRange : 0 };
}

/** So many more profiles than twice the units are let be before the unused ones are dropped. */
const SPARE_PROFILES = 32;

/** Writes the `profileIds` of these slots, and gives the profiles: the same list if none is new. */
export function assignProfiles(
  { traits, profiles, profileIds }: Pick<Units, 'traits' | 'profiles' | 'profileIds'>,
  slots: Iterable<number>,
): readonly Profile[] {
  const startsOver = profiles.length > 2 * traits.length + SPARE_PROFILES;
  const list = startsOver ? [] : profiles.slice();
  const ids = new Map(list.map((profile, id) => [JSON.stringify(profile), id]));
  for (const slot of startsOver ? traits.keys() : slots) {
    const profile = profileOf(traits[slot]);
    const key = JSON.stringify(profile);
    if (!ids.has(key)) ids.set(key, list.push(profile) - 1);
    profileIds[slot] = ids.get(key) as number;
  }
  return startsOver || list.length > profiles.length ? list : profiles;
}

/** By profile, the slot of a unit that has it, or −1. */
export function findProfileUsers({ profiles, profileIds }: Units): Int32Array {
  const users = new Int32Array(profiles.length).fill(-1);
  for (let slot = profileIds.length - 1; slot >= 0; slot--) users[profileIds[slot]] = slot;
  return users;
}
