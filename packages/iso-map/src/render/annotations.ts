import type { Tile } from '../map/model';
import { isOnMap, tileIndex } from '../map/tiles';
import { type Ground, isExplored } from '../view/ground';
import { nearestTile } from '../view/pick';
import type { Point } from '../view/projection';
import { type Canvas, ellipse, fillPolygon, stroke } from './canvas';
import { type Pixel, parseColor, shade } from './color';
import type { Marker, SceneOptions } from './options';
import type { Theme } from './theme';

/** How the map or the minimap lays out what is drawn over it. */
export interface Layout {
  readonly ground: Ground;
  /** The pixel of a position, given the index of its nearest tile. */
  readonly locate: (x: number, y: number, index: number) => Point;
  /** Half the thickness of a route, in pixels. Markers grow with it. */
  readonly weight: number;
}

/** Draws routes and markers over everything else, except on unexplored tiles. */
export function drawAnnotations(
  canvas: Canvas,
  layout: Layout,
  { routes = [], markers = [] }: SceneOptions,
  theme: Theme,
): void {
  const outline = parseColor('theme.outline', theme.outline);
  const colorOf = (name: string, color: string | undefined, key: 'route' | 'marker'): Pixel =>
    color === undefined ? parseColor(`theme.${key}`, theme[key]) : parseColor(name, color);

  for (const [i, route] of routes.entries()) {
    if (!route?.tiles) throw new TypeError(`routes[${i}] must have tiles, but is ${route}`);
    const { tiles, color } = route;
    const lines = routeLines(canvas, layout, tiles, `routes[${i}].tiles`);
    drawLines(canvas, lines, layout.weight * 1.25 + 0.7, outline);
    drawLines(canvas, lines, layout.weight, colorOf(`routes[${i}].color`, color, 'route'));
  }
  for (const [i, marker] of markers.entries()) {
    const color = colorOf(`markers[${i}].color`, marker.color, 'marker');
    drawMarker(canvas, layout, marker, `markers[${i}]`, color, outline);
  }
}

/** Draws lines given as x0, y0, x1, y1 and so on. */
export function drawLines(canvas: Canvas, lines: number[], radius: number, color: Pixel): void {
  for (let i = 0; i < lines.length; i += 4) {
    fillPolygon(canvas, stroke(lines[i], lines[i + 1], lines[i + 2], lines[i + 3], radius), color);
  }
}

/** The explored parts of a route that may touch the canvas, without steps too short to see. */
function routeLines(
  canvas: Canvas,
  layout: Layout,
  tiles: readonly Tile[],
  name: string,
): number[] {
  const lines: number[] = [];
  const join = (from: Point, to: Point): void => {
    if (touches(canvas, from, to, layout.weight * 2 + 1)) lines.push(from.x, from.y, to.x, to.y);
  };
  let drawnTo: Point | undefined;
  let reached: Point | undefined;
  for (let i = 0; i < tiles.length; i++) {
    const point = locateExplored(layout, tiles[i], name, i);
    if (point && drawnTo && Math.abs(point.x - drawnTo.x) + Math.abs(point.y - drawnTo.y) < 5) {
      reached = point;
      continue;
    }
    const end = point ?? reached;
    if (drawnTo && end) join(drawnTo, end);
    drawnTo = reached = point;
  }
  if (drawnTo && reached) join(drawnTo, reached);
  return lines;
}

function drawMarker(
  canvas: Canvas,
  layout: Layout,
  marker: Marker,
  name: string,
  color: Pixel,
  outline: Pixel,
): void {
  const { shape = 'pin' } = marker;
  if (shape !== 'pin' && shape !== 'dot' && shape !== 'tile') {
    throw new RangeError(`${name}.shape must be pin, dot or tile, but is ${shape}`);
  }
  const point = locateExplored(layout, marker, name);
  if (!point) return;
  const size = layout.weight * 2 + 2;
  const { x, y } = point;
  if (shape === 'tile') {
    const index = tileIndex(layout.ground, nearestTile(marker));
    const corner = (dx: number, dy: number): number[] =>
      Object.values(layout.locate(marker.x + dx, marker.y + dy, index));
    const [a, b, c, d] = [
      corner(-0.5, -0.5),
      corner(0.5, -0.5),
      corner(0.5, 0.5),
      corner(-0.5, 0.5),
    ];
    drawLines(canvas, [a, b, b, c, c, d, d, a].flat(), layout.weight / 2 + 0.25, color);
    return;
  }
  if (!touches(canvas, point, point, size * 4)) return;
  const fillShape = (radius: number, fill: Pixel): void => {
    if (shape === 'dot') {
      fillPolygon(canvas, ellipse(x, y, radius * 0.8), fill);
      return;
    }
    const [headY, tipY] = [y - size * 2, y + (radius - size) * 2];
    const [halfNeck, neckY] = [radius * 0.866, headY + radius / 2];
    fillPolygon(canvas, [x - halfNeck, neckY, x + halfNeck, neckY, x, tipY], fill);
    fillPolygon(canvas, ellipse(x, headY, radius), fill);
  };
  fillShape(size * 1.1 + 0.7, outline);
  fillShape(size, color);
  if (shape === 'pin') fillPolygon(canvas, ellipse(x, y - size * 2, size * 0.4), shade(color, 2));
}

/** Throws for a position off the map, which is `name`, or element `i` of it. */
function locateExplored(layout: Layout, at: Tile, name: string, i?: number): Point | undefined {
  const { ground } = layout;
  const tile = nearestTile(at);
  if (!isOnMap(ground, tile)) tileIndex(ground, at, i === undefined ? name : `${name}[${i}]`);
  if (!isExplored(ground, tile.x, tile.y)) return undefined;
  return layout.locate(at.x, at.y, tile.y * ground.width + tile.x);
}

function touches({ width, height }: Canvas, a: Point, b: Point, margin: number): boolean {
  return (
    Math.max(a.x, b.x) > -margin &&
    Math.min(a.x, b.x) < width + margin &&
    Math.max(a.y, b.y) > -margin &&
    Math.min(a.y, b.y) < height + margin
  );
}
