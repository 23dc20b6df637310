import * as v from 'valibot';
import { count, integer, list, pictured, pixels, positive, properties, text } from './fields';
import { mapObject } from './object-model';
import { tilesetEntry } from './tileset-model';

// The parts of Tiled's JSON format that we read, under its own names. XML is put in this shape too.

export const templateSchema = v.object({ tileset: v.optional(tilesetEntry), object: mapObject });

/** A rectangle of cells. Its data is checked as it is decoded, since a schema is slow on millions. */
const chunk = v.object({
  x: v.optional(integer, 0),
  y: v.optional(integer, 0),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  data: v.optional(v.unknown()),
});
export type LayerChunk = v.InferOutput<typeof chunk>;

const layerFields = v.object({
  id: v.optional(count, 0),
  type: text,
  name: text,
  visible: v.optional(v.boolean(), true),
  opacity: v.optional(pixels, 1),
  tintcolor: text,
  offsetx: v.optional(pixels, 0),
  offsety: v.optional(pixels, 0),
  properties,
  encoding: text,
  compression: text,
  ...chunk.entries,
  chunks: list(chunk),
  objects: list(mapObject),
  draworder: text,
  ...pictured,
  repeatx: v.optional(v.boolean(), false),
  repeaty: v.optional(v.boolean(), false),
});
export type Layer = v.InferOutput<typeof layerFields> & { layers: Layer[] };

const layer: v.GenericSchema<unknown, Layer> = v.object({
  ...layerFields.entries,
  layers: list(v.lazy(() => layer)),
});

export const mapSchema = v.object({
  orientation: v.string(),
  /** Tiled adds it when it saves one of our exports. */
  tiledversion: v.optional(v.unknown()),
  staggeraxis: text,
  staggerindex: text,
  infinite: v.optional(v.boolean(), false),
  width: count,
  height: count,
  tilewidth: positive,
  tileheight: positive,
  nextlayerid: v.optional(count, 1),
  nextobjectid: v.optional(count, 1),
  properties,
  tilesets: list(tilesetEntry),
  layers: v.array(layer),
});
export type TiledMap = v.InferOutput<typeof mapSchema>;
