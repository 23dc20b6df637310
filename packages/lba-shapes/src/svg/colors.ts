import type { Palette } from '../shapes/model';

/** A palette entry as 0xRRGGBB. */
export function paletteRgb(palette: Palette, index: number): number {
  return (palette[index * 3] << 16) | (palette[index * 3 + 1] << 8) | palette[index * 3 + 2];
}

export function formatRgb(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}
