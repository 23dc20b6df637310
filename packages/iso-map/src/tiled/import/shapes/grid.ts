import type { Tile, TileRect } from '../../../map/model';
import type { TiledMap } from '../../document/model';
import { staggerOf } from '../stagger';

export type Pair = readonly [x: number, y: number];

/** Tiled's three spaces: objects' pixels, the screen, and tiles. */
export interface TiledGrid {
  readonly orientation: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Where the pixel (0, 0) lies on the imported map, in tiles. */
  readonly zero: Pair;
}

export function cellGridOf(file: TiledMap, origin: Tile): TiledGrid {
  const { orientation, tilewidth, tileheight } = file;
  const stagger = staggerOf(file);
  if (!stagger)
    return {
      orientation,
      tileWidth: tilewidth,
      tileHeight: tileheight,
      zero: [-origin.x, -origin.y],
    };
  // The first pixel is half a tile left of the top of cell (0, 0), before any cell is moved along.
  const slide = stagger.index === 'even' ? 1 : 0.5;
  // Tiled staggers by whole pixels, so it rounds the tile down to an even size.
  const even = (size: number): number => Math.max(size - (size % 2), 2);
  return {
    orientation,
    tileWidth: even(tilewidth),
    tileHeight: even(tileheight),
    zero: [-origin.x - slide, -origin.y + slide],
  };
}

/** An isometric map measures objects along its own axes, in tile heights. The others use the screen's. */
export function pixelsToScreen(
  { orientation, tileWidth, tileHeight }: Omit<TiledGrid, 'zero'>,
  [x, y]: Pair,
): Pair {
  if (orientation !== 'isometric') return [x, y];
  return [((x - y) * tileWidth) / (2 * tileHeight), (x + y) / 2];
}

export function screenToTiles(grid: TiledGrid, [x, y]: Pair): Pair {
  const [across, down] = [x / grid.tileWidth, y / grid.tileHeight];
  const [zeroX, zeroY] = grid.zero;
  if (grid.orientation === 'orthogonal') return [zeroX + across, zeroY + down];
  return [zeroX + down + across, zeroY + down - across];
}

/** From the corner of the map's tile (0, 0). */
export function tilesToScreen(
  { orientation, tileWidth, tileHeight }: TiledGrid,
  [x, y]: Pair,
): Pair {
  if (orientation === 'orthogonal') return [x * tileWidth, y * tileHeight];
  return [((x - y) * tileWidth) / 2, ((x + y) * tileHeight) / 2];
}

/** Absorbs rounding, so that a point on a line between cells falls to the same side every time. */
const TINY = 1e-6;

export function cellUnder([x, y]: Pair): Tile {
  return { x: Math.floor(x + TINY), y: Math.floor(y + TINY) };
}

/** The least and the greatest corner. */
export function boundsOf(points: readonly Pair[]): [Pair, Pair] {
  const least = (axis: number): number =>
    points.reduce((min, point) => Math.min(min, point[axis]), Infinity);
  const most = (axis: number): number =>
    points.reduce((max, point) => Math.max(max, point[axis]), -Infinity);
  return [
    [least(0), least(1)],
    [most(0), most(1)],
  ];
}

export function cornersOf({ x, y, width, height }: TileRect): Pair[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** Clockwise on screen, about the origin. */
export function turn([x, y]: Pair, degrees: number): Pair {
  if (!degrees) return [x, y];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function plus(a: Pair, b: Pair): Pair {
  return [a[0] + b[0], a[1] + b[1]];
}
