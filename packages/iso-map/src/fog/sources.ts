import { checkBoolean, checkNumber, refuseArgument, showArgument } from '@x/core/internal';
import type { SightSource } from './model';
import { fogScratch } from './scratch';

/** The first `count` entries of each array describe one {@link SightSource}. */
export interface SightSources {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radii: Float64Array;
  /** 1 or 0. */
  readonly seesOver: Uint8Array;
  readonly count: number;
}

/** Checks the sources, and copies them into arrays that hold until the next call. */
export function readSources(sources: readonly SightSource[], farthest: number): SightSources {
  const memory = fogScratch();
  const count = sources.length;
  if (!memory.sources || memory.sources.count < count) memory.sources = createSources(2 * count);
  const { x, y, radii, seesOver } = memory.sources;
  for (let i = 0; i < count; i++) {
    const source = sources[i];
    if (!isSource(source, farthest)) refuseSource(`sources[${i}]`, source, farthest);
    x[i] = source.x;
    y[i] = source.y;
    radii[i] = source.radius;
    seesOver[i] = source.seesOver ? 1 : 0;
  }
  return { x, y, radii, seesOver, count };
}

export function createSources(count: number): SightSources {
  const [x, y, radii] = [0, 1, 2].map(() => new Float64Array(count));
  return { x, y, radii, seesOver: new Uint8Array(count), count };
}

function isSource(source: SightSource, farthest: number): boolean {
  if (source === null || source === undefined) return false;
  const { x, y, radius, seesOver = false } = source;
  return (
    typeof x === 'number' &&
    typeof y === 'number' &&
    typeof radius === 'number' &&
    typeof seesOver === 'boolean' &&
    Math.abs(x) <= farthest &&
    Math.abs(y) <= farthest &&
    radius >= 0
  );
}

function refuseSource(name: string, source: SightSource, farthest: number): never {
  if (!source) refuseArgument(name, 'a source', source);
  const { x, y, radius, seesOver = false } = source;
  checkNumber(`${name}.x`, x, -farthest, farthest);
  checkNumber(`${name}.y`, y, -farthest, farthest);
  checkBoolean(`${name}.seesOver`, seesOver);
  throw new RangeError(`${name}.radius must be a number from 0 up, but is ${showArgument(radius)}`);
}
