import { traceColumn } from '../../view/column';
import { createSpans } from '../../view/spans';
import type { Canvas } from '../canvas';
import { createLooks } from './looks';
import { paintFar } from './paint-far';
import { paintNear } from './paint-near';
import type { Scene } from './scene';

/** Writing straight down an image misses the cache, so this many columns are gathered first. */
const STRIP = 16;
/** Half the width of the smallest tile that is drawn in detail, in pixels. */
const NEAR_FROM = 5;

let scratch = { spans: createSpans(0), strip: new Int32Array(0) };

/** Sets every pixel of the canvas, once. */
export function drawGround(canvas: Canvas, scene: Scene): void {
  const { width, height } = canvas;
  if (scratch.strip.length < height * STRIP) {
    scratch = { spans: createSpans(height), strip: new Int32Array(height * STRIP) };
  }
  const { spans, strip } = scratch;
  const looks = scene.lens.halfWidth >= NEAR_FROM ? createLooks(scene) : undefined;
  for (let left = 0; left < width; left += STRIP) {
    const columns = Math.min(STRIP, width - left);
    for (let i = 0; i < columns; i++) {
      const count = traceColumn(scene.ground, scene.lens, left + i, 0, height, spans);
      if (looks) paintNear(scene, looks, left + i, spans, count, strip, i * height, height);
      else paintFar(scene, left + i, spans, count, strip, i * height, height);
    }
    copyStrip(strip, columns, canvas, left);
  }
}

function copyStrip(strip: Int32Array, columns: number, canvas: Canvas, left: number): void {
  const { width, height, pixels } = canvas;
  for (let row = 0; row < height; row++) {
    const start = row * width + left;
    for (let i = 0; i < columns; i++) pixels[start + i] = strip[i * height + row];
  }
}
