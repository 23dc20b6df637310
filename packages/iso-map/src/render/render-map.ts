import type { Image } from '@x/core';
import type { IsoMap } from '../map/model';
import type { Camera } from '../view/camera';
import { heightOf, readGround } from '../view/ground';
import { centerX, centerY, type Lens, readLens } from '../view/lens';
import { regionInView } from '../view/region';
import { drawAnnotations, type Layout } from './annotations';
import { targetImage, toCanvas } from './canvas';
import { parseColor } from './color';
import { drawGround } from './ground/draw-ground';
import { lightRegion } from './ground/light';
import { paletteFor } from './ground/palette';
import { drawObjects } from './objects/draw-objects';
import type { RenderOptions } from './options';
import { completeTheme } from './theme';

/** Draws what the camera sees, as an image of the size of its viewport. */
export function renderMap(map: IsoMap, camera: Camera, options: RenderOptions = {}): Image {
  const theme = completeTheme(options.theme);
  const ground = readGround(map, options.fog);
  const lens = readLens(camera);
  const image = targetImage(camera.width, camera.height, options.out);
  const canvas = toCanvas(image);
  const palette = paletteFor(map.terrainTypes, theme);
  const background = parseColor('theme.background', theme.background);
  const layout: Layout = {
    ground,
    locate: (x, y, index) => ({
      x: centerX(lens, x, y),
      y: centerY(lens, x, y, heightOf(ground, index)),
    }),
    weight: 0.8 + Math.sqrt(lens.halfWidth) * 0.4,
  };

  const light = lightRegion(ground, palette, regionInView(ground, lens, camera), lightShift(lens));
  const scene = { ground, lens, palette, light, background };
  drawGround(canvas, scene);
  drawObjects(canvas, map, scene, theme);
  drawAnnotations(canvas, layout, options, theme);
  return image;
}

/** Tiles share their light once they are under three pixels wide. */
function lightShift({ halfWidth }: Lens): number {
  return halfWidth > 1.55 ? 0 : Math.min(Math.max(Math.ceil(-Math.log2(halfWidth)), 1), 12) | 0;
}
