import type { MapSize } from '@x/iso-map';
import type { Picture } from '../options';
import { chances, lit, type Pen, paintPicture, polygon, TILE } from './easel';

// Parts of buildings. Places are in tiles from the anchor, so x and y are negative within a
// footprint, and z is upwards.

export type Place = readonly [x: number, y: number, z: number];

/** From the far corner to the near one, and from the foot to the top. */
export interface Block {
  readonly from: Place;
  readonly to: Place;
}

/** The pixels that one unit of z rises. */
export const RISE = TILE / 2;
const LIGHT = { top: 1.05, left: 0.94, right: 0.62 };
export const STONE = '#cdbfa4';
export const TIMBER = '#5b3d28';
export const DARK = '#2a2228';

export function project([x, y, z]: Place): [number, number] {
  return [((x - y) * TILE) / 2, ((x + y) * TILE) / 4 - z * RISE];
}

/** A picture whose anchor is the near corner of a footprint, with room for its shadow. */
export function paintOn(
  { width, height }: MapSize,
  tall: number,
  draw: (pen: Pen) => void,
): Picture {
  const up = ((width + height) * TILE) / 4 + tall * RISE;
  return paintPicture(
    { left: (width * TILE) / 2 + 20, right: (height * TILE) / 2 + 140, up, down: 50 },
    draw,
  );
}

/** The plan of a footprint, drawn in by a margin, between two heights. */
export function inset(
  { width, height }: MapSize,
  margin: number,
  foot: number,
  top: number,
): Block {
  return { from: [margin - width, margin - height, foot], to: [-margin, -margin, top] };
}

/** Draws in a plane's own units: `across` and `up` are where one unit of each leads from `origin`. */
export function inPlane(pen: Pen, origin: Place, across: Place, up: Place, draw: () => void): void {
  pen.save();
  pen.transform(...project(across), ...project(up), ...project(origin));
  draw();
  pen.restore();
}

/** Staggered rows of stones or tiles, each of its own shade, over the rectangle from (0, 0). */
export function courses(
  pen: Pen,
  length: number,
  height: number,
  color: string,
  light: number,
  size: number,
): void {
  const chance = chances(Math.round(97 * length + 31 * height));
  pen.beginPath();
  pen.rect(0, 0, length, height);
  pen.clip();
  pen.fillStyle = lit(color, 0.78 * light);
  pen.fill();
  for (let row = 0; row * size < height; row++) {
    for (let at = -(row % 2) * 0.8 * size; at < length; at += 1.6 * size) {
      pen.fillStyle = lit(color, light * (0.93 + 0.13 * chance()));
      pen.fillRect(at, (row + 0.12) * size, 1.52 * size, 0.88 * size);
    }
  }
}

/** Draws on a wall, from its lower left. `light` is the wall's own. */
export type Decorate = (length: number, height: number, light: number, isFront: boolean) => void;

/** A corner of a plan. */
export type Corner = readonly [x: number, y: number];

/** The light on a wall from one corner to the next, or 0 if it faces away. Plans run anticlockwise on screen. */
export function lightOn([x0, y0]: Corner, [x1, y1]: Corner): number {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const [left, right] = [(x1 - x0) / length, (y0 - y1) / length];
  return left + right > 0.01 ? (left * LIGHT.left + right * LIGHT.right) / (left + right) : 0;
}

/** Draws in the upright plane from one corner to the next, from the height `foot`. */
export function onFace(
  pen: Pen,
  [x0, y0]: Corner,
  [x1, y1]: Corner,
  foot: number,
  draw: (length: number) => void,
): void {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const across: Place = [(x1 - x0) / length, (y1 - y0) / length, 0];
  inPlane(pen, [x0, y0, foot], across, [0, 0, 1], () => draw(length));
}

/** Walls on a convex plan between two heights, and a flat top. `stone` is the height of a course. */
export function drawPrism(
  pen: Pen,
  plan: readonly Corner[],
  [foot, top]: readonly [number, number],
  color: string,
  stone: number,
  decorate?: Decorate,
): void {
  for (const [i, from] of plan.entries()) {
    const to = plan[(i + 1) % plan.length];
    const light = lightOn(from, to);
    if (!light) continue;
    onFace(pen, from, to, foot, (length) => {
      courses(pen, length, top - foot, color, light, stone);
      decorate?.(length, top - foot, light, from[1] === to[1]);
      if (foot > 0) return;
      const damp = pen.createLinearGradient(0, 0, 0, 0.35);
      damp.addColorStop(0, 'rgb(30 36 16 / 0.36)');
      damp.addColorStop(1, 'rgb(30 30 20 / 0)');
      pen.fillStyle = damp;
      pen.fillRect(0, 0, length, 0.35);
    });
  }
  polygon(
    pen,
    plan.map(([x, y]) => project([x, y, top])),
    lit(color, LIGHT.top),
  );
}

export function planOf({ from: [x0, y0], to: [x1, y1] }: Block): Corner[] {
  return [
    [x0, y0],
    [x0, y1],
    [x1, y1],
    [x1, y0],
  ];
}

export function drawBlock(
  pen: Pen,
  block: Block,
  color: string,
  stone: number,
  decorate?: Decorate,
): void {
  drawPrism(pen, planOf(block), [block.from[2], block.to[2]], color, stone, decorate);
}

/** A door or a window with a round head, in a wall's plane. */
export function drawArch(
  pen: Pen,
  x: number,
  foot: number,
  width: number,
  height: number,
  fill = DARK,
): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, foot, width, height, [0, 0, width / 2, width / 2]);
  pen.fillStyle = fill;
  pen.fill();
  pen.lineWidth = 0.025;
  pen.strokeStyle = 'rgb(30 20 15 / 0.55)';
  pen.stroke();
}

/** A walk on top of a block, and merlons round it, the far ones first. */
export function drawBattlements(
  pen: Pen,
  { from: [x0, y0], to: [x1, y1, z] }: Block,
  color: string,
): void {
  const size = 0.13;
  const walk = planOf({ from: [x0 + size, y0 + size, z], to: [x1 - size, y1 - size, z] });
  polygon(
    pen,
    walk.map(([x, y]) => project([x, y, z])),
    lit(color, 0.8),
  );
  const steps = (start: number, end: number): number[] => {
    const count = Math.max(Math.round((end - start - size) / (2.1 * size)), 1);
    return Array.from({ length: count + 1 }, (_, i) => start + ((end - start - size) * i) / count);
  };
  const places = [
    ...steps(x0, x1).flatMap((x) => [
      [x, y0],
      [x, y1 - size],
    ]),
    ...steps(y0, y1).flatMap((y) => [
      [x0, y],
      [x1 - size, y],
    ]),
  ];
  for (const [x, y] of places.sort((a, b) => a[0] + a[1] - b[0] - b[1])) {
    drawBlock(pen, { from: [x, y, z], to: [x + size, y + size, z + 0.17] }, color, 1);
  }
}

/** The shadow that a block throws towards high x. */
export function drawBlockShadow(pen: Pen, { from: [x0, y0], to: [x1, y1, z] }: Block): void {
  const reach = Math.min(0.45 * z, 0.7);
  const outline: Place[] = [
    [x0, y0, 0],
    [x1 + reach, y0 - 0.3 * reach, 0],
    [x1 + reach, y1 - 0.3 * reach, 0],
    [x1, y1 + 0.06, 0],
    [x0 - 0.05, y1 + 0.06, 0],
  ];
  Object.assign(pen, { shadowColor: 'rgb(10 20 30)', shadowBlur: 16 });
  polygon(pen, outline.map(project), 'rgb(10 20 30 / 0.2)');
  pen.shadowColor = 'transparent';
}
