export type { Route } from '../theme/route';
export {
  type BuildingStyle,
  type Color,
  completeTheme,
  defaultTheme,
  type Pattern,
  type TerrainStyle,
  type Theme,
  terrainStyle,
} from '../theme/theme';
export type { Marker, RenderOptions, SceneOptions } from './options';
export { type Frame, type FrameOptions, renderFrame } from './render-frame';
export { renderMap } from './render-map';
export {
  type MinimapFrame,
  type MinimapFrameOptions,
  type MinimapOptions,
  renderMinimap,
  renderMinimapFrame,
} from './render-minimap';
