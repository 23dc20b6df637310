import type { Tile } from '../../map/model';
import type { Pixel } from '../../theme/color';
import { exploredBit } from '../../view/fog-bits';
import type { Point } from '../../view/projection';
import { checkPosition, isPosition } from '../../view/surface';
import type { PixelBox } from '../../view/view';
import { type Figure, pixelsAround } from '../figure';
import type { Scene } from '../ground/scene';
import { fillPolygon, stroke } from '../polygon';

/** How a view or a minimap lays out what is drawn over its ground. */
export interface Layout {
  /** The image's size. */
  readonly width: number;
  readonly height: number;
  readonly scene: Scene;
  /** Where in the image a position on the map is. */
  readonly locate: (x: number, y: number) => Point;
  /** Half the thickness of a route, in pixels. Markers grow with it. */
  readonly weight: number;
}

/** `null` in unexplored fog. Throws for a position off the map, which is element `i` of `list`. */
export function locateExplored(layout: Layout, at: Tile, list: string, i: number): Point | null {
  const { surface, fog } = layout.scene;
  if (!isPosition(surface, at)) checkPosition(surface, at, `${list}[${i}]`);
  const x = Math.min(Math.round(at.x), surface.width - 1);
  const y = Math.min(Math.round(at.y), surface.height - 1);
  return exploredBit(fog, x, y) ? layout.locate(at.x, at.y) : null;
}

export function lineFigure(from: Point, to: Point, radius: number, color: Pixel): Figure {
  return {
    x: from.x,
    y: from.y,
    box: pixelsAround(from, to, radius),
    cover: () => coverLine(from, to, radius),
    look: ['line', to.x - from.x, to.y - from.y, radius, color],
    draw: (raster) => fillPolygon(raster, stroke(from.x, from.y, to.x, to.y, radius), color),
  };
}

/** A line is covered by a box for about this many pixels of its length, up to a number of boxes. */
const COVER_STEP = 8;
const MAX_COVER = 256;

function coverLine(from: Point, to: Point, radius: number): PixelBox[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.min(Math.ceil(Math.hypot(dx, dy) / COVER_STEP) || 1, MAX_COVER);
  const along = (i: number): Point => ({
    x: from.x + (dx * i) / count,
    y: from.y + (dy * i) / count,
  });
  return Array.from({ length: count }, (_, i) => pixelsAround(along(i), along(i + 1), radius));
}

export function loopFigures(corners: readonly Point[], radius: number, color: Pixel): Figure[] {
  return corners.map((from, i) =>
    lineFigure(from, corners[(i + 1) % corners.length], radius, color),
  );
}
