import type { Tile } from '@x/iso-map';
import type { TextureSource } from 'pixi.js';
import { hasStraightAlpha } from '../gpu/source';
import { TEXTURE_SLOTS } from '../sprites/sprite-shader';
import type { Crowd } from './crowd';
import { alphaOf, type Fallen } from './fallen';
import { type Clip, type Frame, facingOf, type Sheet } from './look';
import { UNIT_WORDS } from './unit-shader';

/** The instances from `first` until the next run's, which one call can draw. */
interface Run {
  readonly first: number;
  readonly sources: TextureSource[];
}

export interface Instances {
  readonly floats: Float32Array;
  readonly runs: readonly Run[];
  readonly total: number;
}

interface Output {
  readonly floats: Float32Array;
  readonly words: Int32Array;
  readonly runs: Run[];
}

/** What a frame says of each unit, beside its pose. */
export interface Acting {
  readonly seconds: number;
  readonly fallen: readonly Fallen[];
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
  share > 0 ? Math.min(Math.max((share * 255) | 0, 16), 255) : 0;

/** From 0 to 64 frames, evenly spread over the ids, so that an army does not move as one. */
const leadOf = (id: number): number => (Math.imul(id, 0x9e3779b1) >>> 16) / 1024;

/** Lays a crowd out as `UNIT` says, in `old` if there is room. The fallen come first. */
export function writeInstances(
  crowd: Crowd,
  acting: Acting,
  bars: readonly LoneBar[],
  old: Float32Array,
): Instances {
  const { fallen, seconds } = acting;
  const total = fallen.length + crowd.order.length + bars.length;
  const floats = old.length >= total * UNIT_WORDS ? old : new Float32Array(2 * total * UNIT_WORDS);
  const out = { floats, words: new Int32Array(floats.buffer), runs: [{ first: 0, sources: [] }] };
  for (const [n, it] of fallen.entries()) {
    const { x, y, elevation, outfit, frames, since } = it;
    const played = Math.floor((seconds - since) * outfit.look.framesPerSecond);
    const at = n * UNIT_WORDS;
    floats.fill(0, at, at + UNIT_WORDS).set([x, y, elevation], at);
    floats.set([alphaOf(it, seconds), outfit.scale * crowd.enlargement], at + 14);
    out.words[at + 19] = outfit.color;
    out.words[at + 20] = writeFrame(out, n, frames[Math.min(played, frames.length - 1)]);
  }
  writeLiving(out, fallen.length, crowd, acting);
  for (const [n, bar] of bars.entries()) {
    const at = (total - bars.length + n) * UNIT_WORDS;
    floats.fill(0, at, at + UNIT_WORDS).set([bar.x, bar.y, bar.elevation], at);
    floats.set([bar.top, bar.reach], at + 17);
    out.words[at + 20] = toByte(bar.share) << 24;
  }
  return { floats, runs: out.runs, total };
}

function writeLiving(
  out: Output,
  first: number,
  { poses, order, outfits, heights, enlargement }: Crowd,
  { seconds, clipOf, rings, shareOf }: Acting,
): void {
  const { floats, words } = out;
  const { ids, slots, x, y, headingX, headingY } = poses;
  for (let n = 0; n < order.length; n++) {
    const i = order[n];
    const { look, color, scale, radius, altitude } = outfits[i];
    const frames = clipOf(i)[facingOf(headingX[i], headingY[i])];
    const played = (seconds * look.framesPerSecond + leadOf(ids[i])) & 0x3fffffff;
    const flags = writeFrame(out, first + n, frames[played % frames.length]);
    const ring = rings[slots[i]];
    const share = shareOf ? shareOf(slots[i]) : 1;
    const at = (first + n) * UNIT_WORDS;
    floats[at] = x[i];
    floats[at + 1] = y[i];
    floats[at + 2] = heights[i];
    floats[at + 3] = altitude;
    floats[at + 14] = 1;
    floats[at + 15] = scale * enlargement;
    floats[at + 16] = radius * enlargement;
    floats[at + 17] = look.height * scale * enlargement;
    floats[at + 18] = shareOf && (share < 1 || ring) ? radius * enlargement : 0;
    words[at + 19] = color;
    words[at + 20] = flags | (ring << 16) | (toByte(share) << 24);
  }
}

/** Gives the instance its picture, and returns the flags that tell the shader where that is. */
function writeFrame({ floats, runs }: Output, n: number, { sheet, numbers }: Frame): number {
  if (sheet.run !== runs[runs.length - 1]) giveSlot(sheet, runs, n);
  for (let k = 0, at = n * UNIT_WORDS + 4; k < 10; k++) floats[at + k] = numbers[k];
  return sheet.flags;
}

function giveSlot(sheet: Sheet, runs: Run[], n: number): void {
  if (runs[runs.length - 1].sources.length === TEXTURE_SLOTS) runs.push({ first: n, sources: [] });
  const run = runs[runs.length - 1];
  sheet.flags =
    (run.sources.push(sheet.source) - 1) | (hasStraightAlpha(sheet.source) ? 0xff00 : 0);
  sheet.run = run;
}
