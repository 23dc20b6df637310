import { refuseArgument } from '@x/core/internal';
import type { Tile } from '../../map/model';
import { parseColor } from '../../theme/color';
import type { Route } from '../../theme/route';
import type { Point } from '../../view/projection';
import { type Figure, pixelsAround, reachesInto } from '../figure';
import { type Layout, lineFigure, locateExplored } from './layout';

/** Steps are joined until they make a line of this many pixels. */
const SHORTEST_LINE = 5;

export function routeFigures(layout: Layout, routes: readonly Route[]): Figure[] {
  if (!Array.isArray(routes)) refuseArgument('routes', 'an array', routes);
  const { theme } = layout.scene;
  const outline = parseColor('theme.outline', theme.outline);
  const usual = parseColor('theme.route', theme.route);
  const outer = layout.weight * 1.25 + 0.7;
  const figures: Figure[] = [];
  for (const [i, route] of routes.entries()) {
    if (!Array.isArray(route?.tiles)) refuseArgument(`routes[${i}]`, '{ tiles }', route);
    const color = route.color === undefined ? usual : parseColor(`routes[${i}].color`, route.color);
    const lines = findLines(layout, route.tiles, `routes[${i}].tiles`, outer);
    for (const [from, to] of lines) figures.push(lineFigure(from, to, outer, outline));
    for (const [from, to] of lines) figures.push(lineFigure(from, to, layout.weight, color));
  }
  return figures;
}

/** The two ends of each line that is explored and comes within `margin` of the image. */
function findLines(
  layout: Layout,
  tiles: readonly Tile[],
  name: string,
  margin: number,
): Point[][] {
  const lines: Point[][] = [];
  const join = (from: Point, to: Point): void => {
    if (reachesInto(layout, pixelsAround(from, to, margin))) lines.push([from, to]);
  };
  let drawnTo: Point | null = null;
  let reached: Point | null = null;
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
  return lines;
}

function isClose(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < SHORTEST_LINE;
}
