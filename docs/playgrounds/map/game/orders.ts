import {
  addUnits,
  changeUnits,
  describeUnit,
  type IsoMap,
  type Position,
  pickSpawnPoints,
  removeUnits,
  sendGroup,
  sendUnits,
  type Tile,
  type UnitDetails,
  type Units,
} from '@x/iso-map';
import type { Kingdom } from './kingdom';
import { ADVENTURER, RAIDER, RAVEN } from './rules';

export interface Person extends UnitDetails {
  readonly id: number;
  /** A seeker goes on from chest to chest. */
  readonly data?: { readonly seeks?: boolean };
}

export function peopleOf(units: Units): Person[] {
  const all = Array.from(units.ids, (id) =>
    Object.assign(describeUnit(units, id) as Person, { id }),
  );
  return all.filter(({ side }) => side !== RAVEN.side);
}

export const isRaider = ({ side }: Person): boolean => side === RAIDER.side;

export const distance = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);

export function tileUnder({ x, y }: Position): Tile {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 }; // never -0
}

export function homeOf({ castle, width, height }: IsoMap): Tile {
  return castle ?? { x: width >> 1, y: height >> 1 };
}

/** New adventurers, on the open ground nearest to a place. They set out for chests at once. */
export function hire(
  kingdom: Kingdom,
  count: number,
  around = homeOf(kingdom.map),
  kind = ADVENTURER.kind,
): Kingdom {
  const { map } = kingdom;
  const anywhere = { seed: kingdom.units.ids.length, count, enemies: [kind] };
  const near = pickSpawnPoints(map, { ...anywhere, around, radius: 4 + Math.sqrt(count) / 3 });
  const places = near.length ? near : pickSpawnPoints(map, anywhere);
  if (!places.length) return kingdom;
  const hired = Array.from({ length: count }, (_, i) => {
    const { x, y } = places[i % places.length];
    return { ...ADVENTURER, kind, x, y };
  });
  const units = addUnits(kingdom.units, hired);
  return seekChests({ ...kingdom, units }, [...units.ids.slice(-count)]);
}

export function dismiss(kingdom: Kingdom, ids: readonly number[]): Kingdom {
  return ids.length ? { ...kingdom, units: removeUnits(kingdom.units, ids) } : kingdom;
}

export function send(kingdom: Kingdom, ids: readonly number[], to: Tile): Kingdom {
  // A building or a shore is a fair goal: they stop beside it.
  const units = sendGroup(kingdom.units, ids, { to });
  return { ...kingdom, units: setSeeking(units, ids, false) };
}

/** Sends each to the nearest chest that nobody is making for. With none left, they go home. */
export function seekChests(kingdom: Kingdom, ids: readonly number[]): Kingdom {
  const { map, units } = kingdom;
  if (!ids.length) return kingdom;
  if (!map.chests.length) return map.castle ? send(kingdom, ids, map.castle) : kingdom;
  const seekers = new Set(ids);
  const people = peopleOf(units);
  const claims = new Set(
    people.filter(({ id }) => !seekers.has(id)).map(({ goal }) => `${goal?.x},${goal?.y}`),
  );
  const free = new Set(map.chests.filter(({ x, y }) => !claims.has(`${x},${y}`)));
  const orders = people
    .filter(({ id }) => seekers.has(id))
    .map((person) => {
      const nearest = [...free].sort((a, b) => distance(a, person) - distance(b, person))[0];
      free.delete(nearest);
      return { unit: person.id, to: nearest ?? map.chests[person.id % map.chests.length] };
    });
  return { ...kingdom, units: setSeeking(sendUnits(units, orders), ids, true) };
}

function setSeeking(units: Units, ids: readonly number[], seeks: boolean): Units {
  return changeUnits(
    units,
    ids.map((unit) => ({ unit, data: { seeks } })),
  );
}
