import * as v from 'valibot';
import { classed, count, integer, pixels, point, text } from './fields';

/** A field is left undefined where a template may supply it. */
export const mapObject = v.object({
  id: v.optional(count, 0),
  name: text,
  template: text,
  /** Some programs write it with a sign, so that a flipped one is negative. */
  gid: v.optional(integer),
  ...point.entries,
  width: v.optional(pixels),
  height: v.optional(pixels),
  rotation: v.optional(pixels),
  visible: v.optional(v.boolean()),
  opacity: v.optional(pixels),
  point: v.optional(v.boolean()),
  ellipse: v.optional(v.boolean()),
  capsule: v.optional(v.boolean()),
  polygon: v.optional(v.array(point)),
  polyline: v.optional(v.array(point)),
  text: v.optional(v.unknown()),
  ...classed,
});
export type MapObject = v.InferOutput<typeof mapObject>;
