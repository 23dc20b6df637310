import { Color, DOMAdapter, ImageSource, Texture } from 'pixi.js';
import { SOURCE_OPTIONS } from '../gpu/source';
import type { Picture } from '../options';

// Our own pictures are drawn on a canvas, in pixels of a tile 256 wide, with the anchor at (0, 0).
// The sun is on the left, as it is for the ground.

export type Pen = CanvasRenderingContext2D;

export const TILE = 256;
/** A canvas is no larger than this, so a large picture gets fewer pixels a tile. */
const MAX_SIDE = 1536;

/** How far a picture reaches from its anchor. */
export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly up: number;
  readonly down: number;
}

export function paintPicture(
  { left, right, up, down }: Extent,
  draw: (pen: Pen) => void,
  maxSide = MAX_SIDE,
): Picture {
  const scale = Math.min(1, maxSide / Math.max(left + right, up + down));
  const [width, height] = [Math.ceil((left + right) * scale), Math.ceil((up + down) * scale)];
  const canvas = DOMAdapter.get().createCanvas(width, height);
  // A canvas in ordinary memory keeps its pixels when the GPU's context is lost.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
  pen.setTransform(scale, 0, 0, scale, left * scale, up * scale);
  pen.lineJoin = 'round';
  draw(pen);
  const source = new ImageSource({
    ...SOURCE_OPTIONS,
    resource: canvas,
    alphaMode: 'premultiply-alpha-on-upload',
    autoGenerateMipmaps: true,
  });
  const anchor = { x: (left * scale) / width, y: (up * scale) / height };
  return { texture: new Texture({ source }), anchor, span: width / scale / TILE };
}

/** A colour in more or less light. Light is warm and shade is cool. */
export function lit(color: string, light: number): string {
  const [red, green, blue] = new Color(color).toUint8RgbArray();
  const channels = [red * light ** 1.12, green * light, blue * light ** 0.78];
  return `rgb(${channels.map((value) => Math.min(Math.round(value), 0xff))})`;
}

export function polygon(
  pen: Pen,
  points: readonly (readonly number[])[],
  fill: string | CanvasGradient,
): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
}

export function oval(
  pen: Pen,
  x: number,
  y: number,
  across: number,
  down: number,
  fill: string | CanvasGradient,
): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** Shading for something round that stands from `left` to `right`. */
export function roundShading(pen: Pen, color: string, left: number, right: number): CanvasGradient {
  const shading = pen.createLinearGradient(left, 0, right, 0);
  for (const [at, light] of [
    [0, 0.88],
    [0.25, 1.05],
    [0.7, 0.68],
    [1, 0.55],
  ]) {
    shading.addColorStop(at, lit(color, light));
  }
  return shading;
}

/** A soft shadow on the ground, under half of full alpha so that it hides and picks nothing. */
export function castShadow(pen: Pen, x: number, y: number, radius: number): void {
  pen.save();
  pen.transform(1, 0.12, 0, 0.45, x, y);
  const fade = pen.createRadialGradient(0, 0, 0.45 * radius, 0, 0, radius);
  fade.addColorStop(0, 'rgb(10 20 30 / 0.36)');
  fade.addColorStop(1, 'rgb(10 20 30 / 0)');
  oval(pen, 0, 0, radius, radius, fade);
  pen.restore();
}

/** Numbers from 0 to 1 that depend on the seed alone: Park and Miller's generator. */
export function chances(seed: number): () => number {
  const MODULUS = 2 ** 31 - 1;
  let state = (seed * 7919 + 104729) ** 2 % MODULUS;
  return () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}
