import { lowestBit } from '../map/bits';
import { halfWidth } from '../map/shapes';
import {
  type Disc,
  discOf,
  SMALL_RADIUS,
  stampAnyDisc,
  stampDisc,
  stampDiscs,
  WINDOW_REACH,
} from './discs';
import { castSight } from './occlusion/beams';
import type { Occluders } from './occlusion/occluders';
import { prepareViews, stampView, type Views } from './occlusion/views';
import { isBlocked, joinRank, leftOf, prepareRanks, type Ranks, squareOf, yOf } from './ranks';
import type { FogScratch } from './scratch';
import type { SightSources } from './sources';
import { isStamped, markRect, type Stencil, stampSpan } from './stencil';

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
  const ranks = prepareRanks(memory.ranks, sources.count);
  memory.ranks = ranks;
  for (let i = 0; i < sources.count; i++) {
    const x = Math.floor(sources.x[i] + 0.5) | 0;
    const y = Math.floor(sources.y[i] + 0.5) | 0;
    const radius = sources.radii[i];
    const blocked = occluders && !sources.seesOver[i] ? 1 : 0;
    if (x >= 0 && y >= 0 && x < width && y < height && radius < SMALL_RADIUS) {
      const square = (radius * radius) | 0;
      // A source on a tile that no other sees is in no crowd, so a rank would only cost time.
      if (blocked || isStamped(stencil, x, y)) joinRank(ranks, x, y, square, blocked);
      else stampDisc(stencil, x, y, discOf(memory.discs, square));
    } else {
      const limited = Math.min(radius, LARGEST_RADIUS);
      const square = Math.floor(limited * limited);
      stampAnySource(stencil, x, y, square, blocked ? occluders : undefined);
    }
  }
  if (occluders) memory.views = prepareViews(memory.views, occluders, sources.count);
  stampRanks(stencil, ranks, memory);
}

function stampRanks(stencil: Stencil, ranks: Ranks, { discs, views }: FogScratch): void {
  const { keys, centers, count } = ranks;
  for (let i = 0; i < count; i++) {
    const key = keys[i];
    const disc = discOf(discs, squareOf(key));
    let inTheOpen = centers[i];
    if (views && isBlocked(key)) {
      inTheOpen = stampNearWalls(stencil, views, leftOf(key), yOf(key), inTheOpen, disc);
    }
    if (inTheOpen) stampDiscs(stencil, leftOf(key), yOf(key), inTheOpen, disc);
  }
}

/** Stamps what is seen from each center that may have a wall in sight, and returns the others. */
function stampNearWalls(
  stencil: Stencil,
  views: Views,
  left: number,
  y: number,
  centers: number,
  disc: Disc,
): number {
  let inTheOpen = 0;
  for (let rest = centers; rest; rest &= rest - 1) {
    const x = left + lowestBit(rest);
    if (disc.reach > WINDOW_REACH) stampAnySource(stencil, x, y, disc.square, views.occluders);
    else if (!stampView(stencil, views, x, y, disc)) inTheOpen |= rest & -rest;
  }
  return inTheOpen;
}

/** For a source anywhere, with a radius of any size. */
function stampAnySource(
  stencil: Stencil,
  x: number,
  y: number,
  square: number,
  occluders: Occluders | undefined,
): void {
  const reach = halfWidth(square, 0) | 0;
  markRect(stencil, x - reach, y - reach, x + reach, y + reach);
  if (!occluders) stampAnyDisc(stencil, x, y, square);
  else castSight(occluders, { x, y }, square, (row, from, to) => stampSpan(stencil, row, from, to));
}
