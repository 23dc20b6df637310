import type { Image } from '@x/core';
import type { IsoMap } from '../map/model';
import type { Camera } from '../view/camera';
import { readLens } from '../view/lens';
import { targetImage, toCanvas } from './canvas';
import { checkScene } from './check-scene';
import { drawMap } from './draw-map';
import type { RenderOptions } from './options';

/** Draws what the camera sees, as an image of the size of its viewport. */
export function renderMap(map: IsoMap, camera: Camera, options: RenderOptions = {}): Image {
  checkScene(options);
  const lens = readLens(camera);
  const image = targetImage(camera.width, camera.height, options.out);
  drawMap(toCanvas(image), map, lens, options);
  return image;
}
