import type { Tile } from '../../map/model';
import { isOnMap, tileIndex } from '../../map/tiles';
import { type Ground, isExplored } from '../../view/ground';
import { nearestTile } from '../../view/pick';
import type { Point } from '../../view/projection';
import { type Canvas, fillPolygon, stroke } from '../canvas';
import type { Pixel } from '../color';

/** How the map or the minimap lays out what is drawn over it. */
export interface Layout {
  readonly ground: Ground;
  /** The pixel of a position, given the index of its nearest tile. */
  readonly locate: (x: number, y: number, index: number) => Point;
  /** Half the thickness of a route, in pixels. Markers grow with it. */
  readonly weight: number;
}

/** Throws for a position off the map, which is `name`, or element `i` of it. */
export function locateExplored(
  layout: Layout,
  at: Tile,
  name: string,
  i?: number,
): Point | undefined {
  const { ground } = layout;
  const tile = at && nearestTile(at);
  if (!isOnMap(ground, tile)) tileIndex(ground, at, i === undefined ? name : `${name}[${i}]`);
  if (!isExplored(ground, tile.x, tile.y)) return undefined;
  return layout.locate(at.x, at.y, tile.y * ground.width + tile.x);
}

/** Whether the box with corners `a` and `b` comes within `margin` of the canvas. */
export function touches({ width, height }: Canvas, a: Point, b: Point, margin: number): boolean {
  return (
    Math.max(a.x, b.x) > -margin &&
    Math.min(a.x, b.x) < width + margin &&
    Math.max(a.y, b.y) > -margin &&
    Math.min(a.y, b.y) < height + margin
  );
}

export function drawLoop(canvas: Canvas, corners: Point[], radius: number, color: Pixel): void {
  for (const [i, { x, y }] of corners.entries()) {
    const next = corners[(i + 1) % corners.length];
    fillPolygon(canvas, stroke(x, y, next.x, next.y, radius), color);
  }
}
