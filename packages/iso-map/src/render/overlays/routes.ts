import type { Tile } from '../../map/model';
import type { Point } from '../../view/projection';
import { type Canvas, fillPolygon, stroke } from '../canvas';
import { type Pixel, parseColor } from '../color';
import type { Route } from '../options';
import type { Theme } from '../theme';
import { type Layout, locateExplored, touches } from './layout';

/** Steps are joined until they make a line of this many pixels. */
const SHORTEST_LINE = 5;

export function drawRoutes(
  canvas: Canvas,
  layout: Layout,
  routes: readonly Route[],
  theme: Theme,
): void {
  const outline = parseColor('theme.outline', theme.outline);
  const usual = parseColor('theme.route', theme.route);
  for (const [i, route] of routes.entries()) {
    const color = route.color === undefined ? usual : parseColor(`routes[${i}].color`, route.color);
    const ends = findLines(canvas, layout, route.tiles, `routes[${i}].tiles`);
    drawLines(canvas, ends, layout.weight * 1.25 + 0.7, outline);
    drawLines(canvas, ends, layout.weight, color);
  }
}

/** The two ends of each line that is explored and may touch the canvas. */
function findLines(canvas: Canvas, layout: Layout, tiles: readonly Tile[], name: string): Point[] {
  const ends: Point[] = [];
  const join = (from: Point, to: Point): void => {
    if (touches(canvas, from, to, layout.weight * 2 + 1)) ends.push(from, to);
  };
  let drawnTo: Point | undefined;
  let reached: Point | undefined;
  for (let i = 0; i < tiles.length; i++) {
    const point = locateExplored(layout, tiles[i], name, i);
    if (point && drawnTo && isClose(point, drawnTo)) {
      reached = point;
      continue;
    }
    const end = point ?? reached;
    if (drawnTo && end) join(drawnTo, end);
    drawnTo = reached = point;
  }
  if (drawnTo && reached) join(drawnTo, reached);
  return ends;
}

function isClose(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < SHORTEST_LINE;
}

function drawLines(canvas: Canvas, ends: readonly Point[], radius: number, color: Pixel): void {
  for (let i = 0; i < ends.length; i += 2) {
    fillPolygon(canvas, stroke(ends[i].x, ends[i].y, ends[i + 1].x, ends[i + 1].y, radius), color);
  }
}
