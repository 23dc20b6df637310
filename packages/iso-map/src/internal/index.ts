// What the PixiJS layer shares with this package. It is no part of the API, and may change in any release.
export { castlesOf } from '../map/castles';
export { clipRect, expectRect, middleOf, squareAround, uniteRects } from '../map/rect';
