import { FormatError } from '@x/core';
import { expectJson } from '../map/fields';
import type { Building } from '../map/model';
import type { Budget } from './document/budget';
import { type Properties, quote, writeProperty } from './document/properties';
import { readOwnJson, writeOwnJson } from './own-json';

// A thing's own fields are its custom properties in Tiled. What Tiled would not give back exactly is
// JSON in one property, `fields`.

/** A number in these is read as text. */
const TEXT_FIELDS = ['kind', 'side'];

/** Text that comes back from XML as it went in. */
export function isPlainText(value: unknown): value is string {
  return typeof value === 'string' && /^[^\p{C}]{0,256}$/u.test(value);
}

/** Tiled keeps six digits of a number that is no `int`. */
function isPlainValue(value: unknown): value is string | number | boolean {
  if (typeof value !== 'number') return typeof value === 'boolean' || isPlainText(value);
  return Object.is(value | 0, value) || (value !== 0 && Number(value.toPrecision(6)) === value);
}

/** The fields that can be properties, written as such, and the rest. */
export function splitFields(
  fields: object,
  isReserved: (name: string, value: unknown) => boolean,
): { written: object[]; rest?: Properties } {
  const written: object[] = [];
  const rest: [string, unknown][] = [];
  for (const [name, value] of Object.entries(fields)) {
    if (name && isPlainText(name) && isPlainValue(value) && !isReserved(name, value)) {
      written.push(writeProperty(name, value));
    } else if (value !== undefined) rest.push([name, value]);
  }
  return { written, rest: rest.length ? Object.fromEntries(rest) : undefined };
}

/** `taken` names the property that means something else on this kind of thing, in any case. */
export function writeOwnFields(fields: object, path: string, taken?: string): object[] {
  expectJson(path, fields);
  const { written, rest } = splitFields(
    fields,
    (name, value) =>
      name === 'fields' ||
      name.toLowerCase() === taken?.toLowerCase() ||
      (TEXT_FIELDS.includes(name) && typeof value === 'number'),
  );
  return rest ? [...written, writeProperty('fields', writeOwnJson(rest))] : written;
}

export function readOwnFields(
  { fields, ...properties }: Properties,
  path: string,
  budget: Budget,
  taken?: string,
): Properties {
  const json = fields === undefined ? {} : readJsonObject(fields, 'fields', path, budget);
  const entries = Object.entries(properties)
    .filter(([name, value]) => value !== undefined && name.toLowerCase() !== taken?.toLowerCase())
    .map(([name, value]) => [
      name,
      TEXT_FIELDS.includes(name) && typeof value === 'number' ? `${value}` : value,
    ]);
  const own = { ...json, ...Object.fromEntries(entries) };
  expectJson(path, own);
  return own;
}

export function readJsonObject(
  text: unknown,
  name: string,
  path: string,
  budget: Budget,
): Properties {
  const json = readOwnJson(text, `The property "${name}"`, path, budget);
  if (isRecord(json)) return json;
  const problem = `Expected a JSON object in the property "${name}", found ${quote(json)}`;
  throw new FormatError('bad-field', problem, { path });
}

export function isRecord(value: unknown): value is Properties {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A gate's sides as a designer writes them: `all`, `red, blue`, nothing, or a tick. */
export function readOpenTo(value: unknown): unknown {
  if (typeof value === 'boolean') return value ? 'all' : [];
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  const sides = `${value}`.split(',').map((side) => side.trim());
  return sides.join() === 'all' ? 'all' : sides.filter(Boolean);
}

/** That text, or `undefined` if it would not be read as these sides. */
export function writeOpenTo(openTo: Building['openTo']): string | undefined {
  const text = typeof openTo === 'object' ? openTo.join(', ') : openTo;
  const isExact = isPlainText(text) && JSON.stringify(readOpenTo(text)) === JSON.stringify(openTo);
  return isExact ? text : undefined;
}
