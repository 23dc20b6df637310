import * as v from 'valibot';
import { TILED_LIMITS } from '../limits';

// The parts of Tiled's JSON format that we read, under its own names. XML is put in this shape too.

const text = v.optional(v.pipe(v.string(), v.maxLength(TILED_LIMITS.nameLength)), '');
const pixels = v.pipe(v.number(), v.finite());
const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const positive = v.pipe(integer, v.minValue(1));

/** Tiled leaves an empty list out. Before 1.2 it wrote some lists as objects. */
function list<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.optional(v.array(item, 'Expected a list, as Tiled 1.2 and later write it'), []);
}

export type Properties = Readonly<Record<string, unknown>>;

const properties = v.pipe(
  list(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
  v.transform((all): Properties => Object.fromEntries(all.map((one) => [one.name, one.value]))),
);

/** Tiled 1.9 alone writes a tile's or an object's class as `class`; the others write `type`. */
const classed = { type: text, class: text, properties };

export const tilesetSchema = v.object({
  name: text,
  objectalignment: text,
  tiles: list(v.object({ id: count, ...classed })),
});
export type Tileset = v.InferOutput<typeof tilesetSchema>;

const tilesetEntry = v.object({ firstgid: positive, source: text, ...tilesetSchema.entries });
export type TilesetEntry = v.InferOutput<typeof tilesetEntry>;

/** A field is left undefined where a template may supply it. */
const mapObject = v.object({
  id: v.optional(count, 0),
  name: text,
  template: text,
  gid: v.optional(count),
  x: v.optional(pixels, 0),
  y: v.optional(pixels, 0),
  width: v.optional(pixels),
  height: v.optional(pixels),
  rotation: v.optional(pixels),
  ...classed,
});
export type MapObject = v.InferOutput<typeof mapObject>;

export const templateSchema = v.object({ tileset: v.optional(tilesetEntry), object: mapObject });
export type Template = v.InferOutput<typeof templateSchema>;

/** A rectangle of cells. Its data is checked as it is decoded, since a schema is slow on millions. */
const chunk = v.object({
  x: v.optional(integer, 0),
  y: v.optional(integer, 0),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  data: v.optional(v.unknown()),
});
export type Chunk = v.InferOutput<typeof chunk>;

const layerFields = v.object({
  type: text,
  name: text,
  visible: v.optional(v.boolean(), true),
  offsetx: v.optional(pixels, 0),
  offsety: v.optional(pixels, 0),
  encoding: text,
  compression: text,
  ...chunk.entries,
  chunks: list(chunk),
  objects: list(mapObject),
});
export type Layer = v.InferOutput<typeof layerFields> & { layers: Layer[] };

const layer: v.GenericSchema<unknown, Layer> = v.object({
  ...layerFields.entries,
  layers: list(v.lazy(() => layer)),
});

export const mapSchema = v.object({
  orientation: v.string(),
  infinite: v.optional(v.boolean(), false),
  width: count,
  height: count,
  tilewidth: positive,
  tileheight: positive,
  properties,
  tilesets: list(tilesetEntry),
  layers: v.array(layer),
});
export type TiledMap = v.InferOutput<typeof mapSchema>;
