import type { TerrainStyle } from '@x/iso-map';
import { Rectangle, Texture } from 'pixi.js';
import type { Picture } from '../options';
import { castShadow, paintPicture, TILE } from './easel';
import { createGrain, paintRock, type Rock } from './relief';

/** Mountains' pictures, which share one texture. */
export interface Crags {
  readonly low: readonly Picture[];
  /** They have snow if the terrain has a peak. */
  readonly high: readonly Picture[];
}

const CRAG = { width: 680, rise: 310 };
const RANGES: readonly Rock['summits'][] = [
  [
    [-0.1, 0, 0.75, 0.62],
    [0.35, 0.15, 0.55, 0.45],
    [-0.45, 0.3, 0.42, 0.34],
  ],
  [
    [0.15, -0.1, 0.72, 0.66],
    [-0.4, -0.05, 0.55, 0.52],
    [0, 0.5, 0.45, 0.3],
  ],
  [
    [-0.3, 0.1, 0.62, 0.55],
    [0.2, -0.3, 0.6, 0.56],
    [0.4, 0.35, 0.42, 0.36],
  ],
  [
    [-0.08, -0.05, 0.86, 1],
    [0.4, 0.25, 0.5, 0.52],
    [-0.4, 0.35, 0.45, 0.4],
  ],
  [
    [0.15, -0.1, 0.78, 0.95],
    [-0.35, 0.05, 0.62, 0.78],
    [0.1, 0.5, 0.45, 0.38],
  ],
  [
    [-0.2, -0.15, 0.74, 0.92],
    [0.3, 0.1, 0.62, 0.76],
    [-0.3, 0.45, 0.42, 0.36],
  ],
];
const COLUMNS = 3;

/** Each is one tile wide at a scale of 1, with its anchor in the middle of its foot. */
export function paintCrags({ color, peak }: TerrainStyle): Crags {
  const { width, rise } = CRAG;
  const height = rise + width / 2;
  const grain = createGrain(width);
  const frames = RANGES.map(
    (_, i) => new Rectangle((i % COLUMNS) * width, Math.floor(i / COLUMNS) * height, width, height),
  );
  const sheet = { left: 0, up: 0, right: COLUMNS * width, down: 2 * height };
  const { source } = paintPicture(
    sheet,
    (pen) => {
      for (const [i, summits] of RANGES.entries()) {
        const snow = peak && i >= COLUMNS ? { color: peak.color, line: 0.34 } : undefined;
        const rock = { width, rise, summits, color, snow, steepness: 1.06, fade: 16 };
        pen.putImageData(paintRock(rock, grain, i), frames[i].x, frames[i].y);
      }
    },
    Infinity,
  ).texture;
  const anchor = { x: 0.5, y: 1 - width / 4 / height };
  const pictures = frames.map((frame) => ({
    texture: new Texture({ source, frame }),
    anchor,
    span: 1,
  }));
  return { low: pictures.slice(0, COLUMNS), high: pictures.slice(COLUMNS) };
}

const HEAPS: readonly Rock['summits'][] = [
  [
    [-0.08, -0.12, 0.58, 1],
    [0.36, 0.22, 0.36, 0.62],
    [-0.42, 0.28, 0.34, 0.56],
    [0, 0.55, 0.26, 0.42],
  ],
  [
    [0.2, -0.15, 0.5, 0.9],
    [-0.35, 0, 0.46, 0.8],
    [0.12, 0.42, 0.38, 0.56],
  ],
];

/** Boulders that fill a tile. */
export function paintBoulders(color: string, variant: number): Picture {
  const [width, rise] = [1.25 * TILE, 0.375 * TILE];
  const rock = {
    width,
    rise,
    color,
    summits: HEAPS[variant % HEAPS.length],
    steepness: 2.6,
    fade: 2,
  };
  return paintPicture(
    { left: width / 2, right: width / 2 + 20, up: rise + width / 4, down: width / 4 },
    (pen) => {
      pen.putImageData(paintRock(rock, createGrain(width), variant), 0, 0);
      pen.globalCompositeOperation = 'destination-over';
      castShadow(pen, 12, 6, 0.5 * width);
    },
  );
}
