import type { IsoMap, TileRect } from '../map/model';
import type { Camera } from '../view/camera';
import { centerX, centerY, type Lens } from '../view/lens';
import { surfaceHeight } from '../view/surface';
import { boundsOfBox, type PixelBox, readView, type View } from '../view/view';
import { tilesWithin } from './ground/light';
import { paintGround } from './ground/paint-ground';
import { createScene } from './ground/scene';
import { objectFigures } from './objects/object-figures';
import type { SceneOptions } from './options';
import type { Layout } from './overlays/layout';
import { overlayFigures } from './overlays/markers';
import type { Picture } from './picture';

/** Tiles share their light once half of one is this many pixels wide, or fewer. */
const SHARED_LIGHT_FROM = 1.75;
/** A cell of light this large covers the largest map. */
const MAX_LIGHT_SHIFT = 12;

/** What a camera sees. */
export function viewPicture(map: IsoMap, camera: Camera, options: SceneOptions): Picture {
  const view = readView(map, camera, options.fog);
  const { surface, lens } = view;
  const { width, height } = camera;
  const scene = createScene(surface, view.fog, options.theme, lightShift(lens));
  const layout: Layout = {
    width,
    height,
    scene,
    locate: (x, y) => ({
      x: centerX(lens, x, y),
      y: centerY(lens, x, y, surfaceHeight(surface, x, y)),
    }),
    weight: 0.8 + Math.sqrt(lens.halfWidth) * 0.4,
  };
  const tiles = tilesWithin(boundsOfBox(view, { left: 0, top: 0, right: width, bottom: height }));
  return {
    width,
    height,
    scene,
    figures: overlayFigures(layout, options, objectFigures(map, view, layout, tiles)),
    origin: { x: lens.originX, y: lens.originY },
    scale: [lens.halfWidth, lens.halfHeight, lens.lift, view.floor],
    tiles,
    boxOf: (tiles) => boxOfTiles(view, tiles),
    paintGround: (raster, box) => paintGround(raster, scene, view, box),
  };
}

function lightShift({ halfWidth }: Lens): number {
  if (halfWidth > SHARED_LIGHT_FROM) return 0;
  return Math.min(Math.max(Math.ceil(-Math.log2(halfWidth)), 1), MAX_LIGHT_SHIFT) | 0;
}

/** The margin of a pixel holds the samples of a distant view, which stand for several tiles. */
function boxOfTiles({ lens, floor, ceiling }: View, { x, y, width, height }: TileRect): PixelBox {
  const { originX, originY, halfWidth, halfHeight, lift } = lens;
  return {
    left: originX + (x - y - height) * halfWidth,
    top: originY + (x + y) * halfHeight - ceiling * lift - 1,
    right: originX + (x - y + width) * halfWidth,
    bottom: originY + (x + y + width + height) * halfHeight - floor * lift + 1,
  };
}
