import { createDisc, SMALL_RADIUS, stampAnyDisc, stampDisc, WINDOW_REACH } from './discs';
import { castSight } from './occlusion/beams';
import type { Occluders } from './occlusion/occluders';
import { prepareViews, stampView } from './occlusion/views';
import type { FogScratch } from './scratch';
import type { SightSources } from './sources';
import { markRows, type Stencil, stampSpan } from './stencil';

/** From the farthest source, this takes in any map. */
const LARGEST_RADIUS = 4e7;

/** Stamps all that the sources see, each in the fastest way that fits it. */
export function stampSources(
  stencil: Stencil,
  sources: SightSources,
  occluders: Occluders | undefined,
  memory: FogScratch,
): void {
  const { width, height } = stencil;
  if (occluders) memory.views = prepareViews(memory.views, occluders, sources.count);
  const { discs } = memory;
  for (let i = 0; i < sources.count; i++) {
    const x = Math.round(sources.x[i]) | 0;
    const y = Math.round(sources.y[i]) | 0;
    const radius = sources.radii[i];
    const isOnMap = x >= 0 && y >= 0 && x < width && y < height;
    const views = occluders && !sources.seesOver[i] ? memory.views : undefined;
    if (!(isOnMap && radius < (views ? WINDOW_REACH + 1 : SMALL_RADIUS))) {
      stampAnySource(stencil, x, y, Math.min(radius, LARGEST_RADIUS), views && occluders);
      continue;
    }
    const square = (radius * radius) | 0;
    discs[square] ??= createDisc(square);
    if (views) stampView(stencil, views, x, y, discs[square]);
    else stampDisc(stencil, x, y, discs[square]);
  }
}

function stampAnySource(
  stencil: Stencil,
  x: number,
  y: number,
  radius: number,
  occluders?: Occluders,
): void {
  const square = Math.floor(radius * radius);
  const reach = Math.ceil(radius) | 0;
  markRows(stencil, x, reach, y - reach, y + reach);
  if (!occluders) stampAnyDisc(stencil, x, y, square);
  else castSight(occluders, { x, y }, square, (row, from, to) => stampSpan(stencil, row, from, to));
}
