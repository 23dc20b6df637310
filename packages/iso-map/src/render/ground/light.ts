import { bitOf, type Ground, isExplored, stepsOf } from '../../view/ground';
import type { Region } from '../../view/region';
import { FOGGED, type Palette, PEAK, rampOf } from './palette';
import { scatter } from './scatter';
import { createShallows, type Shallows, shallownessAt } from './shallows';

/**
 * The light on the tops of a region's tiles, as offsets into their terrains' ramps. It is found
 * row by row, which is far quicker than in the order of drawing. Where tiles are smaller than
 * pixels, each square cell of `1 << shift` tiles shares the light of its first.
 */
export interface LightMap {
  readonly levels: Int16Array;
  readonly shift: number;
  readonly columns: number;
  /** Where cell (0, 0) would be in `levels`. */
  readonly origin: number;
}

const MAX_LIGHT = 30;
const MAX_SHADE = 40;
/** Slopes are measured this many cells each way, in steps of relief up to `STEEPEST`. */
const REACH = 2;
const STEEPEST = 255;
/** The height of a tile that is off the map or unexplored, and so must tell nothing. */
const UNKNOWN = 1 << 29;

let scratch = { levels: new Int16Array(0), heights: new Int32Array(0) };
let sunBySlope: Int8Array | undefined;

export function lightRegion(
  ground: Ground,
  palette: Palette,
  { firstDepth, lastDepth, firstDiagonal, lastDiagonal }: Region,
  shift: number,
): LightMap {
  const left = Math.max((firstDepth + firstDiagonal) >> 1, 0) >> shift;
  const right = Math.min((lastDepth + lastDiagonal) >> 1, ground.width - 1) >> shift;
  const top = Math.max((firstDepth - lastDiagonal) >> 1, 0) >> shift;
  const bottom = Math.min((lastDepth - firstDiagonal) >> 1, ground.height - 1) >> shift;
  const columns = Math.max(right - left + 1, 0);
  const area = columns * Math.max(bottom - top + 1, 0);
  if (scratch.levels.length < area) scratch = { ...scratch, levels: new Int16Array(area * 2) };
  if (scratch.heights.length < columns + 2 * REACH) {
    scratch = { ...scratch, heights: new Int32Array(columns * 2 + 2 * REACH) };
  }
  const light = { levels: scratch.levels, shift, columns, origin: 0 - top * columns - left };
  const shallows = createShallows(ground, palette.waters, shift);

  for (let row = top; row <= bottom; row++) {
    const firstY = row << shift;
    const lastY = firstY + (1 << shift) - 1;
    const from = Math.max(Math.max(firstDepth - lastY, firstDiagonal + firstY) >> shift, left);
    const to = Math.min(Math.min(lastDepth - firstY, lastDiagonal + lastY) >> shift, right);
    if (from > to) continue;
    readHeights(ground, shift, firstY, from - REACH, to + REACH, scratch.heights);
    lightRow(light, ground, palette, shallows, row, from, to, scratch.heights);
  }
  return light;
}

/** Where in the palette the top of a tile is. */
export function colorOfTop(ground: Ground, light: LightMap, x: number, y: number): number {
  const { levels, shift, columns, origin } = light;
  const level = levels[(origin + Math.imul(y >> shift, columns) + (x >> shift)) | 0];
  const ramp = rampOf(ground.terrain[(Math.imul(y, ground.width) + x) | 0]);
  const unseen = bitOf(ground.visible, Math.imul(y, ground.fogStride) + x) - 1;
  return (ramp + level + (unseen & FOGGED)) | 0;
}

function readHeights(
  ground: Ground,
  shift: number,
  y: number,
  from: number,
  to: number,
  out: Int32Array,
): void {
  const { width } = ground;
  const first = Math.max(from, 0);
  const last = Math.min(to, (width - 1) >> shift);
  out.fill(UNKNOWN, 0, to - from + 1);
  for (let cell = first; cell <= last; cell++) {
    const x = cell << shift;
    const height = stepsOf(ground, y * width + x);
    if (isExplored(ground, x, y)) out[cell - from] = height;
  }
}

/** The sun stands towards low x. `heights` starts `REACH` cells before `from`. */
function lightRow(
  { levels, shift, columns, origin }: LightMap,
  { width, terrain }: Ground,
  { grains, waters, peakHeights }: Palette,
  shallows: Shallows,
  row: number,
  from: number,
  to: number,
  heights: Int32Array,
): void {
  sunBySlope ??= createSunBySlope();
  const sun = sunBySlope;
  const start = origin + row * columns;
  for (let cell = from, i = 0; cell <= to; cell++, i++) {
    const height = heights[i + REACH];
    if (height === UNKNOWN) {
      levels[start + cell] = 0;
      continue;
    }
    const type = terrain[(row * width + cell) << shift];
    const grain = (((scatter(cell, row) >> 16) - 128) * grains[type]) >> 8;
    let level = grain;
    if (waters[type]) {
      level += ((shallownessAt(shallows, cell, row) * 3) >> 4) - 18;
    } else {
      const up = heights[i] === UNKNOWN ? 0 : height - heights[i];
      const onward = heights[i + 2 * REACH] === UNKNOWN ? 0 : heights[i + 2 * REACH] - height;
      // Level ground beside a cliff is no slope, unless tiles are too small to show the cliff.
      const gentler = Math.min(Math.abs(up), Math.abs(onward));
      const limit = shift ? STEEPEST : Math.min(gentler * 8 + 6, STEEPEST);
      level += sun[Math.max(Math.min(up + onward, limit), -limit) + STEEPEST];
    }
    const peak = height + grain * 3 >= peakHeights[type] ? PEAK : 0;
    levels[start + cell] = peak + Math.max(Math.min(level, MAX_LIGHT), -MAX_SHADE);
  }
}

/** It is steep near level ground, so that gentle hills show. */
function createSunBySlope(): Int8Array {
  return Int8Array.from({ length: 2 * STEEPEST + 1 }, (_, i) => {
    const slope = i - STEEPEST;
    return (slope * (slope > 0 ? 36 : 50)) / (32 + Math.abs(slope));
  });
}
