import { scratch } from '@x/core/internal';
import type { Loan } from './borrow';
import type { Disc } from './discs';
import type { Views } from './occlusion/views';
import type { Ranks } from './ranks';
import type { SightSources } from './sources';
import type { Stencil } from './stencil';

/** All that the fog keeps between calls. Each part is made on first use. */
export interface FogScratch {
  /** A blank one. It is absent while in use, so that an update that fails leaves no trace. */
  stencil?: Stencil;
  /** By squared radius. */
  readonly discs: (Disc | undefined)[];
  /** Room for the sources of `updateFog`. */
  sources?: SightSources;
  ranks?: Ranks;
  views?: Views;
  borrowed?: Loan;
  /** The texture bytes for the levels that were last used. */
  quads?: { readonly levels: string; readonly bytes: Int32Array };
}

const createFogScratch = (): FogScratch => ({ discs: [] });

export function fogScratch(): FogScratch {
  return scratch(createFogScratch);
}
