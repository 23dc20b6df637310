import { defaultBrightness } from '../fog/brightness';
import type { Fog } from '../fog/model';
import { wordsPerRow } from '../fog/planes';
import { type IsoMap, RELIEF_STEPS } from '../map/model';

/** A map and its fog, arranged for loops that read many tiles without checking each. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly terrain: Uint8Array;
  readonly relief: Int8Array;
  /** Two numbers a terrain: its base height, and the height of one step of its relief. */
  readonly heights: Float64Array;
  /** No tile is higher than this, nor is flat ground. */
  readonly ceiling: number;
  /** Below every tile: where the cliffs at the edge of the map end. */
  readonly floor: number;
  readonly fog: Fog | undefined;
  readonly fogWords: number;
}

/** The limits come from the terrain table, so finding them does not read the grids. */
export function readGround(map: IsoMap, fog?: Fog): Ground {
  const { width, height, terrain, relief, terrainTypes } = map;
  if (fog && (fog.width !== width || fog.height !== height)) {
    const sizes = `${width} × ${height} like the map, but is ${fog.width} × ${fog.height}`;
    throw new RangeError(`fog must be ${sizes}`);
  }
  const heights = new Float64Array(terrainTypes.length * 2);
  let ceiling = 0;
  let floor = 0;
  for (let i = 0; i < terrainTypes.length; i++) {
    const { cost, height: base } = terrainTypes[i];
    const step = cost === null ? 0 : 1 / RELIEF_STEPS;
    heights[i * 2] = base;
    heights[i * 2 + 1] = step;
    ceiling = Math.max(ceiling, base + 128 * step);
    floor = Math.min(floor, base - 128 * step);
  }
  const fogWords = wordsPerRow(width);
  return { width, height, terrain, relief, heights, ceiling, floor: floor - 0.25, fog, fogWords };
}

export function heightOf(ground: Ground, index: number): number {
  const row = ground.terrain[index] * 2;
  return ground.heights[row] + ground.relief[index] * ground.heights[row + 1];
}

export function isExplored({ fog, fogWords }: Ground, x: number, y: number): boolean {
  return fog === undefined || (fog.explored[y * fogWords + (x >> 5)] & (1 << x)) !== 0;
}

export function isVisible({ fog, fogWords }: Ground, x: number, y: number): boolean {
  return fog === undefined || (fog.visible[y * fogWords + (x >> 5)] & (1 << x)) !== 0;
}

export function brightnessOf(ground: Ground, x: number, y: number): number {
  if (isVisible(ground, x, y)) return defaultBrightness.visible;
  return isExplored(ground, x, y) ? defaultBrightness.explored : defaultBrightness.unexplored;
}
