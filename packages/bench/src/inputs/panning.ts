import { createImage, type Image } from '@x/core';
import { type Camera, createCamera, fitCamera, type IsoMap, panCamera } from '@x/iso-map';
import { type Frame, renderFrame, renderMap, type SceneOptions } from '@x/iso-map/render';

export type Drawing = 'renderMap' | 'renderFrame';
export type Zoom = number | 'fit';

function overCastle(map: IsoMap, zoom: Zoom): Camera {
  const camera = createCamera({ width: 1280, height: 720, center: map.castle });
  return zoom === 'fit' ? fitCamera(camera, map) : { ...camera, zoom };
}

/** Nine views along a line that crosses the castle and its town. */
export function tour(map: IsoMap, zoom: Zoom): Camera[] {
  const middle = overCastle(map, zoom);
  return Array.from({ length: 9 }, (_, frame) => {
    const along = (frame - 4) * 1200 * middle.zoom;
    return panCamera(middle, { x: along, y: along / 3 });
  });
}

/** A brisk drag over the castle and back, at 16 pixels across and 8 down a frame. */
export function drag(map: IsoMap, zoom: Zoom): Camera[] {
  const start = overCastle(map, zoom);
  return Array.from({ length: 12 }, (_, frame) => {
    const steps = Math.min(frame, 12 - frame);
    return panCamera(start, { x: steps * 16, y: steps * 8 });
  });
}

/** Draws a camera's frame and, in a browser, puts it on a canvas of the page and waits for that. */
export function player(
  drawing: Drawing,
  map: IsoMap,
  cameras: readonly Camera[],
  options?: SceneOptions,
): (index: number) => Image {
  const { width, height } = cameras[0];
  const out = createImage(width, height);
  let frame: Frame | undefined;
  const draw = (index: number): Image => {
    if (drawing === 'renderMap') return renderMap(map, cameras[index], { ...options, out });
    frame = renderFrame(map, cameras[index], { ...options, out: frame });
    return frame.image;
  };
  if (typeof document === 'undefined') return draw;

  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = document.body.appendChild(canvas).getContext('2d') as CanvasRenderingContext2D;
  return (index) => {
    const image = draw(index);
    context.putImageData(new ImageData(image.data, width, height), 0, 0);
    middleAlpha(context);
    return image;
  };
}

/** Reading a pixel makes the canvas finish whatever drawing it has put off. */
export function middleAlpha(context: CanvasRenderingContext2D): number {
  const { width, height } = context.canvas;
  return context.getImageData(width / 2, height / 2, 1, 1).data[3];
}
