import { expectThat, type Facts, type Rival } from '../harness/job';

const contextOf = (canvas: HTMLCanvasElement): WebGLRenderingContext =>
  (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGLRenderingContext;

/** Waits for the GPU. Returns how bright the pixel in the middle is, from 0 to 765. */
export function middlePixel(canvas: HTMLCanvasElement): number {
  const gl = contextOf(canvas);
  const pixel = new Uint8Array(4);
  gl.readPixels(canvas.width >> 1, canvas.height >> 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel[0] + pixel[1] + pixel[2];
}

/** A rival, or ours, that draws the next frame of a film at each call, and waits for its pixels. */
export interface Player extends Rival {
  /** What the median leaves out. */
  readonly facts: () => Facts;
}

/** Draws the first frame now, untimed, to see that `draw` draws at all. */
export function play(
  name: string,
  canvas: HTMLCanvasElement,
  frames: number,
  draw: (index: number) => void,
): Player {
  draw(0);
  expectThat(middlePixel(canvas) > 0, `${name} draws the map`);
  const [scripts, wholes]: number[][] = [[], []];
  return {
    name,
    run() {
      const start = performance.now();
      draw((wholes.length + 1) % frames);
      scripts.push(performance.now() - start);
      middlePixel(canvas);
      wholes.push(performance.now() - start);
    },
    facts: () => [
      [
        'our mean time',
        `${Math.round(wholes.reduce((sum, time) => sum + time) / wholes.length)} ms`,
      ],
      [
        'our script alone',
        `${scripts.toSorted((a, b) => a - b)[scripts.length >> 1].toFixed(2)} ms`,
      ],
    ],
  };
}

const WARM_UP = { frames: 3000, ms: 2000 };

/**
 * Runs frames until the engine has optimised them, as it has a few seconds into a game. The drawing
 * is left out meanwhile, since a software GPU would take minutes over them.
 */
export function warmUp(
  canvas: HTMLCanvasElement,
  cases: number,
  draw: (index: number) => void,
): void {
  const gl = contextOf(canvas);
  const calls = [
    'clear',
    'clearBufferfv',
    'drawElements',
    'drawArrays',
    'drawElementsInstanced',
    'drawArraysInstanced',
  ];
  const own = calls.map((name) => Object.getOwnPropertyDescriptor(gl, name));
  for (const name of calls) Reflect.set(gl, name, () => {});
  const end = performance.now() + WARM_UP.ms;
  for (let frame = 0; frame < WARM_UP.frames && performance.now() < end; frame += cases) {
    for (let index = 0; index < cases; index++) draw(index);
  }
  for (const [i, name] of calls.entries()) {
    if (own[i]) Object.defineProperty(gl, name, own[i]);
    else Reflect.deleteProperty(gl, name);
  }
  middlePixel(canvas);
}
