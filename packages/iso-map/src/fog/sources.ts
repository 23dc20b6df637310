import { checkBoolean, checkNumber, refuseArgument, showArgument } from '@x/core/internal';
import { MAX_MAP_SIDE } from '../map/model';
import { createDisc, SMALL_RADIUS, stampAnyDisc, stampDisc, WINDOW_REACH } from './discs';
import type { SightSource } from './model';
import { castSight } from './occlusion/beams';
import type { Occluders } from './occlusion/occluders';
import { prepareViews, stampView } from './occlusion/views';
import { isWalledIn, WALLED_IN_RADIUS } from './occlusion/walled-in';
import type { FogScratch } from './scratch';
import { markRows, type Stencil, stampSpan } from './stencil';

/** Within this many tiles of the origin, squared distances are exact. */
const FARTHEST = 1e7;
/** From the farthest source, this takes in any map. */
const LARGEST_RADIUS = 4e7;

/** Stamps all that the sources see, each in the fastest way that fits it. */
export function stampSources(
  stencil: Stencil,
  sources: readonly SightSource[],
  occluders: Occluders | undefined,
  memory: FogScratch,
): void {
  const { width, height, stride } = stencil;
  // Within two maps of the origin, the slopes of any two rays to a map can be told apart.
  const farthest = occluders ? 2 * MAX_MAP_SIDE : FARTHEST;
  if (occluders) memory.views = prepareViews(memory.views, occluders, sources.length);
  const { discs } = memory;
  for (let i = 0; i < sources.length; i++) {
    const source = sources[i];
    if (!isSource(source, farthest)) refuseSource(`sources[${i}]`, source, farthest);
    const x = Math.round(source.x) | 0;
    const y = Math.round(source.y) | 0;
    const isOnMap = x >= 0 && y >= 0 && x < width && y < height;
    let { radius } = source;
    let views = occluders && !source.seesOver ? memory.views : undefined;
    if (views && isOnMap && isWalledIn(views.opaqueBytes, stride, x, y)) {
      radius = Math.min(radius, WALLED_IN_RADIUS);
      views = undefined;
    }
    if (!(isOnMap && radius < (views ? WINDOW_REACH + 1 : SMALL_RADIUS))) {
      stampAnySource(stencil, x, y, Math.min(radius, LARGEST_RADIUS), views && occluders);
      continue;
    }
    const square = (radius * radius) | 0;
    discs[square] ??= createDisc(square);
    const disc = discs[square];
    if (views) stampView(stencil, views, i, x, y, disc);
    else stampDisc(stencil, x, y, disc);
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
