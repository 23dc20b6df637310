// What the PixiJS layer shares with this package. It is no part of the API, and may change in any release.

export { planWorks, type Works } from '../game/commands/works';
export { expectGame } from '../game/model';
export { bodyOf } from '../game/movers';
export { engagedIn } from '../game/queries/engaged';
export { refresh as refreshGame } from '../game/refresh';
export { castlesOf } from '../map/castles';
export {
  CASTLE_SIDE,
  footprintsOf,
  haveSameFootprints,
  isOpenTo,
  KEEP_SIDE,
} from '../map/footprints';
export { DEFAULT_SIDE, STRONGHOLD_SIDE } from '../map/model';
export {
  clipRect,
  expectRect,
  findInRect,
  growRect,
  holdsTile,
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
export { findSlot } from '../units/arguments';
export { MAX_ZOOM } from '../view/camera';
export { hashPlace } from '../view/hash';
export { RADIX_COUNTS, radixSort } from '../view/radix-sort';
export { heightRange, surfaceHeight, surfaceOf } from '../view/surface';
