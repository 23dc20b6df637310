import { checkChoice } from '@x/core/internal';
import type { TerrainType } from '../../map/model';
import { dim, type Pixel, parseColor, shade } from '../../theme/color';
import { type TerrainStyle, type Theme, terrainStyle } from '../../theme/theme';
import { renderScratch } from '../scratch';
import { patterns } from './patterns';

/**
 * Every colour that the ground can take. Each terrain has ramps from dark to light, so a pixel is
 * one look-up at its ramp's middle plus the levels of its light and its pattern.
 */
export interface Palette {
  readonly ramps: Int32Array;
  /** By terrain, like the rest, and infinite where there is no peak. */
  readonly peakHeights: Float64Array;
  /** How much one tile's light may differ from the next by chance. */
  readonly grains: Uint8Array;
  /** 1 for terrain drawn as water. */
  readonly waters: Uint8Array;
  /** Indices into `patterns`. */
  readonly patterns: Uint8Array;
}

/** Levels run from minus this to just below it. */
export const LEVELS = 128;
const RAMP = 2 * LEVELS;

/** Where each of a terrain's ramps is, from the middle of its first. */
export const PEAK = RAMP;
const SIDE = 2 * RAMP;
export const FOGGED = 3 * RAMP;

/** The light on the cliffs left and right of a tile's centre. */
const LEFT_FACE = -8;
const RIGHT_FACE = -46;

export function rampOf(terrain: number): number {
  return (Math.imul(terrain, 2 * FOGGED) + LEVELS) | 0;
}

export function paletteFor(types: readonly TerrainType[], theme: Theme): Palette {
  const styles = types.map((type) => terrainStyle(type, theme));
  // Kept by value, so that editing a theme in place cannot bring back old colours.
  const key = JSON.stringify([styles, theme.shading, theme.exploredBrightness]);
  const memory = renderScratch();
  if (memory.palette?.key !== key) {
    memory.palette = { key, palette: createPalette(types, styles, theme) };
  }
  return memory.palette.palette;
}

function createPalette(
  types: readonly TerrainType[],
  styles: readonly TerrainStyle[],
  { shading, exploredBrightness }: Theme,
): Palette {
  const ramps = new Int32Array(styles.length * 2 * FOGGED);
  const names = patterns.map(({ name }) => name);
  const chosen = styles.map(({ pattern = 'plain' }, terrain) => {
    checkChoice(`theme.terrain.${types[terrain].name}.pattern`, pattern, names);
    return patterns[names.indexOf(pattern)];
  });
  const fillRamp = (middle: number, color: Pixel): void => {
    for (let level = -LEVELS; level < LEVELS; level++) {
      ramps[middle + level] = shade(color, (level * shading) / LEVELS);
      ramps[middle + level + FOGGED] = dim(ramps[middle + level], exploredBrightness);
    }
  };
  for (const [terrain, { color, side = color, peak }] of styles.entries()) {
    const name = `theme.terrain.${types[terrain].name}`;
    fillRamp(rampOf(terrain), parseColor(`${name}.color`, color));
    fillRamp(rampOf(terrain) + SIDE, parseColor(`${name}.side`, side));
    fillRamp(rampOf(terrain) + PEAK, parseColor(`${name}.peak.color`, peak ? peak.color : color));
  }
  return {
    ramps,
    peakHeights: Float64Array.from(styles, ({ peak }) => peak?.height ?? Infinity),
    grains: Uint8Array.from(chosen, ({ grain }) => grain),
    waters: Uint8Array.from(chosen, ({ name }) => (name === 'waves' ? 1 : 0)),
    patterns: Uint8Array.from(chosen, (pattern) => patterns.indexOf(pattern)),
  };
}

/** Where in the palette the cliff is, left or right, below a tile whose top is at `top`. */
export function cliffOf(top: number, isLeft: boolean): number {
  return top - (top % FOGGED) + LEVELS + SIDE + (isLeft ? LEFT_FACE : RIGHT_FACE);
}
