import type { MapSize } from '@x/iso-map';
import type { Picture } from '../options';
import { lit, type Pen } from './easel';
import {
  type Block,
  type Corner,
  courses,
  drawBattlements,
  drawBlock,
  drawBlockShadow,
  inset,
  lightOn,
  onFace,
  paintOn,
  planOf,
  project,
  TIMBER,
} from './masonry';
import { drawFlag } from './roofs';
import { COURSE, drawBand, drawCorbels, drawParapet } from './walls';

// A gate is two piers and the span between them. They are pictures apart, so that a unit passes
// in front of one pier and behind the other.

/** How much of the gate's length a pier takes, and how far it reaches into the next tile. */
export const PIER = { inside: 0.17, outside: 0.25 };
const ARCH = { springing: 0.85, crown: 1.25, top: 1.5 };
const IRON = '#33343a';

export function paintPier(size: MapSize, stone: string, livery: string): Picture {
  return paintOn(size, 2.7, (pen) => {
    const [body, crown] = [inset(size, 0, 0, 1.8), inset(size, -0.04, 1.8, 2)];
    drawBlockShadow(pen, body);
    drawBlock(pen, body, stone, COURSE, drawCorbels(pen));
    drawBlock(pen, crown, stone, 0.1, drawBand(pen, livery));
    drawBattlements(pen, crown, stone);
    drawFlag(pen, project([-size.width / 2, -size.height / 2, 2.1]), livery);
  });
}

/** An arch under a walk, with a portcullis that has risen by the share `lift`. */
export function paintGateSpan(
  size: MapSize,
  isAlongX: boolean,
  lift: number,
  stone: string,
): Picture {
  /** The part of the footprint between the piers, less a margin before and behind. */
  function between(margin: number): Block {
    const [x, y] = isAlongX ? [PIER.inside, margin] : [margin, PIER.inside];
    return { from: [x - size.width, y - size.height, ARCH.crown], to: [-x, -y, ARCH.top] };
  }
  const frontOf = (plan: Corner[]): [Corner, Corner] =>
    isAlongX ? [plan[1], plan[2]] : [plan[2], plan[3]];
  const backOf = (plan: Corner[]): [Corner, Corner] =>
    isAlongX ? [plan[3], plan[0]] : [plan[0], plan[1]];
  return paintOn(size, 1.8, (pen) => {
    const walk = between(0.16);
    const front = frontOf(planOf(walk));
    const light = lightOn(...front);
    drawBlockShadow(pen, { ...walk, to: [walk.to[0], walk.to[1], 0.3] });
    onFace(pen, ...frontOf(planOf(between(0.24))), 0, (length) =>
      drawPortcullis(pen, length, 1.05 * lift, light),
    );
    drawBlock(pen, walk, lit(stone, 0.8), COURSE);
    onFace(pen, ...front, 0, (length) => drawArchFace(pen, length, stone, light));
    for (const side of [backOf(planOf(walk)), front]) drawParapet(pen, ...side, stone, ARCH.top);
  });
}

function drawArchFace(pen: Pen, length: number, stone: string, light: number): void {
  const traceArch = (): void =>
    pen.ellipse(length / 2, ARCH.springing, length / 2, ARCH.crown - ARCH.springing, 0, 0, Math.PI);
  pen.beginPath();
  traceArch();
  pen.lineTo(0, ARCH.top);
  pen.lineTo(length, ARCH.top);
  pen.clip();
  courses(pen, length, ARCH.top, stone, light, COURSE);
  pen.beginPath();
  traceArch();
  Object.assign(pen, { lineWidth: 0.24, strokeStyle: lit(stone, 0.7 * light) }).stroke();
  pen.setLineDash([0.1, 0.015]);
  Object.assign(pen, { lineWidth: 0.21, strokeStyle: lit(stone, 1.14 * light) }).stroke();
}

/** Planks behind iron bars. What has risen above the arch is inside the wall. */
function drawPortcullis(pen: Pen, length: number, foot: number, light: number): void {
  const count = Math.round(length / 0.13);
  const width = length / count;
  for (let i = 0; i < count; i++) {
    pen.fillStyle = lit(TIMBER, light * (1.45 - 0.2 * (i % 2)));
    pen.fillRect(i * width, foot + 0.07, 1.05 * width, ARCH.crown - foot);
    pen.fillStyle = lit(IRON, light);
    pen.fillRect((i + 0.38) * width, foot, 0.24 * width, ARCH.crown - foot);
  }
  for (let at = foot + 0.12; at < ARCH.crown; at += 0.24) pen.fillRect(0, at, length, 0.04);
}
