import { refuseArgument } from '@x/core';
import type { Fog } from './model';

/** Throws a `TypeError` if the argument is something else, such as the map. */
export function expectFog(fog: Fog, name = 'fog'): void {
  if (!fog?.explored) refuseArgument(name, 'a fog', fog);
}
