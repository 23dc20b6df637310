export type { Marker, RenderOptions, Route, SceneOptions } from './options';
export * from './render-frame';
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
