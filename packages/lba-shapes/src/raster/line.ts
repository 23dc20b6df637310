import type { Image } from '@x/core';
import type { Point } from '../shapes/model';
import type { Rgb } from '../shapes/palette';
import { clipLine } from './clip';

/** The game's line, both ends included: Bresenham's, with the error starting at a half. */
export function drawLine(image: Image, from: Point, to: Point, [red, green, blue]: Rgb): void {
  const ends = clipLine(image, from, to);
  if (!ends) return;
  const { width, data } = image;
  const [start, end] = ends;
  const [x, y] = [axis(end.x - start.x, 4), axis(end.y - start.y, width * 4)];
  const [along, across] = y.extent > x.extent ? [y, x] : [x, y];

  let at = (start.y * width + start.x) * 4;
  let error = along.extent >> 1;
  for (let steps = 0; steps <= along.extent; steps++) {
    data[at] = red;
    data[at + 1] = green;
    data[at + 2] = blue;
    data[at + 3] = 255;
    at += along.step;
    error += across.extent;
    if (error >= along.extent) {
      error -= along.extent;
      at += across.step;
    }
  }
}

/** How many pixels a line goes in x or in y, and how many bytes of the image each of them is. */
function axis(distance: number, stride: number): { extent: number; step: number } {
  return { extent: Math.abs(distance), step: distance < 0 ? -stride : stride };
}
