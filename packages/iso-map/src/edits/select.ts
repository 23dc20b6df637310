import { checkNumber, refuseArgument } from '@x/core/internal';
import { expectMapSize } from '../map/arguments';
import { MAX_MAP_SIDE, type MapSize, type Tile, type TileRect } from '../map/model';
import { rectOnMap } from '../map/rect';
import { halfWidth } from '../map/shapes';
import { indexUnder, tileUnder } from '../map/tiles';
import { listTiles } from './selection';

/** The tiles of the map with dx² + dy² ≤ radius², row by row. */
export function selectBrush(map: MapSize, center: Tile, radius: number): Tile[] {
  indexUnder(map, center, 'center');
  return selectLine(map, center, center, radius);
}

/**
 * The tiles that a brush covers on its way between two tiles, row by row. Even the thinnest line
 * joins edge to edge, so that a road across water can be walked.
 */
export function selectLine(map: MapSize, from: Tile, to: Tile, radius = 0): Tile[] {
  const [start, end] = [tileUnder(map, from, 'from'), tileUnder(map, to, 'to')];
  checkNumber('radius', radius, 0, 2 * MAX_MAP_SIDE);
  const top = Math.max(Math.min(start.y, end.y) - Math.floor(radius), 0);
  const bottom = Math.min(Math.max(start.y, end.y) + Math.floor(radius), map.height - 1);
  const lefts = new Array<number>(bottom - top + 1).fill(map.width);
  const rights = new Array<number>(bottom - top + 1).fill(0);
  for (const { x, y } of traceLine(start, end)) {
    for (
      let row = Math.max(y - Math.floor(radius), top);
      row <= Math.min(y + radius, bottom);
      row++
    ) {
      const half = halfWidth(Math.floor(radius * radius), row - y);
      lefts[row - top] = Math.min(lefts[row - top], Math.max(x - half, 0));
      rights[row - top] = Math.max(rights[row - top], Math.min(x + half + 1, map.width));
    }
  }
  const stretches: number[] = [];
  for (let row = 0; row < lefts.length; row++) stretches.push(top + row, lefts[row], rights[row]);
  return listTiles(stretches);
}

/** The tiles of a rectangle that lies on the map, row by row. */
export function selectRect(map: MapSize, rect: TileRect): Tile[] {
  expectMapSize(map);
  if (!rect) refuseArgument('rect', '{ x, y, width, height }', rect);
  const { x, y, width, height } = rectOnMap(map, rect, 'rect');
  const stretches: number[] = [];
  for (let row = y; row < y + height; row++) stretches.push(row, x, x + width);
  return listTiles(stretches);
}

/** The tiles that the straight line passes through, in order. They are the same whichever end comes first. */
export function traceLine(from: Tile, to: Tile): Tile[] {
  if (from.x > to.x) return traceLine(to, from).reverse();
  const across = to.x - from.x;
  const down = Math.abs(to.y - from.y);
  const tiles: Tile[] = [];
  for (let i = 0, j = 0; i + j <= across + down; ) {
    tiles.push({ x: from.x + i, y: to.y < from.y ? from.y - j : from.y + j });
    if ((2 * i + 1) * down < (2 * j + 1) * across) i++;
    else j++;
  }
  return tiles;
}
