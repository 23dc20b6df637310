import { scratch } from '@x/core/internal';
import type { PortalLabels } from './hierarchy/portal-frontier';
import type { PatchedLinks } from './pathfinder/patches';
import type { TileLabels } from './search/labels';
import { BucketQueue } from './search/queue';
import type { Zones } from './zones/model';

/** All the working memory of paths. Each part is allocated when it is first needed. */
interface PathScratch {
  readonly queue: BucketQueue;
  tileLabels: TileLabels | undefined;
  /** By the number of directions, plus 1 for a backward search. */
  readonly successorTables: (Uint8Array | undefined)[];
  portalLabels: PortalLabels | undefined;
  /** By the links that they are a copy of. */
  readonly patchedLinks: WeakMap<Uint16Array, PatchedLinks>;
  /** By zone, the zones that it leads to. */
  readonly zoneFloods: WeakMap<Zones, Map<number, Uint8Array>>;
}

const createPathScratch = (): PathScratch => ({
  queue: new BucketQueue(),
  tileLabels: undefined,
  successorTables: [],
  portalLabels: undefined,
  patchedLinks: new WeakMap(),
  zoneFloods: new WeakMap(),
});

export const pathScratch = (): PathScratch => scratch(createPathScratch);
