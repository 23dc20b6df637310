import { checkInteger, checkNumber } from '@x/core';
import { MAX_MAP_SIDE, type MapSize } from '../map/model';
import { stampDisc } from './discs';
import type { Fog, SightSource } from './model';
import { areEqual, unite, wordsPerRow } from './planes';

/** Within this many tiles of the origin, squared distances are exact. */
const FARTHEST = 1e7;

/** A fog in which nothing has been seen. */
export function createFog({ width, height }: MapSize): Fog {
  checkInteger('map.width', width, 1, MAX_MAP_SIDE);
  checkInteger('map.height', height, 1, MAX_MAP_SIDE);
  const words = wordsPerRow(width) * height;
  return { width, height, explored: new Int32Array(words), visible: new Int32Array(words) };
}

/**
 * The fog in which exactly what `sources` see is visible, and all else that was seen is explored.
 * It is `fog` itself if nothing changed.
 */
export function updateFog(fog: Fog, sources: readonly SightSource[]): Fog {
  if (!Array.isArray(sources)) throw new TypeError(`sources must be an array, but is ${sources}`);
  const { width, height } = fog;
  const visible = new Int32Array(fog.visible.length);
  for (let i = 0; i < sources.length; i++) {
    const { x, y, radius } = sources[i];
    if (!(isCoordinate(x) && isCoordinate(y) && typeof radius === 'number' && radius >= 0)) {
      refuseSource(`sources[${i}]`, sources[i]);
    }
    stampDisc(visible, width, height, Math.round(x), Math.round(y), Math.floor(radius * radius));
  }
  if (areEqual(visible, fog.visible)) return fog;
  return { width, height, explored: unite(fog.explored, visible), visible };
}

function isCoordinate(value: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= FARTHEST;
}

function refuseSource(name: string, { x, y, radius }: SightSource): never {
  checkNumber(`${name}.x`, x, -FARTHEST, FARTHEST);
  checkNumber(`${name}.y`, y, -FARTHEST, FARTHEST);
  throw new RangeError(`${name}.radius must be a number from 0 to Infinity, but is ${radius}`);
}
