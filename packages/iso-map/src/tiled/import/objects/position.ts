import type { Tile } from '../../../map/model';
import {
  boundsOf,
  cellUnder,
  cornersOf,
  type Pair,
  pixelsToScreen,
  plus,
  screenToTiles,
  type TiledGrid,
  turn,
} from '../shapes/grid';
import { type ImagePlace, placeAsObject } from '../shapes/image';
import { outlineOf } from '../shapes/outline';
import type { ResolvedObject } from './resolve-object';

// Objects are placed as libtiled draws them: laid out on screen from their position, turned about
// that position, and moved by their layer's offset.

/** Where an object is seen on the map, in tiles and fractions of them. */
export interface Placement {
  /** The foot of its image, or the middle of its shape. */
  readonly foot: Pair;
  /** The tile under that. */
  readonly tile: Tile;
  /** Its width in tiles. */
  readonly span: number;
  /** The ground that it covers. */
  readonly outline: readonly Pair[];
  /** Set if it is a tile's image. */
  readonly imagePlace?: ImagePlace;
}

/** `shift` is its layer's offset on screen. */
export function placeObject(grid: TiledGrid, object: ResolvedObject, shift: Pair): Placement {
  const { width, height, image, text, rotation } = object;
  const position = plus(pixelsToScreen(grid, [object.x, object.y]), shift);
  const toTiles = (point: Pair): Pair => screenToTiles(grid, plus(position, turn(point, rotation)));

  if (!image) {
    // Text stays upright on an isometric map, where shapes lie on the ground.
    const lay = (point: Pair): Pair =>
      toTiles(text === undefined ? pixelsToScreen(grid, point) : point);
    const points = outlineOf(object);
    const [least, most] = boundsOf(points);
    const side = grid.orientation === 'isometric' ? grid.tileHeight : grid.tileWidth;
    const foot = lay([(least[0] + most[0]) / 2, (least[1] + most[1]) / 2]);
    const span = Math.round((most[0] - least[0]) / side);
    return { foot, tile: cellUnder(foot), span, outline: points.map(lay) };
  }

  const place = placeAsObject(grid, image, [width, height]);
  const [[left, top], [right, bottom]] = boundsOf([place([0, 0]), place([1, 1])]);
  // An isometric image that is snapped to the grid has its foot on the near corner of its cell.
  const inside =
    grid.orientation === 'isometric'
      ? grid.tileHeight / 100
      : Math.min(bottom - top, grid.tileHeight) / 2;
  const foot = toTiles([(left + right) / 2, bottom - inside]);
  const tile = cellUnder(foot);
  const span = Math.round(width / grid.tileWidth);
  // Seen from above, an image covers its ground. On diamonds it stands on a square behind its foot.
  const side = Math.max(span, 1);
  const square = { x: tile.x + 1 - side, y: tile.y + 1 - side, width: side, height: side };
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  const outline =
    grid.orientation === 'orthogonal' ? cornersOf(box).map(toTiles) : cornersOf(square);
  return { foot, tile, span, outline, imagePlace: (point) => toTiles(place(point)) };
}
