import { checkInteger, checkNumber, refuseArgument } from '@x/core';
import { MAX_MAP_SIDE, type MapSize } from '../map/model';
import { expectFog } from './arguments';
import { type Canvas, stampDisc } from './discs';
import type { Fog, SightSource } from './model';
import { areEqual, wordsPerRow } from './planes';

/**
 * Within this many tiles of the origin, squared distances are exact. From there, a radius of
 * four times as much takes in any map.
 */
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
  expectFog(fog);
  if (!Array.isArray(sources)) refuseArgument('sources', 'an array', sources);
  const { width, height } = fog;
  const explored = new Int32Array(fog.explored);
  const visible = new Int32Array(explored.length);
  const stride = 4 * wordsPerRow(width);
  const canvas = {
    width,
    height,
    stride,
    explored: new DataView(explored.buffer),
    visible: new DataView(visible.buffer),
  };
  if (stampSources(canvas, sources)) return { width, height, explored, visible };
  return areEqual(visible, fog.visible) ? fog : { width, height, explored: fog.explored, visible };
}

/** Whether they explored a new tile. */
function stampSources(canvas: Canvas, sources: readonly SightSource[]): boolean {
  let fresh = 0;
  for (let i = 0; i < sources.length; i++) {
    const { x, y, radius } = sources[i] ?? refuseArgument(`sources[${i}]`, 'a source', sources[i]);
    if (!(isCoordinate(x) && isCoordinate(y) && typeof radius === 'number' && radius >= 0)) {
      refuseSource(`sources[${i}]`, sources[i]);
    }
    fresh |= stampDisc(
      canvas,
      Math.round(x) | 0,
      Math.round(y) | 0,
      Math.min(radius, 4 * FARTHEST),
    );
  }
  return fresh !== 0;
}

function isCoordinate(value: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= FARTHEST;
}

function refuseSource(name: string, { x, y, radius }: SightSource): never {
  checkNumber(`${name}.x`, x, -FARTHEST, FARTHEST);
  checkNumber(`${name}.y`, y, -FARTHEST, FARTHEST);
  throw new RangeError(`${name}.radius must be a number from 0 to Infinity, but is ${radius}`);
}
