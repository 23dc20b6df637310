export type { ShapeToSvgOptions } from './export/markup';
export { shapeToSvg } from './export/shape-to-svg';
export { type ShapesToSvgSheetOptions, shapesToSvgSheet } from './export/sheet';
export { SVG_LIMITS } from './import/limits';
export {
  defaultShapeFromSvgOptions,
  type ShapeFromSvgOptions,
  shapeFromSvg,
} from './import/shape-from-svg';
