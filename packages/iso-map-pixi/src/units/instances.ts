import type { Tile } from '@x/iso-map';
import type { TextureSource } from 'pixi.js';
import { hasStraightAlpha } from '../gpu/source';
import { TEXTURE_SLOTS } from '../sprites/sprite-shader';
import type { Crowd } from './crowd';
import { type Clip, facingOf } from './look';
import { UNIT_WORDS } from './unit-shader';

/** The instances from `first` to below `end`, which one call can draw. */
interface Run {
  readonly first: number;
  end: number;
  readonly sources: TextureSource[];
}

export interface Instances {
  readonly floats: Float32Array;
  readonly runs: readonly Run[];
}

/** What a frame says of each unit, beside its pose. */
export interface Acting {
  readonly seconds: number;
  /** By place in the poses. */
  readonly clipOf: (i: number) => Clip;
  /** By slot: how strong its ring is, from 0 to 255. */
  readonly rings: Uint8Array;
  /** By slot: how full its bar is. It shows if that is below 1, or with a ring. */
  readonly shareOf: ((slot: number) => number) | null;
}

/** A bar with no unit under it. Its sizes are in half tile widths. */
export interface LoneBar extends Tile {
  readonly elevation: number;
  readonly top: number;
  readonly reach: number;
  readonly share: number;
}

/** It keeps a sliver for whatever is not quite empty. */
const toByte = (share: number): number =>
  share > 0 ? Math.min(Math.max(share * 255, 16), 255) : 0;

/** Lays a crowd out as `UNIT_ATTRIBUTES` says, in `old` if there is room. */
export function writeInstances(
  { poses, order, outfits, heights, enlargement }: Crowd,
  { seconds, clipOf, rings, shareOf }: Acting,
  bars: readonly LoneBar[],
  old: Float32Array,
): Instances {
  const total = order.length + bars.length;
  const floats = old.length >= total * UNIT_WORDS ? old : new Float32Array(2 * total * UNIT_WORDS);
  const words = new Uint32Array(floats.buffer);
  const { ids, slots, x, y, headingX, headingY } = poses;
  let run: Run = { first: 0, end: total, sources: [] };
  const runs = [run];
  let [source, sourceFlags]: [TextureSource | null, number] = [null, 0];
  for (let n = 0; n < order.length; n++) {
    const i = order[n];
    const { look, color, scale, radius, altitude } = outfits[i];
    const frames = clipOf(i)[facingOf(headingX[i], headingY[i])];
    // Each is at a frame of its own, so that an army does not move as one.
    const frame =
      frames[Math.floor(seconds * look.framesPerSecond + 0.618 * 5 * ids[i]) % frames.length];
    if (frame.source !== source) {
      ({ source } = frame);
      if (!run.sources.includes(source) && run.sources.length === TEXTURE_SLOTS) {
        run.end = n;
        run = { first: n, end: total, sources: [] };
        runs.push(run);
      }
      if (!run.sources.includes(source)) run.sources.push(source);
      sourceFlags = run.sources.indexOf(source) | (hasStraightAlpha(source) ? 0xff00 : 0);
    }
    const ring = rings[slots[i]];
    const share = shareOf ? shareOf(slots[i]) : 1;
    const at = n * UNIT_WORDS;
    floats[at] = x[i];
    floats[at + 1] = y[i];
    floats[at + 2] = heights[i];
    floats[at + 3] = altitude;
    for (let k = 0; k < 10; k++) floats[at + 4 + k] = frame.numbers[k];
    floats[at + 14] = scale * enlargement;
    floats[at + 15] = radius * enlargement;
    floats[at + 16] = look.height * scale * enlargement;
    floats[at + 17] = shareOf && (share < 1 || ring) ? radius * enlargement : 0;
    words[at + 18] = color | (look.hasSideColor ? 0xff000000 : 0);
    words[at + 19] = sourceFlags | (ring << 16) | (toByte(share) << 24);
  }
  for (const [n, bar] of bars.entries()) {
    const at = (order.length + n) * UNIT_WORDS;
    floats.fill(0, at, at + UNIT_WORDS).set([bar.x, bar.y, bar.elevation], at);
    floats.set([bar.top, bar.reach], at + 16);
    words[at + 19] = toByte(bar.share) << 24;
  }
  return { floats, runs: total ? runs : [] };
}
