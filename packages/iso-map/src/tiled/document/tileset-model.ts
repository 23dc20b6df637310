import * as v from 'valibot';
import {
  classed,
  count,
  integer,
  list,
  listOrRecord,
  pictured,
  pixels,
  point,
  positive,
  properties,
  text,
} from './fields';
import { mapObject } from './object-model';

const names = list(
  v.pipe(
    v.object({ name: text }),
    v.transform(({ name }) => name),
  ),
);

/** What the editor calls a terrain set. Its terrains are its colours. */
const wangSet = v.object({
  name: text,
  colors: names,
  // Before Tiled 1.5, corners and edges had colours of their own.
  cornercolors: names,
  edgecolors: names,
  /** A `wangid` counts colours from 1, clockwise from the top edge: edge, corner, edge and so on. */
  wangtiles: list(v.object({ tileid: count, wangid: v.pipe(v.array(count), v.maxLength(8)) })),
});

const tile = v.object({
  id: count,
  ...classed,
  /** Before Tiled 1.5: an index into `terrains`, or -1, for each corner. */
  terrain: v.optional(v.pipe(v.array(integer), v.maxLength(4))),
  /** What the collision editor drew on it. */
  objectgroup: v.optional(v.object({ objects: list(mapObject) })),
  animation: list(v.object({ tileid: count, duration: v.optional(count, 0) })),
  probability: v.optional(pixels, 1),
  // In a collection of images: its own, and the part of it that is used.
  ...pictured,
  ...point.entries,
  width: v.optional(pixels),
  height: v.optional(pixels),
});

export const tilesetSchema = v.object({
  name: text,
  tilewidth: v.optional(pixels, 0),
  tileheight: v.optional(pixels, 0),
  tileoffset: v.optional(point, {}),
  objectalignment: text,
  fillmode: text,
  tilerendersize: text,
  /** What its collision shapes are measured on. */
  grid: v.optional(
    v.object({ orientation: text, width: v.optional(pixels, 1), height: v.optional(pixels, 1) }),
  ),
  ...pictured,
  margin: v.optional(pixels, 0),
  spacing: v.optional(pixels, 0),
  columns: v.optional(pixels, 0),
  tiles: listOrRecord(tile, (id, fields) => ({ ...(fields as object), id: Number(id) })),
  /** Where the tiles' properties stood before Tiled 1.2. */
  tileproperties: listOrRecord(v.object({ id: count, properties }), (id, properties) => ({
    id: Number(id),
    properties,
  })),
  terrains: names,
  wangsets: list(wangSet),
});
export type Tileset = v.InferOutput<typeof tilesetSchema>;

/** A tileset as a map or a template lists it: whole, or by its `source`. */
export const tilesetEntry = v.object({
  firstgid: positive,
  source: text,
  ...tilesetSchema.entries,
});
export type TilesetEntry = v.InferOutput<typeof tilesetEntry>;
