import * as v from 'valibot';
import { TILED_LIMITS } from '../limits';
import type { Properties } from './properties';

// The kinds of field that maps, tilesets and templates share.

export const text = v.optional(v.pipe(v.string(), v.maxLength(TILED_LIMITS.nameLength)), '');
export const pixels = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
export const positive = v.pipe(integer, v.minValue(1));
export const point = v.object({ x: v.optional(pixels, 0), y: v.optional(pixels, 0) });

/** Tiled leaves an empty list out. */
export function list<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.optional(v.array(item), []);
}

/** Before version 1.2, Tiled wrote some lists as objects. `toItem` gives an entry today's shape. */
export function listOrRecord<Item>(
  item: v.GenericSchema<unknown, Item>,
  toItem: (key: string, value: unknown) => object,
): v.GenericSchema<unknown, Item[]> {
  const toList = (found: unknown): unknown =>
    typeof found === 'object' && found && !Array.isArray(found)
      ? Object.entries(found).map(([key, value]) => toItem(key, value))
      : found;
  return v.optional(v.pipe(v.unknown(), v.transform(toList), v.array(item)), []);
}

export const properties = v.pipe(
  listOrRecord(v.object({ name: v.string(), value: v.optional(v.unknown()) }), (name, value) => ({
    name,
    value,
  })),
  v.transform((all): Properties => Object.fromEntries(all.map((one) => [one.name, one.value]))),
);

/** Tiled 1.9 alone writes a tile's or an object's class as `class`; the others write `type`. */
export const classed = { type: text, class: text, properties };

/** The picture of a tileset, a tile or an image layer. */
export const pictured = {
  /** A path, or a data URL of any length. */
  image: v.optional(v.string(), ''),
  imagewidth: v.optional(pixels),
  imageheight: v.optional(pixels),
  transparentcolor: text,
};
