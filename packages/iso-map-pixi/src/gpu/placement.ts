import type { Camera } from '@x/iso-map';
import { Bounds, Color, type Container, Matrix, type WebGLRenderer } from 'pixi.js';
import { type Box, intersect } from './box';

/** How the layer lies in the render target of the pass being drawn. */
export interface Placement {
  /** From the camera's viewport to clip space. */
  readonly toClip: Matrix;
  /** The tint and the alpha of the layer and its parents, premultiplied. */
  readonly color: readonly number[];
  /** The target's pixels along one of the viewport's. */
  readonly density: number;
  /** The part of the viewport that falls on the target. */
  readonly visible: Box;
  /** Whether the viewport is upright and evenly scaled, with its corner on a pixel's. */
  readonly isAligned: boolean;
  /** The pixels that the viewport covers, as WebGL counts them. */
  readonly scissor: Box;
}

const CLIP_SPACE: Box = { left: -1, top: -1, right: 1, bottom: 1 };
/** Two lengths in pixels that are closer than this count as equal. */
const TOLERANCE = 1e-3;

export function readPlacement(
  { gl, globalUniforms }: WebGLRenderer,
  container: Container,
  camera: Camera,
): Placement {
  const { projectionMatrix, worldTransformMatrix, worldColor, offset } =
    globalUniforms.globalUniformData;
  const toClip = container.groupTransform.clone().prepend(worldTransformMatrix);
  toClip.translate(-offset.x, -offset.y).prepend(projectionMatrix);
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
  const toPixels = toClip
    .clone()
    .translate(1, 1)
    .scale(width / 2, height / 2)
    .translate(x, y);
  const { a, b, c, d, tx, ty } = toPixels;
  const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
  const misfits = [b, c, across - down, tx - Math.round(tx), ty - Math.round(ty)];
  const viewport = { left: 0, top: 0, right: camera.width, bottom: camera.height };
  return {
    toClip,
    color: colorOf(container, worldColor),
    // Rounded, so that the same transform gives the same density however it was multiplied out.
    density: Math.fround(Math.max(across, down)),
    visible: intersect(viewport, transform(CLIP_SPACE, new Matrix().copyFrom(toClip).invert())),
    isAligned: misfits.every((misfit) => Math.abs(misfit) < TOLERANCE),
    scissor: transform(viewport, toPixels),
  };
}

function transform({ left, top, right, bottom }: Box, matrix: Matrix): Box {
  const bounds = new Bounds(left, top, right, bottom);
  bounds.applyMatrix(matrix);
  return { left: bounds.minX, top: bounds.minY, right: bounds.maxX, bottom: bounds.maxY };
}

/** `worldColor` is the render group's, as bytes of red, green, blue and alpha from the lowest up. */
function colorOf(container: Container, worldColor: number): number[] {
  const color = new Color([0, 8, 16, 24].map((shift) => ((worldColor >>> shift) & 0xff) / 0xff));
  for (let it: Container | null = container; it && !it.isRenderGroup; it = it.parent) {
    if (it.tint !== 0xffffff) color.multiply(it.tint);
    if (it.alpha !== 1) color.setAlpha(color.alpha * it.alpha);
  }
  return color.premultiply(color.alpha).toArray();
}

/** Keeps all that is drawn within these pixels, until it is called without any. */
export function clipTo({ gl }: WebGLRenderer, scissor?: Box): void {
  if (!scissor) {
    gl.disable(gl.SCISSOR_TEST);
    return;
  }
  const [x, y] = [Math.round(scissor.left), Math.round(scissor.top)];
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(x, y, Math.round(scissor.right) - x, Math.round(scissor.bottom) - y);
}
