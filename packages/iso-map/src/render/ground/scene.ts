import type { Tile } from '../../map/model';
import { type Pixel, parseColor } from '../../theme/color';
import { completeTheme, type Theme } from '../../theme/theme';
import { brightnessOf, type FogBits } from '../../view/fog-bits';
import type { Surface } from '../../view/surface';
import { type Palette, paletteFor } from './palette';
import { createShallows, type Shallows } from './shallows';

/** All that decides the colour of the ground in a picture. */
export interface Scene {
  readonly surface: Surface;
  readonly fog: FogBits;
  readonly theme: Theme;
  readonly palette: Palette;
  readonly background: Pixel;
  /** Where tiles are smaller than pixels, each square cell of `1 << shift` of them has one light. */
  readonly shift: number;
  readonly shallows: Shallows;
}

export function createScene(
  surface: Surface,
  fog: FogBits,
  changes: Partial<Theme> | undefined,
  shift: number,
): Scene {
  const theme = completeTheme(changes);
  const palette = paletteFor(surface.terrainTypes, theme);
  const background = parseColor('theme.background', theme.background);
  const shallows = createShallows(surface, shift);
  return { surface, fog, theme, palette, background, shift, shallows };
}

/** The brightness of the brightest tile in a footprint, from 0 to 255. */
export function brightnessOver(scene: Scene, corner: Tile, width: number, height: number): number {
  let brightest = 0;
  for (let y = corner.y; y < corner.y + height && brightest < 255; y++) {
    for (let x = corner.x; x < corner.x + width; x++) {
      brightest = Math.max(
        brightest,
        brightnessOf(scene.fog, x, y, scene.theme.exploredBrightness),
      );
    }
  }
  return brightest;
}
