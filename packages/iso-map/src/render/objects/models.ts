import type { PixelBox } from '../../view/view';
import { renderScratch } from '../scratch';
import {
  circle,
  type Face,
  leftPanel,
  panel,
  project,
  rectangle,
  rightPanel,
  type Spot,
  shadow,
  solid,
} from './solids';

export type ModelName =
  'keep' | 'tower' | 'wallX' | 'wallY' | 'gate' | 'hall' | 'house' | 'block' | 'chest';

/** In half widths and half heights of a tile, from the middle of its footprint. */
export interface Model {
  /** From back to front. */
  readonly faces: readonly Face[];
  readonly box: PixelBox;
}

/** No model is taller than this, in half heights of a tile. */
export const MAX_MODEL_HEIGHT = 12;
/** How many models are kept. A game has far fewer, unless its footprints are of every size. */
const MAX_MODELS = 4096;

const BLOCK_HEIGHT = 1.25;
const CENTER: Spot = [0, 0];
/** The light in a door or a window. */
const OPENING = -0.72;

/** The walls reach `foundation` below the model's foot, to meet ground that falls away. */
export function modelOf(name: ModelName, width: number, height: number, foundation: number): Model {
  const { models } = renderScratch();
  const key = `${name} ${width} ${height} ${foundation}`;
  const known = models.get(key);
  if (known) return known;
  const faces = facesOf(name, width, height, -foundation);
  const xs = faces.flatMap(({ polygon }) => polygon.filter((_, i) => i % 2 === 0));
  const ys = faces.flatMap(({ polygon }) => polygon.filter((_, i) => i % 2 === 1));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const model = { faces, box: { left, top: Math.min(...ys), right, bottom: Math.max(...ys) } };
  if (models.size === MAX_MODELS) models.clear();
  models.set(key, model);
  return model;
}

function facesOf(name: ModelName, width: number, height: number, base: number): Face[] {
  switch (name) {
    case 'keep':
      return keep(base);
    case 'tower':
      return [
        shadow(circle(CENTER, 0.46), 3.4, circle(CENTER, 0.3)),
        ...tower(CENTER, 0.6, base, 2.7),
      ];
    case 'wallX':
      return wall(1, 0, base);
    case 'wallY':
      return wall(0, 1, base);
    case 'gate':
      return gate(base);
    case 'hall':
      return house(0.42, 0.32, base);
    case 'house':
      return house(width / 2 - 0.12, height / 2 - 0.12, base);
    case 'block':
      return solid('wall', rectangle(CENTER, width / 2, height / 2), base, BLOCK_HEIGHT);
    case 'chest':
      return chest();
  }
}

function keep(base: number): Face[] {
  const turret = (x: number, y: number): Face[] => tower([x, y], 0.42, base, 3.9);
  const [x, y] = project(CENTER, 9);
  return [
    shadow(rectangle(CENTER, 1, 1.3), 4.6, rectangle(CENTER, 1, 0.9)),
    ...turret(-1, -1),
    ...solid('wall', rectangle(CENTER, 1), base, 3),
    leftPanel('wall', OPENING, [0, 1], 0.22, 0, 1.2),
    ...[-0.3, 0.3].flatMap((at) => [
      leftPanel('wall', OPENING, [at, 1], 0.07, 1.8, 2.4),
      rightPanel('wall', OPENING, [1, at], 0.07, 1.8, 2.4),
    ]),
    ...solid('roof', rectangle(CENTER, 1.04), 3, 3.9, rectangle(CENTER, 0.5)),
    ...tower(CENTER, 0.66, 3.9, 6.4),
    ...solid('wall', rectangle(CENTER, 0.02), 8.8, 10.6),
    { polygon: [x, y - 1.6, x + 1, y - 1.05, x, y - 0.5], material: 'trim', light: 0 },
    ...turret(1, -1),
    ...turret(-1, 1),
    ...turret(1, 1),
  ];
}

function tower(spot: Spot, radius: number, from: number, to: number): Face[] {
  const [x, y] = [spot[0] + radius * 0.57, spot[1] + radius * 0.57];
  return [
    ...solid('wall', circle(spot, radius * 0.8), from, to),
    panel('wall', OPENING, [x - 0.04, y + 0.04], [x + 0.04, y - 0.04], to - 1.15, to - 0.65),
    ...solid('roof', circle(spot, radius), to, to + radius * 3.9, circle(spot, 0)),
  ];
}

/** A length of wall that runs along x or along y. */
function wall(alongX: number, alongY: number, base: number): Face[] {
  const block = (at: number, length: number, from: number, to: number): Face[] => {
    const middle: Spot = [at * alongX, at * alongY];
    return solid(
      'wall',
      rectangle(middle, alongX ? length : 0.17, alongY ? length : 0.17),
      from,
      to,
    );
  };
  const cast = alongY ? [shadow(rectangle(CENTER, 0.17, 0.5), 1.5)] : [];
  return [
    ...cast,
    ...block(0, 0.51, base, 1.25),
    ...[-0.25, 0.25].flatMap((at) => block(at, 0.13, 1.25, 1.55)),
  ];
}

function gate(base: number): Face[] {
  return [
    ...solid('wall', rectangle(CENTER, 0.5, 0.36), base, 2),
    leftPanel('wall', OPENING, [0, 0.36], 0.26, 0, 1.25),
    ...solid('roof', rectangle(CENTER, 0.54, 0.42), 2, 2.9, rectangle(CENTER, 0.25, 0)),
  ];
}

/** Walls that reach this far from the middle, under a hipped roof. A broader house is taller. */
function house(halfX: number, halfY: number, base: number): Face[] {
  const breadth = Math.min(halfX, halfY, 2.5);
  const eaves = 0.7 + breadth * 0.8;
  const plan = rectangle(CENTER, halfX, halfY);
  const ridge = rectangle(CENTER, Math.max(halfX - breadth, 0), Math.max(halfY - breadth, 0));
  const [sill, lintel] = [eaves * 0.45, eaves * 0.45 + 0.26];
  return [
    shadow(plan, eaves + breadth * 0.6),
    ...solid('wall', plan, base, eaves),
    ...bays(halfX).map((at, i, all) =>
      i === all.length >> 1
        ? leftPanel('trim', -0.1, [at, halfY], 0.08 + breadth * 0.06, 0, eaves * 0.65)
        : leftPanel('wall', OPENING, [at, halfY], 0.08, sill, lintel),
    ),
    ...bays(halfY).map((at) => rightPanel('wall', OPENING, [halfX, at], 0.08, sill, lintel)),
    ...solid(
      'roof',
      rectangle(CENTER, halfX + 0.07, halfY + 0.07),
      eaves,
      eaves + 0.25 + breadth * 2,
      ridge,
    ),
  ];
}

/** Evenly spaced places for doors and windows, in a wall that reaches this far from its middle. */
function bays(half: number): number[] {
  const count = Math.min(Math.max(Math.round(half * 3.2), 1), 64);
  return Array.from({ length: count }, (_, i) => ((2 * i + 1) / count - 1) * half);
}

function chest(): Face[] {
  const slice = (material: 'wall' | 'trim', at: number, half: number): Face[] => [
    ...solid(material, rectangle([at, 0], half, 0.17), 0, 0.36),
    ...solid(material, rectangle([at, 0], half, 0.17), 0.36, 0.54, rectangle([at, 0], half, 0.08)),
  ];
  return [
    shadow(rectangle(CENTER, 0.27, 0.19), 0.55),
    ...slice('trim', -0.22, 0.04),
    ...slice('wall', 0, 0.18),
    ...slice('trim', 0.22, 0.04),
    rightPanel('wall', -0.3, [0.26, 0], 0.11, 0.06, 0.36),
    leftPanel('wall', OPENING, [0, 0.17], 0.18, 0.32, 0.35),
    leftPanel('trim', 0.1, [0, 0.17], 0.04, 0.2, 0.4),
  ];
}
