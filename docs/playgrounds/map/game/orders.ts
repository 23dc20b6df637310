import {
  addUnits,
  changeUnits,
  describeUnit,
  type IsoMap,
  type NewUnit,
  type Position,
  pickSpawnPoints,
  sendGroup,
  sendUnits,
  type Tile,
  type UnitEvent,
  type Units,
  type UnitTraits,
  unitPosition,
  unitSlots,
} from '@x/iso-map';
import type { Kingdom } from './kingdom';
import { ADVENTURER } from './rules';

export const traitsOf = (units: Units, id: number): UnitTraits =>
  units.traits[unitSlots(units, [id])[0]];

export const idsOf = ({ ids, traits }: Units, ...kinds: string[]): number[] =>
  [...ids].filter((_, slot) => kinds.includes(traits[slot].kind ?? ''));

/** A seeker goes on from chest to chest. */
const isSeeker = (units: Units, id: number): boolean =>
  !!(traitsOf(units, id).data as { seeks?: boolean } | undefined)?.seeks;

export function setSeeking(kingdom: Kingdom, ids: readonly number[], seeks: boolean): Kingdom {
  const changes = ids.map((unit) => ({ unit, data: { seeks } }));
  return { ...kingdom, units: changeUnits(kingdom.units, changes) };
}

export function homeOf({ castle, width, height }: IsoMap): Tile {
  return castle ?? { x: width >> 1, y: height >> 1 };
}

/** New units, on the open ground nearest to a place. Those who take chests set out at once. */
export function hire(
  kingdom: Kingdom,
  count: number,
  around = homeOf(kingdom.map),
  unit: Omit<NewUnit, 'x' | 'y'> = ADVENTURER,
): Kingdom {
  const { map } = kingdom;
  const anywhere = { seed: kingdom.units.ids.length, count, enemies: ['any'] };
  const near = pickSpawnPoints(map, { ...anywhere, around, radius: 4 + Math.sqrt(count) / 3 });
  const places = near.length ? near : pickSpawnPoints(map, anywhere);
  if (!places.length) return kingdom;
  const hired = Array.from({ length: count }, (_, i) => {
    const { x, y } = places[i % places.length];
    return { ...unit, x, y };
  });
  const units = addUnits(kingdom.units, hired);
  return seekChests(
    { ...kingdom, units },
    unit.collects === false ? [] : [...units.ids.slice(-count)],
  );
}

/** Sends each to the nearest chest that nobody is making for. With none left, they go home. */
export function seekChests(kingdom: Kingdom, ids: readonly number[]): Kingdom {
  const { map, units } = kingdom;
  if (!ids.length) return kingdom;
  if (!map.chests.length) {
    const home = map.castle ? sendGroup(units, ids, { to: map.castle }) : units;
    return setSeeking({ ...kingdom, units: home }, ids, false);
  }
  const seekers = new Set(ids);
  const key = (tile?: Tile | null): string => `${tile?.x},${tile?.y}`;
  const others = [...units.ids].filter((id) => !seekers.has(id));
  const claims = new Set(others.map((id) => key(describeUnit(units, id)?.goal)));
  const free = new Set(map.chests.filter((chest) => !claims.has(key(chest))));
  const orders = ids.map((unit) => {
    const { x, y } = unitPosition(units, unit);
    const distance = (to: Position): number => Math.hypot(to.x - x, to.y - y);
    const [nearest] = [...free].sort((a, b) => distance(a) - distance(b));
    free.delete(nearest);
    return { unit, to: nearest ?? map.chests[unit % map.chests.length] };
  });
  return setSeeking({ ...kingdom, units: sendUnits(units, orders) }, ids, true);
}

/** A seeker who has arrived picks the next chest. One who has no way takes any that can be reached. */
export function goOnSeeking(kingdom: Kingdom, events: readonly UnitEvent[]): Kingdom {
  const seekersWho = (type: UnitEvent['type']): number[] =>
    events
      .filter((it) => it.type === type && isSeeker(kingdom.units, it.unit))
      .map((it) => it.unit);
  const orders = seekersWho('stuck').map((unit) => ({ unit, nearest: 'chest' as const }));
  return seekChests({ ...kingdom, units: sendUnits(kingdom.units, orders) }, seekersWho('arrived'));
}
