import type { Tile } from '../../map/model';
import { tileIndex } from '../../map/tiles';
import { nearestTile } from '../../view/pick';
import type { Point } from '../../view/projection';
import { type Canvas, ellipse, fillPolygon } from '../canvas';
import { type Pixel, parseColor, shade } from '../color';
import type { Marker } from '../options';
import type { Theme } from '../theme';
import { drawLoop, type Layout, locateExplored, touches } from './layout';

export function drawMarkers(
  canvas: Canvas,
  layout: Layout,
  markers: readonly Marker[],
  theme: Theme,
): void {
  const outline = parseColor('theme.outline', theme.outline);
  const usual = parseColor('theme.marker', theme.marker);
  const size = layout.weight * 2 + 2;
  const outerSize = size * 1.1 + 0.7;

  for (const [i, marker] of markers.entries()) {
    const { shape = 'pin' } = marker;
    if (shape !== 'pin' && shape !== 'dot' && shape !== 'tile') {
      throw new RangeError(`markers[${i}].shape must be pin, dot or tile, but is ${shape}`);
    }
    const color =
      marker.color === undefined ? usual : parseColor(`markers[${i}].color`, marker.color);
    const point = locateExplored(layout, marker, 'markers', i);
    if (!point) continue;
    if (shape === 'tile')
      drawLoop(canvas, cornersOf(layout, marker), layout.weight / 2 + 0.25, color);
    if (shape === 'tile' || !touches(canvas, point, point, size * 4)) continue;
    if (shape === 'dot') {
      fillPolygon(canvas, ellipse(point.x, point.y, outerSize * 0.8), outline);
      fillPolygon(canvas, ellipse(point.x, point.y, size * 0.8), color);
    } else {
      const head = { x: point.x, y: point.y - size * 2 };
      fillPin(canvas, head, outerSize, outline);
      fillPin(canvas, head, size, color);
      fillPolygon(canvas, ellipse(head.x, head.y, size * 0.4), shade(color, 2));
    }
  }
}

/** A round head on a point that is two radii below its middle. */
function fillPin(canvas: Canvas, { x, y }: Point, radius: number, color: Pixel): void {
  const [halfNeck, neck] = [(radius * Math.sqrt(3)) / 2, y + radius / 2];
  fillPolygon(canvas, [x - halfNeck, neck, x + halfNeck, neck, x, y + radius * 2], color);
  fillPolygon(canvas, ellipse(x, y, radius), color);
}

function cornersOf({ ground, locate }: Layout, tile: Tile): Point[] {
  const index = tileIndex(ground, nearestTile(tile));
  const corner = (dx: number, dy: number): Point => locate(tile.x + dx, tile.y + dy, index);
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}
