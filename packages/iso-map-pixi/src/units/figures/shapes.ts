import { lit, type Pen } from '../../art/easel';
import type { Box } from '../../gpu/box';

// Our figures are modelled once, of a few solids, and painted from eight sides. The camera looks
// down by 30°, as it does on the ground, and the sun is on the left.

/** In pixels of a tile 256 wide: ahead of the figure, to its left, and above its feet. */
export type Joint = readonly [ahead: number, left: number, up: number];

export interface Solid {
  /**
   * A limb is round at both ends, so with both in one place it is a ball. A drum is an upright cone
   * with its tip cut off or, if its second radius is below 0, a dome. A plate is flat.
   */
  readonly kind: 'limb' | 'drum' | 'plate';
  readonly color: string;
  readonly joints: readonly Joint[];
  readonly radii: readonly number[];
  /** It is painted before the rest, as legs under a tunic are. */
  readonly isUnder?: boolean;
}

/** What is painted in this takes the side's colour. */
export const CLOTH = '#ff00ff';

export const limb = (color: string, from: Joint, to: Joint, wide: number, thin = wide): Solid => ({
  kind: 'limb',
  color,
  joints: [from, to],
  radii: [wide, thin],
});
export const ball = (color: string, at: Joint, radius: number): Solid =>
  limb(color, at, at, radius);
export const drum = (
  color: string,
  foot: Joint,
  tall: number,
  low: number,
  high: number,
): Solid => ({
  kind: 'drum',
  color,
  joints: [foot, plus(foot, [0, 0, tall])],
  radii: [low, high],
});
export const dome = (color: string, foot: Joint, tall: number, radius: number): Solid =>
  drum(color, foot, tall, radius, -1);
export const plate = (color: string, ...joints: Joint[]): Solid => ({
  kind: 'plate',
  color,
  joints,
  radii: [1, 1],
});

export const plus = (a: Joint, b: Joint): Joint => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/** So far from a joint, at an angle that turns from straight down through straight ahead. */
export const swung = (from: Joint, length: number, angle: number, left = 0): Joint =>
  plus(from, [length * Math.sin(angle), left, -length * Math.cos(angle)]);

export const moved = (solids: readonly Solid[], by: Joint): Solid[] =>
  solids.map((it) => ({ ...it, joints: it.joints.map((joint) => plus(joint, by)) }));

/** Fallen on its right side by a share of the way, and sliding so that it lies where it stood. */
export function toppled(solids: readonly Solid[], share: number): Solid[] {
  const [cos, sin] = [Math.cos, Math.sin].map((it) => it(1.5 * share));
  const turn = ([ahead, left, up]: Joint): Joint => [
    ahead,
    left * cos - (up - 50) * sin,
    Math.max(0.6 * left * sin + up * cos + 6 * share, 0),
  ];
  // A drum can only stand upright.
  return solids.map(({ kind, color, joints, radii }) => ({
    kind: kind === 'drum' ? 'limb' : kind,
    color,
    joints: joints.map(turn),
    radii: kind === 'drum' ? radii.map((it) => 0.75 * (it < 0 ? radii[0] : it)) : radii,
  }));
}

/** On the picture, and towards the camera. */
type Seen = readonly [x: number, y: number, near: number];

const [SIN_TILT, COS_TILT] = [0.5, Math.sqrt(0.75)];
const SUN: Seen = [-0.62, -0.6, 0.5];
/** The light across something round, from its sunny edge to its shaded one. */
const ROUNDNESS = [
  [0, 1.02],
  [0.25, 1.15],
  [0.65, 0.78],
  [1, 0.52],
];
const EDGE_LIGHT = 0.36;

/** A model as it is seen when it faces `turn` radians clockwise from the screen's right. */
export function viewModel(
  solids: readonly Solid[],
  turn: number,
): { box: Box; draw: (pen: Pen, shade: Shade) => void } {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const see = ([ahead, left, up]: Joint): Seen => {
    const toward = ahead * sin - left * cos;
    const y = toward * SIN_TILT - up * COS_TILT;
    return [ahead * cos + left * sin, y, toward * COS_TILT + up * SIN_TILT];
  };
  const seen = solids.map((solid) => {
    const points = solid.joints.map(see);
    const middle = points.reduce((sum, it) => sum + it[2], 0) / points.length;
    const near = solid.isUnder ? middle - 1000 : middle;
    return { solid, points, near, reach: Math.max(...solid.radii) + 1 };
  });
  const edges = (axis: number, way: number): number[] =>
    seen.flatMap(({ points, reach }) => points.map((it) => it[axis] + way * reach));
  return {
    box: {
      left: Math.floor(Math.min(...edges(0, -1))),
      top: Math.floor(Math.min(...edges(1, -1))),
      right: Math.ceil(Math.max(...edges(0, 1))),
      bottom: Math.ceil(Math.max(...edges(1, 1))),
    },
    draw(pen, shade) {
      for (const { solid, points } of seen.sort((a, b) => a.near - b.near)) {
        const tone = (light: number): string => shade(solid.color, light);
        pen.beginPath();
        pen.fillStyle = TRACERS[solid.kind](pen, points, solid.radii, tone);
        pen.closePath();
        pen.strokeStyle = tone(EDGE_LIGHT);
        pen.stroke();
        pen.fill();
      }
    },
  };
}

export type Shade = (color: string, light: number) => string;

/** As `lit`, but it remembers, and keeps the cloth's hue pure for the shader to find. */
export function createShade(): Shade {
  const known = new Map<string, string>();
  return (color, light) => {
    const step = Math.round(light * 50) / 50;
    const level = Math.round(215 * step);
    const tone =
      known.get(color + step) ?? (color === CLOTH ? `rgb(${level} 0 ${level})` : lit(color, step));
    known.set(color + step, tone);
    return tone;
  };
}

type Tone = (light: number) => string;
/** Traces a solid's outline, and returns what to fill it with. */
type Tracer = (
  pen: Pen,
  points: Seen[],
  radii: readonly number[],
  tone: Tone,
) => string | CanvasGradient;

function shaded(gradient: CanvasGradient, tone: Tone): CanvasGradient {
  for (const [at, light] of ROUNDNESS) gradient.addColorStop(at, tone(light));
  return gradient;
}

const TRACERS: Record<Solid['kind'], Tracer> = {
  limb(pen, [[x0, y0], [x1, y1]], [wide, thin], tone) {
    const length = Math.hypot(x1 - x0, y1 - y0);
    const along = length < wide / 2 ? -Math.PI / 4 : Math.atan2(y1 - y0, x1 - x0);
    pen.arc(x0, y0, wide, along + Math.PI / 2, along - Math.PI / 2);
    pen.arc(x1, y1, thin, along - Math.PI / 2, along + Math.PI / 2);
    const across = [-Math.sin(along), Math.cos(along)];
    const sunward = Math.sign(across[0] * SUN[0] + across[1] * SUN[1]) * Math.max(wide, thin);
    const [dx, dy] = across.map((it) => it * sunward);
    return shaded(pen.createLinearGradient(x0 + dx, y0 + dy, x0 - dx, y0 - dy), tone);
  },
  drum(pen, [[x, foot], [, top]], [low, high], tone) {
    pen.ellipse(x, foot, low, low * SIN_TILT, 0, 0, Math.PI);
    if (high < 0) pen.ellipse(x, foot, low, foot - top, 0, Math.PI, 0);
    else pen.ellipse(x, top, high, high * SIN_TILT, 0, Math.PI, 0);
    const reach = Math.max(low, high);
    return shaded(pen.createLinearGradient(x - reach, 0, x + reach, 0), tone);
  },
  plate(pen, points, _, tone) {
    for (const [x, y] of points) pen.lineTo(x, y);
    const thirds = [1, 2].map((i) => points[Math.floor((i * points.length) / 3)]);
    const [u, v] = thirds.map((point) => point.map((it, axis) => it - points[0][axis]));
    const normal = [0, 1, 2].map(
      (i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3],
    );
    const facing = normal.reduce((sum, it, i) => sum + it * SUN[i], 0) * Math.sign(normal[2]);
    return tone(0.8 + (0.33 * facing) / (Math.hypot(...normal) || 1));
  },
};
