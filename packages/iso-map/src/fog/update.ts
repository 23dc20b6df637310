import { readOptions, refuseArgument } from '@x/core/internal';
import { MAX_MAP_SIDE } from '../map/model';
import { checkSameSize, expectFog } from './arguments';
import { liftStencil } from './lift';
import type { Fog, SightSource } from './model';
import { expectOccluders, type Occluders } from './occlusion/occluders';
import { fogScratch } from './scratch';
import { readSources, type SightSources } from './sources';
import { stampSources } from './stamp';
import { createStencil } from './stencil';

export interface UpdateFogOptions {
  /**
   * What stops sight.
   * @defaultValue Nothing does.
   */
  readonly occluders?: Occluders;
}

const NO_OPTIONS = { occluders: undefined };

/** Within this many tiles of the origin, squared distances are exact. */
const FARTHEST = 1e7;
/** Within two maps of the origin, the slopes of any two rays to a map can be told apart. */
const FARTHEST_WITH_OCCLUDERS = 2 * MAX_MAP_SIDE;

/**
 * The fog in which exactly what `sources` see is visible, and all else that was seen is explored.
 * It is `fog` itself if nothing changed. Time and memory follow what is in sight.
 *
 * @example
 * ```ts
 * import { brightnessAt, createFog, updateFog } from '@x/iso-map';
 *
 * let fog = createFog({ width: 100, height: 100 });
 * fog = updateFog(fog, [{ x: 10, y: 10, radius: 8 }]);
 * fog = updateFog(fog, [{ x: 30, y: 10, radius: 8 }]);
 * brightnessAt(fog, { x: 10, y: 10 }); // 115
 * ```
 */
export function updateFog(
  fog: Fog,
  sources: readonly SightSource[],
  options?: UpdateFogOptions,
): Fog {
  expectFog(fog);
  if (!Array.isArray(sources)) refuseArgument('sources', 'an array', sources);
  const { occluders } = readOptions(options, NO_OPTIONS);
  if (occluders !== undefined) {
    expectOccluders(occluders);
    checkSameSize(fog, occluders, 'occluders');
  }
  const farthest = occluders ? FARTHEST_WITH_OCCLUDERS : FARTHEST;
  return updateFogFrom(fog, readSources(sources, farthest), occluders);
}

/** `updateFog` with no checks, for sources that are kept in arrays. */
export function updateFogFrom(
  fog: Fog,
  sources: SightSources,
  occluders: Occluders | undefined,
): Fog {
  const memory = fogScratch();
  const kept = memory.stencil;
  const stencil =
    kept?.width === fog.width && kept.height === fog.height ? kept : createStencil(fog);
  memory.stencil = undefined;
  stampSources(stencil, sources, occluders, memory);
  const next = liftStencil(stencil, fog);
  memory.stencil = stencil;
  return next;
}
