import { diagonalAt, rowAt } from '../../view/lens';
import { leftDiagonal, NOTHING, type Spans, xAtDepth } from '../../view/spans';
import { FIELDS, findLook, type Looks, TOP, TURF, X } from './looks';
import { LEFT_FACE, RIGHT_FACE, sideOf } from './palette';
import { scatter } from './scatter';
import type { Scene } from './scene';

/** Positions in a texture are whole numbers of this many parts of a texel. */
const FRACTION_BITS = 16;
const ONE = 1 << FRACTION_BITS;

/** The ground's own colour hangs this far over a cliff, in half heights of a tile. */
const TURF_DEPTH = 0.2;
/** A cliff's strata have this many rows for each half height of a tile. */
const STRATA_ROWS = 32;

/** Colours a column where tiles are large enough to show their patterns, shadows and strata. */
export function paintNear(
  scene: Scene,
  looks: Looks,
  column: number,
  { depths, tops }: Spans,
  count: number,
  pixels: Int32Array,
  start: number,
  rows: number,
): void {
  const { lens, background } = scene;
  const { ramps } = scene.palette;
  const { halfHeight } = lens;
  const { fields, centers, patterns, shadows } = looks;
  const { width, height } = looks.textures;
  const across = diagonalAt(lens, column);
  const left = leftDiagonal(lens, column);
  const perRow = (height * ONE) / (2 * halfHeight);
  const step = perRow | 0;

  for (let span = 0, bottom = rows; span < count; bottom = tops[span++]) {
    const depth = depths[span];
    const first = tops[span];
    let row = Math.max(first, 0);
    if (depth === NOTHING) {
      pixels.fill(background, start + row, start + bottom);
      continue;
    }
    const x = xAtDepth(left, depth);
    const y = depth - x;
    const look = depth * FIELDS;
    if (fields[look + X] !== x) findLook(scene, looks, x, y);
    const offset = across - (x - y);
    // These two are measured from the span's own top, wherever the viewport cuts it.
    const center = centers[depth] - first;
    const edge = center + (1 - Math.abs(offset)) * halfHeight;

    const top = fields[look + TOP];
    const pattern = patterns[depth];
    const shadow = shadows[depth];
    const texels = Math.min(((offset + 1) * height) | 0, width - 1) * (height + 1);
    const end = Math.min((first + rowAt(edge)) | 0, bottom);
    let down = (((0.5 - center + halfHeight) * perRow) | 0) + Math.imul(row - first, step);
    for (; row < end; row++, down = (down + step) | 0) {
      const texel = (texels + (down >> FRACTION_BITS)) | 0;
      pixels[(start + row) | 0] = ramps[(top + pattern[texel] + shadow[texel]) | 0];
    }
    if (row === bottom) continue;

    const crag = scatter(depth, (across * 5) | 0) & 7;
    const turf = fields[look + TURF + (offset < 0 ? 0 : 1)];
    const turfEnd = edge + (TURF_DEPTH + crag / 80) * halfHeight + 0.5;
    for (; row < bottom && row - first < turfEnd; row++) pixels[start + row] = turf;
    const cliff = sideOf(top) + (offset < 0 ? LEFT_FACE : RIGHT_FACE) + crag;
    const strataPerRow = STRATA_ROWS / halfHeight;
    for (; row < bottom; row++) {
      pixels[start + row] = ramps[cliff + stratum(((row - first - edge) * strataPerRow) & 255)];
    }
  }
}

/** Bands of rock that darken downwards, and lighten again to repeat on a very tall cliff. */
function stratum(depth: number): number {
  return (scatter((depth * 3) >> 5, 0) & 7) - (Math.min(depth, 256 - depth) >> 3);
}
