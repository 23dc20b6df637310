export { type Controls, createControls } from './controls/controls';
export type { ControlsOptions, Tool } from './controls/options';
export type { GameScene, GameViewOptions, PickedInGame } from './game/options';
export { createGameView, type GameView } from './game/view';
export { createMapLayer, type MapLayer } from './layer';
export { createMinimap, type Minimap, type MinimapOptions } from './minimap/minimap';
export type {
  Art,
  BuildingSite,
  BuildingState,
  ChoosePicture,
  GroundMarker,
  MapLayerOptions,
  MapScene,
  MapSprite,
  Picture,
} from './options';
export {
  createGameScreen,
  type GameScreen,
  type GameScreenOptions,
  type ScreenScene,
} from './screen/screen';
export type { Buttons } from './screen/toolbar';
export type { Picked } from './sprites/things';
export { type LoadedTiled, type LoadTiledOptions, loadTiled } from './tiled/load';
export type { TiledPictures } from './tiled/options';
export type { Facing, FigureName, UnitAnimation, UnitArt } from './units/art';
