import { checkChoice, refuseArgument } from '@x/core/internal';
import type { Tile } from '../../map/model';
import { type Pixel, parseColor, shade } from '../../theme/color';
import type { Point } from '../../view/projection';
import { type Figure, reachesInto } from '../figure';
import type { Marker, SceneOptions } from '../options';
import { ellipse, fillPolygon } from '../polygon';
import type { Raster } from '../raster';
import { type Layout, locateExplored, loopFigures } from './layout';
import { routeFigures } from './routes';

const SHAPES = ['pin', 'dot', 'tile'];
/** A dot's radius, and that of the glint on a pin, as shares of the radius of a pin's head. */
const DOT = 0.8;
const GLINT = 0.4;

/** Routes pass under what stands on the map, and markers over it. */
export function overlayFigures(
  layout: Layout,
  options: SceneOptions,
  standing: Figure[],
): Figure[] {
  const { routes = [], markers = [] } = options;
  return routeFigures(layout, routes).concat(standing, markerFigures(layout, markers));
}

function markerFigures(layout: Layout, markers: readonly Marker[]): Figure[] {
  if (!Array.isArray(markers)) refuseArgument('markers', 'an array', markers);
  const { theme } = layout.scene;
  const outline = parseColor('theme.outline', theme.outline);
  // A crowd shares a few colours, so each is read once.
  const colors = new Map<unknown, Pixel>([[undefined, parseColor('theme.marker', theme.marker)]]);
  const size = layout.weight * 2 + 2;
  const figures: Figure[] = [];

  for (const [i, marker] of markers.entries()) {
    const point = locateExplored(layout, marker, 'markers', i);
    const { shape = 'pin' } = marker;
    if (!SHAPES.includes(shape)) checkChoice(`markers[${i}].shape`, shape, SHAPES);
    const color = colors.get(marker.color) ?? parseColor(`markers[${i}].color`, marker.color);
    colors.set(marker.color, color);
    if (!point) continue;
    if (shape === 'tile') {
      figures.push(...loopFigures(cornersOf(layout, marker), layout.weight / 2 + 0.25, color));
    } else figures.push((shape === 'dot' ? dotMarker : pinMarker)(point, size, color, outline));
  }
  return figures.filter(({ box }) => reachesInto(layout, box));
}

/** The radius of the outline round a shape of this radius. */
function outlined(size: number): number {
  return size * 1.1 + 0.7;
}

function dotMarker({ x, y }: Point, size: number, color: Pixel, outline: Pixel): Figure {
  const outer = outlined(size) * DOT;
  return {
    x,
    y,
    box: { left: x - outer, top: y - outer, right: x + outer, bottom: y + outer },
    look: ['dot', color],
    draw(raster) {
      fillPolygon(raster, ellipse(x, y, outer), outline);
      fillPolygon(raster, ellipse(x, y, size * DOT), color);
    },
  };
}

function pinMarker({ x, y }: Point, size: number, color: Pixel, outline: Pixel): Figure {
  const outer = outlined(size);
  const head = y - size * 2;
  return {
    x,
    y,
    box: { left: x - outer, top: head - outer, right: x + outer, bottom: head + outer * 2 },
    look: ['pin', color],
    draw(raster) {
      fillPin(raster, x, head, outer, outline);
      fillPin(raster, x, head, size, color);
      fillPolygon(raster, ellipse(x, head, size * GLINT), shade(color, 2));
    },
  };
}

/** A round head on a point that is two radii below its middle. */
function fillPin(raster: Raster, x: number, y: number, radius: number, color: Pixel): void {
  const [halfNeck, neck] = [(radius * Math.sqrt(3)) / 2, y + radius / 2];
  fillPolygon(raster, [x - halfNeck, neck, x + halfNeck, neck, x, y + radius * 2], color);
  fillPolygon(raster, ellipse(x, y, radius), color);
}

function cornersOf({ locate }: Layout, { x, y }: Tile): Point[] {
  const corner = (dx: number, dy: number): Point => locate(x + dx, y + dy);
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}
