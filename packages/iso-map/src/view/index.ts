export {
  type Camera,
  type CameraOptions,
  type ClampCameraOptions,
  clampCamera,
  createCamera,
  fitCamera,
  panCamera,
  screenToViewport,
  viewportToScreen,
  zoomCamera,
} from './camera';
export { locateTile, type PickTileOptions, pickTile } from './pick';
export {
  defaultProjection,
  depthKey,
  type Point,
  type Projection,
  screenToTile,
  tileToScreen,
} from './projection';
export * from './tiles-in-view';
