import { mix, OPAQUE, type Pixel, WHOLE_WEIGHT } from '../theme/color';
import type { PixelBox } from '../view/view';
import type { Raster } from './raster';
import { atLeast, renderScratch } from './scratch';

/** The corners of a convex shape in order, as x, y, x, y and so on. */
export type Polygon = readonly number[];

/** Edges are smoothed by measuring each row of pixels along this many scan lines. */
const LINES = 4;
/** A run of more pixels than this is quicker to `fill` than to loop over. */
const LONG_RUN = 8;

/** Fills a convex polygon. `limits` holds, for each column, the first row to leave alone. */
export function fillPolygon(
  raster: Raster,
  polygon: Polygon,
  color: Pixel,
  limits?: Int32Array,
): void {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < polygon.length; i += 2) {
    left = Math.min(left, polygon[i]);
    right = Math.max(right, polygon[i]);
    top = Math.min(top, polygon[i + 1]);
    bottom = Math.max(bottom, polygon[i + 1]);
  }
  for (const clip of raster.clips) {
    if (right <= clip.left || left >= clip.right || bottom <= clip.top || top >= clip.bottom)
      continue;
    const first = clamp(Math.floor(top), clip.top, clip.bottom);
    const end = clamp(Math.ceil(bottom), clip.top, clip.bottom);
    fillRows(
      raster,
      { left: clip.left, top: first, right: clip.right, bottom: end },
      polygon,
      color,
      limits,
    );
  }
}

function fillRows(
  { width, pixels }: Raster,
  { left, top, right, bottom }: PixelBox,
  polygon: Polygon,
  color: Pixel,
  limits: Int32Array | undefined,
): void {
  const { lefts, rights } = traceEdges(polygon, top, bottom);
  const opaque = color | OPAQUE;
  const strength = Math.round(((color >>> 24) * WHOLE_WEIGHT) / 255);
  const isPlain = strength === WHOLE_WEIGHT && limits === undefined;

  for (let row = top, line = 0; row < bottom; row++, line += LINES) {
    // The row touches the pixels from `from` to `to`, and covers those in between the other two.
    const from = clamp(Math.floor(least(lefts, line)), left, right);
    const to = clamp(Math.ceil(most(rights, line)), left, right);
    const wholeFrom = clamp(Math.ceil(most(lefts, line)), left, right);
    const wholeTo = clamp(Math.floor(least(rights, line)), left, right);
    const start = row * width;
    const isFilled = isPlain && wholeTo - wholeFrom > LONG_RUN;
    if (isFilled) pixels.fill(opaque, start + wholeFrom, start + wholeTo);
    for (let x = from; x < to; x++) {
      if (limits !== undefined && row >= limits[x]) continue;
      if (x < wholeFrom || x >= wholeTo) {
        const weight = (coverage(lefts, rights, line, x) * strength + 0.5) | 0;
        pixels[start + x] = mix(pixels[start + x], opaque, weight);
      } else if (isFilled) x = wholeTo - 1;
      else if (strength === WHOLE_WEIGHT) pixels[start + x] = opaque;
      else pixels[start + x] = mix(pixels[start + x], opaque, strength);
    }
  }
}

/** Where each scan line enters and leaves the polygon. */
function traceEdges(
  polygon: Polygon,
  top: number,
  bottom: number,
): { lefts: Float64Array; rights: Float64Array } {
  const count = (bottom - top) * LINES;
  const memory = renderScratch();
  memory.lefts = atLeast(memory.lefts, count);
  memory.rights = atLeast(memory.rights, count);
  const { lefts, rights } = memory;
  for (let line = 0; line < count; line++) {
    lefts[line] = Infinity;
    rights[line] = -Infinity;
  }
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const start = (polygon[j + 1] - top) * LINES - 0.5;
    const end = (polygon[i + 1] - top) * LINES - 0.5;
    const slope = (polygon[i] - polygon[j]) / (end - start);
    const first = clamp(Math.ceil(Math.min(start, end)), 0, count);
    const last = clamp(Math.ceil(Math.max(start, end)), 0, count);
    for (let line = first; line < last; line++) {
      const x = polygon[j] + (line - start) * slope;
      if (x < lefts[line]) lefts[line] = x;
      if (x > rights[line]) rights[line] = x;
    }
  }
  return memory;
}

/** The share of pixel `x` that is inside the polygon, in the row whose first line is `first`. */
function coverage(lefts: Float64Array, rights: Float64Array, first: number, x: number): number {
  let inside = 0;
  for (let line = first; line < first + LINES; line++) {
    inside += Math.max(Math.min(rights[line], x + 1) - Math.max(lefts[line], x), 0);
  }
  return inside / LINES;
}

function least(edges: Float64Array, line: number): number {
  return Math.min(edges[line], edges[line + 1], edges[line + 2], edges[line + 3]);
}

function most(edges: Float64Array, line: number): number {
  return Math.max(edges[line], edges[line + 1], edges[line + 2], edges[line + 3]);
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max) | 0;
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): Polygon {
  const corners = Math.min(8 + Math.ceil(radiusX), 32);
  const polygon = [];
  for (let i = 0; i < corners; i++) {
    const angle = (i * 2 * Math.PI) / corners;
    polygon.push(x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY);
  }
  return polygon;
}

/** A thick line with blunt points, which join smoothly from one line to the next. */
export function stroke(x0: number, y0: number, x1: number, y1: number, radius: number): Polygon {
  const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
  const dx = length ? ((x1 - x0) * radius) / length : radius;
  const dy = length ? ((y1 - y0) * radius) / length : 0;
  const px = (dx - dy) * Math.SQRT1_2;
  const py = (dx + dy) * Math.SQRT1_2;
  // biome-ignore format: one end on each line
  return [
    x1 + dy, y1 - dx, x1 + py, y1 - px, x1 + dx, y1 + dy, x1 + px, y1 + py, x1 - dy, y1 + dx,
    x0 - dy, y0 + dx, x0 - py, y0 + px, x0 - dx, y0 - dy, x0 - px, y0 - py, x0 + dy, y0 - dx,
  ];
}
