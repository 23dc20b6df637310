export { FormatError } from '@x/core';
export { type Bounds, shapeBounds } from './shapes/bounds';
export { decodeShapes } from './shapes/decode';
export { encodeShapes } from './shapes/encode';
export {
  type Line,
  type Palette,
  type Point,
  SHAPE_LIMITS,
  SHAPE_NAMES,
  type Shape,
  type ShapeName,
} from './shapes/model';
