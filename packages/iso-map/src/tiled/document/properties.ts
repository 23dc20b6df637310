import { shorten } from '@x/core/internal';

export type Properties = Readonly<Record<string, unknown>>;

/** A custom property, spelt as `gold`, `Gold` or `GOLD`. Of several, the last: an object's over its tile's. */
export function property(properties: Properties, name: string): unknown {
  const upper = name.toUpperCase();
  const spellings = [name, upper[0] + name.slice(1), upper].filter((key) => key in properties);
  if (spellings.length < 2) return properties[spellings[0] ?? name];
  return properties[Object.keys(properties).findLast((key) => spellings.includes(key)) ?? name];
}

/** A property of Tiled's type `bool`, or the same as text, which is all that old versions had. */
export function flagProperty(properties: Properties, name: string): boolean | undefined {
  const value = property(properties, name);
  if (value === undefined) return undefined;
  return typeof value === 'string'
    ? /^\s*(true|1)\s*$/i.test(value)
    : value === true || value === 1;
}

/** What the properties that game engines use for walls say, if there are any. */
export function saysSolid(properties: Properties): boolean | undefined {
  const [collides, solid] = ['collides', 'solid'].map((name) => flagProperty(properties, name));
  return collides || (solid ?? collides);
}

/** The number that the text spells, or else the value as it is, for a later check to refuse. */
export function toNumber(value: unknown): unknown {
  const isShort = typeof value === 'string' && value.length < 64 && value.trim() !== '';
  return isShort && !Number.isNaN(+value) ? +value : value;
}

/** A value from a file, short enough for a message. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? 'nothing');
  return shorten(text);
}

/** A custom property as Tiled writes it. Its `int` has 32 bits and a sign. */
export function writeProperty(name: string, value: string | number | boolean): object {
  if (typeof value === 'string') return { name, type: 'string', value };
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  return { name, type: (value | 0) === value ? 'int' : 'float', value };
}
