import { checkNumber, checkObject, refuseArgument, showArgument } from '@x/core/internal';
import { expectUnits } from '../arguments';
import type { Units } from '../model';

/** The fields of a unit, of a change to one and of its description. */
const TAKEN_NAMES = [
  ...['x', 'y', 'speed', 'side', 'kind', 'attackRange', 'collects', 'moves', 'radius', 'data'],
  ...['unit', 'state', 'heading', 'goal', 'following'],
];

/** A copy of the names and defaults of a game's own numbers. */
export function readDefaultNumbers(numbers: Units['defaultNumbers']): Units['defaultNumbers'] {
  checkObject('numbers', numbers);
  for (const [name, value] of Object.entries(numbers)) {
    checkNumber(`numbers.${name}`, value);
    if (TAKEN_NAMES.includes(name) || name in Object.prototype) {
      throw new RangeError(`numbers cannot have "${name}", since every unit has that already`);
    }
  }
  return { ...numbers };
}

/** The units with these defaults. Each number that they lack starts at its default. */
export function withDefaultNumbers(units: Units, defaults: Units['defaultNumbers']): Units {
  const defaultNumbers = { ...units.defaultNumbers, ...readDefaultNumbers(defaults) };
  const numbers = Object.entries(defaultNumbers).map(([name, value]) => [
    name,
    units.numbers[name] ?? new Float64Array(units.ids.length).fill(value),
  ]);
  return { ...units, numbers: Object.fromEntries(numbers), defaultNumbers };
}

export function mapNumbers<To>(
  { numbers }: Pick<Units, 'numbers'>,
  change: (column: Float64Array, name: string) => To,
): Record<string, To> {
  const changed: Record<string, To> = {};
  for (const name in numbers) changed[name] = change(numbers[name], name);
  return changed;
}

/**
 * The units with new values for some of the game's own numbers: one for each unit, in the order
 * of `ids`. It is the quick way to change many; `changeUnits` changes a few.
 * @example
 * ```ts
 * import { createUnits, setUnitNumbers } from '@x/iso-map';
 *
 * const units = createUnits([{ x: 5, y: 5, speed: 1 }], { numbers: { health: 100 } });
 * const burnt = setUnitNumbers(units, { health: units.numbers.health.map((it) => it - 10) });
 * ```
 */
export function setUnitNumbers(
  units: Units,
  values: Readonly<Record<string, ArrayLike<number>>>,
): Units {
  expectUnits(units);
  checkObject('values', values);
  const known = Object.keys(units.numbers).join(', ') || 'none, until `numbers` names some';
  const numbers = { ...units.numbers };
  if (!Object.keys(values).length) throw new TypeError(`values is empty; it takes ${known}`);
  for (const [name, list] of Object.entries(values)) {
    if (!Object.hasOwn(numbers, name)) {
      throw new TypeError(`values has no ${showArgument(name)}; it takes ${known}`);
    }
    numbers[name] = readOnePerUnit(`values.${name}`, list, units.ids.length);
  }
  return { ...units, numbers };
}

/** A copy of a list of `count` finite numbers. */
export function readOnePerUnit(name: string, list: ArrayLike<number>, count: number): Float64Array {
  if (typeof list !== 'object' || typeof list?.length !== 'number') {
    refuseArgument(name, 'a list of numbers', list);
  }
  if (list.length !== count) {
    throw new RangeError(`${name} must have ${count} numbers, one each, but has ${list.length}`);
  }
  for (let i = 0; i < count; i++)
    if (!Number.isFinite(list[i])) checkNumber(`${name}[${i}]`, list[i]);
  return new Float64Array(list);
}
