import { type Ground, heightOf, isExplored, isVisible } from '../../view/ground';
import { FOGGED, type Palette, PEAK, rampOf } from './palette';

const MAX_LIGHT = 30;
const MAX_SHADE = 40;

/** Well-mixed bits that depend on the place alone. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y + 1, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8;
}

/** A neighbour's height, or `own` if it is off the map or unexplored, so that it tells nothing. */
export function neighbourHeight(ground: Ground, x: number, y: number, own: number): number {
  if ((x | y) < 0 || x >= ground.width || !isExplored(ground, x, y)) return own;
  return heightOf(ground, y * ground.width + x);
}

/**
 * Where in the palette the top of a tile is. The sun stands towards low x, and the slope that
 * faces it is measured `reach` tiles each way.
 */
export function colorOfTop(
  ground: Ground,
  palette: Palette,
  x: number,
  y: number,
  reach: number,
): number {
  const index = y * ground.width + x;
  const terrain = ground.terrain[index];
  const height = heightOf(ground, index);
  const slope =
    neighbourHeight(ground, x + reach, y, height) - neighbourHeight(ground, x - reach, y, height);
  const rise = height - ground.heights[terrain * 2];
  const sun = (slope * 40) / (0.35 + Math.abs(slope));
  const light = Math.max(Math.min((sun + rise * 12) | 0, MAX_LIGHT), -MAX_SHADE);
  return (
    rampOf(terrain) +
    (height >= palette.peakHeights[terrain] ? PEAK : 0) +
    (isVisible(ground, x, y) ? 0 : FOGGED) +
    light
  );
}
