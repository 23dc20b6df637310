import { leftDiagonal, NOTHING, type Spans, xAtDepth } from '../../view/spans';
import { colorOfTop } from './light';
import { LEFT_FACE, RIGHT_FACE, sideOf } from './palette';
import type { Scene } from './scene';

/** Spans up to this long are painted without a loop. */
const SHORT = 3;

/** Colours a column where tiles are too small for a pattern: a top or a side is one colour. */
export function paintFar(
  scene: Scene,
  column: number,
  spans: Spans,
  count: number,
  pixels: Int32Array,
  start: number,
  rows: number,
): void {
  const left = leftDiagonal(scene.lens, column);
  for (let span = 0; span < count; span++) {
    span = paintShortSpans(scene, left, spans, span, count - 1, pixels, start, rows);
    paintSpan(scene, left, spans, span, pixels, start, span ? spans.tops[span - 1] : rows);
  }
}

/**
 * Paints from span `first` until one is long or empty, or is the `last`, and returns that one.
 * Nearly every pixel passes through here, and engines are quickest in a loop with no loop or call.
 */
function paintShortSpans(
  { ground, light, palette }: Scene,
  left: number,
  { depths, tops }: Spans,
  first: number,
  last: number,
  pixels: Int32Array,
  start: number,
  rows: number,
): number {
  const { ramps } = palette;
  let span = first;
  for (let bottom = span ? tops[span - 1] : rows; span < last; span++) {
    const depth = depths[span];
    const top = tops[span];
    if (depth === NOTHING || bottom - top > SHORT) break;
    const x = xAtDepth(left, depth);
    const color = ramps[colorOfTop(ground, light, x, depth - x)];
    pixels[start + top] = color;
    pixels[start + ((top + bottom) >> 1)] = color;
    pixels[start + bottom - 1] = color;
    bottom = top;
  }
  return span;
}

function paintSpan(
  { ground, lens, light, palette, background }: Scene,
  left: number,
  { depths, tops }: Spans,
  span: number,
  pixels: Int32Array,
  start: number,
  bottom: number,
): void {
  const depth = depths[span];
  const top = tops[span];
  if (depth === NOTHING) {
    pixels.fill(background, start + top, start + bottom);
    return;
  }
  const x = xAtDepth(left, depth);
  const y = depth - x;
  const color = colorOfTop(ground, light, x, y);
  const side = palette.ramps[sideOf(color) + (x - y === left ? RIGHT_FACE : LEFT_FACE)];
  // Lower steps take the top's colour, as a side of a pixel or so would look like a seam.
  const sideTop = top + Math.max(Math.ceil(lens.halfHeight * 2 + 1), SHORT);
  for (let row = Math.max(top, 0); row < bottom; row++) {
    pixels[start + row] = row < sideTop ? palette.ramps[color] : side;
  }
}
