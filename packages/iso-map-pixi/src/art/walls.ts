import { EDGE_STEPS } from '@x/iso-map/internal';
import type { Picture } from '../options';
import { lit, type Pen, paintPicture, polygon } from './easel';
import {
  type Corner,
  courses,
  type Decorate,
  drawArch,
  drawBattlements,
  drawBlock,
  drawBlockShadow,
  drawPrism,
  inPlane,
  inset,
  paintOn,
  planOf,
  project,
} from './masonry';
import { drawBanner } from './roofs';

/** One tile of a wall. */
export interface WallShape {
  /**
   * A `run` leads from one edge to another, straight on or across the corner, and so does a
   * `bannered` one. A `bastion` stands at an end, a bend or a fork. A `mass` is part of a thick wall.
   */
  readonly form: 'run' | 'bannered' | 'bastion' | 'mass';
  /** A bit for each of `EDGE_STEPS` that leads to more wall. */
  readonly joins: number;
}

const WALL_HEIGHT = 1;
export const COURSE = 0.125;
const HALF_THICKNESS = 0.3;
const PARAPET = { thickness: 0.1, sill: 0.07, top: 0.22, spacing: 1 / 3 };
/** A run reaches this far into the next tile, so that no crack shows between them. */
const OVERLAP = 0.012;
const ONE_TILE = { width: 1, height: 1 };
/** Where the shadow of a wall's top falls, from its foot. */
const SHADOW = [0.5, -0.15];

export function paintWall({ form, joins }: WallShape, stone: string, livery: string): Picture {
  if (form === 'bastion') return paintBastion(stone, livery);
  const plan = form === 'mass' ? planOf(inset(ONE_TILE, -OVERLAP, 0, 0)) : planRun(joins);
  // A mass's sides run from -x round by +y, and a run's long sides are its first and third.
  const isOuter = (i: number): boolean =>
    form === 'mass' ? !(joins & [4, 2, 1, 8][i]) : i % 2 === 0;
  const sides = plan.flatMap((from, i) => (isOuter(i) ? [[from, plan[(i + 1) % 4]] as const] : []));
  const [left, right] = form === 'mass' ? [134, 214] : [110, 196];
  return paintPicture({ left, right, up: 294, down: 22 }, (pen) => {
    for (const [from, to] of sides) drawShadow(pen, from, to);
    drawPrism(pen, plan, [0, WALL_HEIGHT], stone, COURSE, (length, height, light) => {
      pen.fillStyle = 'rgb(20 15 30 / 0.2)';
      pen.fillRect(0, height - 0.13, length, 0.05);
      if (form === 'bannered' && length > 0.9)
        drawBanner(pen, length / 2, height - 0.08, 0.55, livery, light);
    });
    drawWalk(pen, plan, stone);
    const nearness = ([from, to]: readonly Corner[]): number => from[0] + from[1] + to[0] + to[1];
    for (const [from, to] of sides.sort((a, b) => nearness(a) - nearness(b)))
      drawParapet(pen, from, to, stone);
  });
}

function drawWalk(pen: Pen, plan: readonly Corner[], stone: string): void {
  inPlane(pen, [-1.5, -1.5, WALL_HEIGHT], [1, 0, 0], [0, 1, 0], () => {
    polygon(
      pen,
      plan.map(([x, y]) => [x + 1.5, y + 1.5]),
      stone,
    );
    pen.clip();
    courses(pen, 2, 2, stone, 0.85, 1 / 6.4);
  });
}

/** From the middle of one joined edge to the middle of the other. */
function planRun(joins: number): Corner[] {
  const [a, b] = EDGE_STEPS.filter((_, bit) => joins & (1 << bit));
  const end = ({ x, y }: typeof a, side: number): Corner => [
    x * (0.5 + OVERLAP) - side * y * HALF_THICKNESS - 0.5,
    y * (0.5 + OVERLAP) + side * x * HALF_THICKNESS - 0.5,
  ];
  return [end(a, -1), end(b, 1), end(b, -1), end(a, 1)];
}

/** Each side's shadow ends where the next tile's begins, so that none is darker for overlapping. */
function drawShadow(pen: Pen, from: Corner, to: Corner): void {
  const [dx, dy] = SHADOW;
  if ((from[1] - to[1]) * dx + (to[0] - from[0]) * dy <= 0) return;
  const cast = [from, to, [to[0] + dx, to[1] + dy], [from[0] + dx, from[1] + dy]];
  polygon(
    pen,
    cast.map(([x, y]) => project([x, y, 0])),
    'rgb(10 20 30 / 0.3)',
  );
}

/** A sill with merlons, along one side of a plan. */
export function drawParapet(
  pen: Pen,
  from: Corner,
  to: Corner,
  stone: string,
  foot = WALL_HEIGHT,
): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  const depth = PARAPET.thickness / length;
  const at = (along: number, inwards: number): Corner => [
    from[0] + along * dx + inwards * dy,
    from[1] + along * dy - inwards * dx,
  ];
  const part = (start: number, end: number): Corner[] => [
    at(start, 0),
    at(end, 0),
    at(end, depth),
    at(start, depth),
  ];
  drawPrism(pen, part(0, 1), [foot, foot + PARAPET.sill], stone, 1);
  const count = Math.max(Math.round(length / PARAPET.spacing), 1);
  const merlons = Array.from({ length: count }, (_, i) =>
    part((i + 0.22) / count, (i + 0.78) / count),
  );
  for (const merlon of dx + dy < 0 ? merlons.reverse() : merlons) {
    drawPrism(pen, merlon, [foot + PARAPET.sill, foot + PARAPET.top], stone, 1);
  }
}

/** It fills its tile, so that one picture meets walls from any side. */
function paintBastion(stone: string, livery: string): Picture {
  return paintOn(ONE_TILE, 1.8, (pen) => {
    const [body, crown] = [inset(ONE_TILE, 0.02, 0, 1.375), inset(ONE_TILE, -0.03, 1.375, 1.575)];
    drawBlockShadow(pen, body);
    drawBlock(pen, body, stone, COURSE, (length, ...face) => {
      drawArch(pen, length / 2, 0.45, 0.07, 0.3);
      drawCorbels(pen)(length, ...face);
    });
    drawBlock(pen, crown, stone, 0.1, drawBand(pen, livery));
    drawBattlements(pen, crown, stone);
  });
}

/** The shade under an overhang, between the stones that carry it. */
export const drawCorbels =
  (pen: Pen): Decorate =>
  (length, height) => {
    const count = Math.round(length / 0.16);
    pen.fillStyle = 'rgb(20 15 30 / 0.4)';
    for (let i = 0; i < count; i++)
      pen.fillRect(((i + 0.2) * length) / count, height - 0.16, (0.6 * length) / count, 0.16);
  };

export const drawBand =
  (pen: Pen, livery: string): Decorate =>
  (length, height, light) => {
    pen.fillStyle = lit(livery, 1.1 * light);
    pen.fillRect(0, 0.03, length, height - 0.08);
  };
