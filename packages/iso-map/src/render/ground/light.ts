import { type Ground, heightOf, isExplored, isVisible } from '../../view/ground';
import { FOGGED, type Palette, PEAK, rampOf } from './palette';
import { createShallows, type Shallows, shallownessAt } from './shallows';

/** What lights the tops of tiles in one picture. */
export interface Lighting {
  readonly ground: Ground;
  readonly palette: Palette;
  readonly shallows: Shallows;
  /** Slopes are measured this many tiles each way. */
  readonly reach: number;
}

const MAX_LIGHT = 30;
const MAX_SHADE = 40;

export function createLighting(ground: Ground, palette: Palette, reach: number): Lighting {
  return { ground, palette, shallows: createShallows(ground, palette.waters), reach };
}

/** 24 well-mixed bits that depend on the place alone. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y + 1, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8;
}

/** A neighbour's height, or `otherwise` if it is off the map or unexplored and must tell nothing. */
export function neighbourHeight(ground: Ground, x: number, y: number, otherwise: number): number {
  const isKnown = (x | y) >= 0 && x < ground.width && y < ground.height && isExplored(ground, x, y);
  return isKnown ? heightOf(ground, y * ground.width + x) : otherwise;
}

/** Where in the palette the top of a tile is. The sun stands towards low x. */
export function colorOfTop(lighting: Lighting, x: number, y: number): number {
  const { ground, palette, reach } = lighting;
  const index = y * ground.width + x;
  const terrain = ground.terrain[index];
  const height = heightOf(ground, index);
  const grain = (((scatter(x, y) >> 16) - 128) * palette.grains[terrain]) >> 8;
  let light = grain;
  if (palette.waters[terrain]) {
    light += ((shallownessAt(lighting.shallows, x, y) * 3) >> 4) - 18;
  } else {
    const slope =
      neighbourHeight(ground, x + reach, y, height) - neighbourHeight(ground, x - reach, y, height);
    const sun = (slope * (slope > 0 ? 40 : 56)) / (0.5 + Math.abs(slope));
    light += (sun + ground.relief[index] * ground.heights[terrain * 2 + 1] * 6) | 0;
  }
  return (
    rampOf(terrain) +
    (height + grain / 32 >= palette.peakHeights[terrain] ? PEAK : 0) +
    (isVisible(ground, x, y) ? 0 : FOGGED) +
    Math.max(Math.min(light, MAX_LIGHT), -MAX_SHADE)
  );
}
