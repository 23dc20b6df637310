export type { ShapeToSvgOptions } from './export/markup';
export { shapeToSvg } from './export/shape-to-svg';
export { type ShapesToSvgSheetOptions, shapesToSvgSheet } from './export/sheet';
