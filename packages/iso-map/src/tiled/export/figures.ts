import type { Image } from '@x/core';
import type { TileRect } from '../../map/model';
import { fillPolygon, type Polygon } from '../../render/polygon';
import { toRaster } from '../../render/raster';
import { type Pixel, parseColor, shade } from '../../theme/color';
import type { BuildingStyle, Theme } from '../../theme/theme';

/** Polygons from back to front, on a tile that is 64 wide and 32 high. */
export type ObjectArt = readonly (readonly [color: Pixel, polygon: Polygon])[];

export function drawFigure(image: Image, figure: ObjectArt, cell: TileRect): void {
  const scale = cell.width / 64;
  for (const [color, polygon] of figure) {
    const placed = polygon.map((value, i) => value * scale + (i % 2 ? cell.y : cell.x));
    fillPolygon(toRaster(image), placed, color);
  }
}

/** A diamond with a faint rim. Its edges are hard and a little wide, so that tiles leave no seams. */
export function drawGround(image: Image, color: Pixel, { x, y, width, height }: TileRect): void {
  const { pixels } = toRaster(image);
  const rim = Math.ceil(width / 64);
  for (let row = 0; row < height; row++) {
    const inset = Math.max(Math.abs(2 * row + 1 - height) - 3, 0);
    const start = (y + row) * image.width + x;
    pixels.fill(
      shade(color, row < height / 2 ? 0.04 : -0.05),
      start + inset,
      start + width - inset,
    );
    pixels.fill(shade(color, 0), start + inset + rim + 3, start + width - inset - rim - 3);
  }
}

export function blockedFigure(theme: Theme): ObjectArt {
  const color = parseColor('theme.marker', theme.marker);
  return [
    [(color & 0xffffff) | 0x50000000, [32, 1, 62, 16, 32, 31, 2, 16]],
    [color, [20, 12, 24, 10, 44, 20, 40, 22]],
    [color, [44, 12, 40, 10, 20, 20, 24, 22]],
  ];
}

export function chestFigure({ chest }: Theme): ObjectArt {
  const wood = parseColor('theme.chest.wood', chest.wood);
  const metal = parseColor('theme.chest.metal', chest.metal);
  return [
    [wood, box(22, 22, 20, 10)],
    [shade(wood, 0.2), [22, 22, 24, 17, 40, 17, 42, 22]],
    [shade(wood, -0.4), box(22, 22, 20, 1)],
    [metal, box(25, 17, 2, 15)],
    [metal, box(37, 17, 2, 15)],
    [metal, box(30.5, 21, 3, 4)],
  ];
}

/** A keep between two towers. */
export function buildingFigure(name: string, style: BuildingStyle): ObjectArt {
  const wall = parseColor(`theme.${name}.wall`, style.wall);
  const roof = parseColor(`theme.${name}.roof`, style.roof);
  const dark = shade(wall, -0.6);
  return [
    [dark, box(31.7, 1, 0.6, 6)],
    [parseColor(`theme.${name}.flag`, style.flag), [32.3, 1, 38, 2.5, 32.3, 4]],
    [shade(wall, -0.15), box(20, 21, 24, 11)],
    [wall, box(27, 13, 10, 19)],
    [wall, box(16, 18, 7, 14)],
    [wall, box(41, 18, 7, 14)],
    [roof, [25.5, 13, 32, 5, 38.5, 13]],
    [roof, [15, 18, 19.5, 11, 24, 18]],
    [roof, [40, 18, 44.5, 11, 49, 18]],
    [dark, [29.5, 32, 29.5, 26, 32, 24, 34.5, 26, 34.5, 32]],
  ];
}

function box(x: number, y: number, width: number, height: number): Polygon {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}
