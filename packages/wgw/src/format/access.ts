import type { Character } from '../character/model';
import type { LayoutField } from './layout';

/** What a field holds. The description is the one list. */
export type FieldValue = number | string | boolean | readonly string[];

type Holder = Record<string, unknown>;

/** The value that the file has for the field: for a repeat that agrees, that of the original. */
export function valueAt(character: Character, { keys, original }: LayoutField): FieldValue {
  let value: unknown = character;
  for (const key of keys) value = (value as Holder | undefined)?.[key];
  return (original && value === undefined ? character[original] : value) as FieldValue;
}

/** Writes into a character that is still being made. A repeat that agrees is left out. */
export function fill(character: Character, field: LayoutField, value: FieldValue): void {
  const { keys, original } = field;
  const last = keys.length - 1;
  let holder = character as unknown as Holder;
  for (let depth = 0; depth < last; depth++) holder = holder[keys[depth]] as Holder;
  if (original && value === character[original]) delete holder[keys[last]];
  else holder[keys[last]] = value;
}

/** A copy with one field changed, which shares every part that is not on the field's path. */
export function withValue(character: Character, field: LayoutField, value: FieldValue): Character {
  const copy = { ...character };
  let holder: Holder = copy;
  for (const key of field.keys.slice(0, -1)) {
    const part = holder[key];
    holder[key] = Array.isArray(part) ? [...part] : { ...(part as Holder) };
    holder = holder[key] as Holder;
  }
  fill(copy, field, value);
  return copy;
}
