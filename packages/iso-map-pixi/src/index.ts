export { createMapLayer, type MapLayer } from './layer';
export type {
  Art,
  BuildingSite,
  BuildingState,
  ChoosePicture,
  MapLayerOptions,
  MapScene,
  MapSprite,
  Picture,
} from './options';
export type { Picked } from './sprites/things';
export { type LoadedTiled, type LoadTiledOptions, loadTiled } from './tiled/load';
export type { TiledPictures } from './tiled/options';
