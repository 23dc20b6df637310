import type { IsoMap } from '../map/model';
import { heightOf, readGround } from '../view/ground';
import { centerX, centerY, type Lens } from '../view/lens';
import { regionInView } from '../view/region';
import type { Canvas } from './canvas';
import { parseColor } from './color';
import { drawGround } from './ground/draw-ground';
import { lightRegion } from './ground/light';
import { paletteFor } from './ground/palette';
import { drawObjects } from './objects/draw-objects';
import type { SceneOptions } from './options';
import type { Layout } from './overlays/layout';
import { drawMarkers } from './overlays/markers';
import { drawRoutes } from './overlays/routes';
import { completeTheme } from './theme';

/** Covers the whole canvas. */
export function drawMap(canvas: Canvas, map: IsoMap, lens: Lens, options: SceneOptions): void {
  const theme = completeTheme(options.theme);
  const ground = readGround(map, options.fog, theme.exploredBrightness);
  const palette = paletteFor(map.terrainTypes, theme);
  const background = parseColor('theme.background', theme.background);
  const light = lightRegion(ground, palette, regionInView(ground, lens, canvas), lightShift(lens));
  const scene = { ground, lens, palette, light, background };
  const layout: Layout = {
    ground,
    locate: (x, y, index) => ({
      x: centerX(lens, x, y),
      y: centerY(lens, x, y, heightOf(ground, index)),
    }),
    weight: 0.8 + Math.sqrt(lens.halfWidth) * 0.4,
  };

  drawGround(canvas, scene);
  drawRoutes(canvas, layout, options.routes ?? [], theme);
  drawObjects(canvas, map, scene, theme);
  drawMarkers(canvas, layout, options.markers ?? [], theme);
}

/** Tiles share their light once they are only a few pixels wide. */
function lightShift({ halfWidth }: Lens): number {
  return halfWidth > 1.75 ? 0 : Math.min(Math.max(Math.ceil(-Math.log2(halfWidth)), 1), 12) | 0;
}
