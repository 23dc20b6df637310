// Runs in the browser: what the tests build their scenes from.
import * as iso from '@x/iso-map';
import { createGameView, createMapLayer, createMinimap } from '@x/iso-map-pixi';
import * as pixi from 'pixi.js';

const size = { width: 320, height: 200 };
const app = new pixi.Application();
await app.init({ ...size, autoStart: false, background: '#ff00ff' });
const { gl } = app.renderer;

/** A texture of upright stripes, where `null` is a clear one. */
function striped(colors, width = 64, height = 64) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  for (const [i, color] of colors.entries()) {
    pen.fillStyle = color ?? 'transparent';
    pen.fillRect((i * width) / colors.length, 0, width / colors.length, height);
  }
  return new pixi.Texture({ source: new pixi.ImageSource({ resource: canvas }) });
}

/** Draws frames until the picture is sharp, and returns a reader of its pixels. */
function draw(layer, scene) {
  let at = drawOnce(layer, scene);
  while (!layer.isSharp()) at = drawOnce(layer, scene);
  return at;
}

function drawOnce(layer, scene) {
  layer.update(scene);
  if (!layer.parent) {
    app.stage.removeChildren();
    app.stage.addChild(layer);
  }
  app.render();
  const { width, height } = app.canvas;
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return ({ x, y }) => {
    const at = 4 * ((height - 1 - Math.floor(y)) * width + Math.floor(x));
    return [...pixels.subarray(at, at + 3)];
  };
}

/** The share of the canvas's pixels in which two pictures differ by more than `tolerance`. */
function shareApart(a, b, tolerance = 0) {
  const { width, height } = app.canvas;
  let apart = 0;
  for (let i = 0; i < width * height; i++) {
    const point = { x: i % width, y: i / width };
    const other = b(point);
    apart += a(point).some((value, channel) => Math.abs(value - other[channel]) > tolerance);
  }
  return apart / (width * height);
}

/** Which of red, green and blue are strong, such as `rg` for yellow. */
const hue = (color) => [...'rgb'].filter((_, i) => color[i] > 90).join('');

/** Counts the calls of some WebGL functions, and the bytes that they upload. */
function watch(names) {
  const seen = { calls: 0, bytes: 0 };
  for (const name of names) {
    const real = gl[name];
    gl[name] = (...given) => {
      seen.calls++;
      seen.bytes += given.find(ArrayBuffer.isView)?.byteLength ?? 0;
      return real.apply(gl, given);
    };
  }
  return seen;
}

async function withContextLost(meanwhile) {
  const loser = gl.getExtension('WEBGL_lose_context');
  const next = (type) =>
    new Promise((resolve) => app.canvas.addEventListener(type, () => setTimeout(resolve)));
  loser.loseContext();
  await next('webglcontextlost');
  meanwhile();
  loser.restoreContext();
  await next('webglcontextrestored');
}

const cameraOn = (center, zoom) => iso.createCamera({ ...size, center, zoom });
const paint = (map, rect, terrain) =>
  iso.paintTerrain(map, iso.selectRect(map, rect), iso.Terrain[terrain]);
const textures = {
  Meadow: striped(['#00c800']),
  Mountains: striped(['#0000e6']),
  Desert: striped(['#c80000']),
};
const pawn = (x, y, more) => ({ x, y, speed: 2, kind: 'pawn', ...more });
const field = iso.createMap({ width: 41, height: 41 });

Object.assign(window, {
  iso,
  pixi,
  app,
  createMapLayer,
  createGameView,
  createMinimap,
  pawn,
  striped,
  draw,
  drawOnce,
  shareApart,
  rendererName: gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL,
  ),
  hue,
  watch,
  withContextLost,
  cameraOn,
  paint,
  textures,
  field,
});
