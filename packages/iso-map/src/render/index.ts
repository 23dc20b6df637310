export type { Marker, RenderOptions, Route } from './options';
export * from './render-map';
export * from './render-minimap';
export {
  type BuildingStyle,
  type Color,
  defaultTheme,
  type Pattern,
  type TerrainStyle,
  type Theme,
  terrainStyle,
} from './theme';
