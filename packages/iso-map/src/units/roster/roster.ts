import { checkList, checkObject, readOptions } from '@x/core/internal';
import { expectUnits, slotOf } from '../arguments';
import { Activity, type Columns, type NewUnit, type Position, type Units } from '../model';
import { beginDuties, restartOrder, standIdle } from '../orders/duties';
import { keepFieldsInUse } from '../orders/fields';
import { copyColumns, copyRuns, createColumns, keepRuns, type Run, runsWithout } from './columns';
import { mapNumbers, readDefaultNumbers } from './numbers';
import { assignProfiles, readTraits } from './traits';

export interface UnitsOptions {
  /**
   * The game's own numbers for each unit, with their defaults, such as `{ health: 100 }`. A unit's
   * field of that name is then kept in `units.numbers.health`, a typed array.
   * @defaultValue none
   */
  readonly numbers?: Readonly<Record<string, number>>;
}

/** New values for some of a unit's fields. */
export interface UnitChange extends Partial<NewUnit> {
  readonly unit: number;
}

/**
 * Units that stand where they are put, with ids that count from 0.
 * @example
 * ```ts
 * import { createUnits } from '@x/iso-map';
 *
 * const units = createUnits([
 *   { x: 500, y: 500, speed: 4 },
 *   { x: 502, y: 500, speed: 3, kind: 'ranger', attackRange: 6, data: { name: 'Ida' } },
 * ]);
 * ```
 */
export function createUnits<Own extends NewUnit>(
  units: Iterable<Own>,
  options?: UnitsOptions,
): Units {
  checkList('units', units, '{ x, y, speed }');
  const defaultNumbers = readDefaultNumbers(readOptions(options, { numbers: {} }).numbers);
  const empty: Units = {
    ...createColumns(0),
    numbers: Object.fromEntries(Object.keys(defaultNumbers).map((it) => [it, new Float64Array(0)])),
    defaultNumbers,
    orders: [],
    routes: [],
    traits: [],
    profiles: [],
    nextId: 0,
    turns: { urgent: 0, hopeful: 0, isHopefulOwed: false },
    activity: Activity.Still,
    seen: null,
    seenRules: '',
    fields: [],
  };
  return append(empty, [...units], 'units');
}

/** The units with more of them. The new ones' ids are the last of `ids`, in the order given. */
export function addUnits<Own extends NewUnit>(units: Units, added: Iterable<Own>): Units {
  expectUnits(units);
  checkList('added', added, '{ x, y, speed }');
  return append(units, [...added], 'added');
}

/** The units without those that have these ids. The others keep theirs. */
export function removeUnits(units: Units, ids: Iterable<number>): Units {
  expectUnits(units);
  checkList('ids', ids, "units' ids");
  const slots = Int32Array.from([...ids], (id) => slotOf(units, id, 'each of ids')).sort();
  if (!slots.length) return units;
  const runs = runsWithout(slots, units.ids.length);
  const count = runs.reduce((sum, [start, end]) => sum + end - start, 0);
  return keepFieldsInUse({
    ...units,
    ...copyColumns(units, runs, count),
    numbers: mapNumbers(units, (column) => copyRuns(column, runs, new Float64Array(count))),
    orders: keepRuns(units.orders, runs, count),
    routes: keepRuns(units.routes, runs, count),
    traits: keepRuns(units.traits, runs, count),
    activity: Activity.Stirred,
  });
}

/** The units with another speed, place, side or data for some. One that is moved keeps its orders. */
export function changeUnits<Own extends UnitChange>(units: Units, changes: Iterable<Own>): Units {
  expectUnits(units);
  checkList('changes', changes, '{ unit, … }');
  const list = [...changes];
  if (!list.length) return units;
  const count = units.ids.length;
  const next = {
    ...beginDuties(units),
    ...copyColumns(units, [[0, count]], count),
    numbers: mapNumbers(units, (column) => column.slice()),
    traits: units.traits.slice(),
  };
  const slots = list.map((change, i) => {
    checkObject(`changes[${i}]`, change);
    const { unit: id, ...fields } = change;
    const slot = slotOf(units, id, `changes[${i}].unit`);
    const old = {
      ...next.traits[slot],
      x: next.x[slot],
      y: next.y[slot],
      speed: next.speeds[slot],
    };
    const unit = { ...old, ...fields };
    next.traits[slot] = readTraits(`changes[${i}]`, unit, units.defaultNumbers);
    next.speeds[slot] = unit.speed;
    writeNumbers(next, slot, unit);
    const isMoved = unit.x !== old.x || unit.y !== old.y;
    if (isMoved) place(next, slot, unit);
    const isRemade =
      unit.moves !== old.moves || unit.side !== old.side || unit.radius !== old.radius;
    if (isMoved || isRemade) restartOrder(next, slot);
    return slot;
  });
  return { ...next, profiles: assignProfiles(next, slots) };
}

function append(units: Units, added: readonly NewUnit[], name: string): Units {
  if (!added.length) return units;
  const traits = added.map((unit, i) => readTraits(`${name}[${i}]`, unit, units.defaultNumbers));
  const first = units.ids.length;
  const count = first + added.length;
  const all: Run[] = [[0, first]];
  const none = added.map(() => null);
  const next = {
    ...units,
    ...copyColumns(units, all, count),
    numbers: mapNumbers(units, (column, name) =>
      copyRuns(column, all, new Float64Array(count)).fill(units.defaultNumbers[name], first),
    ),
    orders: units.orders.concat(none),
    routes: units.routes.concat(none),
    traits: units.traits.concat(traits),
    nextId: units.nextId + added.length,
    activity: Activity.Stirred,
  };
  const slots = added.map((unit, i) => {
    const slot = first + i;
    next.ids[slot] = units.nextId + i;
    next.speeds[slot] = unit.speed;
    writeNumbers(next, slot, unit);
    place(next, slot, unit);
    standIdle(next, slot);
    return slot;
  });
  return { ...next, profiles: assignProfiles(next, slots) };
}

/** A unit that is put somewhere does not glide there, and faces the viewer. */
function place(columns: Columns, slot: number, { x, y }: Position): void {
  columns.x[slot] = columns.lastX[slot] = x;
  columns.y[slot] = columns.lastY[slot] = y;
  columns.aimX[slot] = x + 1;
  columns.aimY[slot] = y + 1;
  columns.doorsteps[slot] = -1;
}

function writeNumbers({ numbers }: Pick<Units, 'numbers'>, slot: number, unit: NewUnit): void {
  const own = unit as unknown as Record<string, number | undefined>;
  for (const name in numbers) numbers[name][slot] = own[name] ?? numbers[name][slot];
}
