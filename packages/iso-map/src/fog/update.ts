import { readOptions, refuseArgument } from '@x/core/internal';
import { checkSameSize, expectFog, expectFogOfSize } from './arguments';
import { liftStencil } from './lift';
import type { Fog, SightSource } from './model';
import { expectOccluders, type Occluders } from './occlusion/occluders';
import { fogScratch } from './scratch';
import { stampSources } from './sources';
import { createStencil } from './stencil';

export interface UpdateFogOptions {
  /**
   * What stops sight.
   * @defaultValue Nothing does.
   */
  readonly occluders?: Occluders;
  /**
   * A fog of the same size that you have done with. It is checked but never written, since any
   * other fog may share its memory, so it saves no time.
   * @defaultValue None.
   */
  readonly out?: Fog;
}

const NO_OPTIONS = { occluders: undefined, out: undefined };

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
  const { occluders, out } = readOptions(options, NO_OPTIONS);
  if (out !== undefined) expectFogOfSize(fog, out, 'out');
  if (occluders !== undefined) {
    expectOccluders(occluders);
    checkSameSize(fog, occluders, 'occluders');
  }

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
