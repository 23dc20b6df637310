// What the PixiJS layer shares with this package. It is no part of the API, and may change in any release.
export { castlesOf } from '../map/castles';
export { CASTLE_SIDE, isOpenTo, KEEP_SIDE } from '../map/footprints';
export { DEFAULT_SIDE, STRONGHOLD_SIDE } from '../map/model';
export {
  clipRect,
  expectRect,
  findInRect,
  growRect,
  isSameRect,
  middleOf,
  overlaps,
  squareAround,
  uniteRects,
} from '../map/rect';
export { EDGE_STEPS } from '../map/steps';
export { isSameGround } from '../mesh/changes';
export { parseColor } from '../theme/color';
export { fitPicture } from '../tiled/art/fit';
export { MAX_ZOOM } from '../view/camera';
export { heightRange } from '../view/surface';
