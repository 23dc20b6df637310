import type { Tile } from '@x/iso-map';
import type { Crowd } from './crowd';
import { type Clip, facingOf } from './look';
import type { Outfit } from './wardrobe';

/** A unit that has left the game, and is playing its `dying`. */
export interface Fallen extends Tile {
  readonly elevation: number;
  readonly outfit: Outfit;
  readonly frames: Clip[number];
  /** By the game's clock. */
  readonly since: number;
}

/** What one frame showed. */
export interface Roll {
  readonly crowd: Crowd;
  /** Of all the game's units, ascending. */
  readonly ids: Int32Array;
  readonly side: string | undefined;
  readonly seconds: number;
  readonly shareOf: ((slot: number) => number) | null;
}

/** In seconds: how long the fallen lie, and how much of that they take to fade. */
const [LYING, FADING] = [5, 2];
/** A clock that moves further than this, or backwards, is another game's. */
const LONGEST_STEP = 2;

/** It is never quite 1, by which the shader knows the fallen. */
export const alphaOf = ({ since }: Fallen, seconds: number): number =>
  Math.min((since + LYING - seconds) / FADING, 0.99);

/** Returns a keeper of the fallen: those that were hurt and in view in one frame, and gone in the next. */
export function createRollCall(): (now: Roll) => readonly Fallen[] {
  let last: Roll | undefined;
  let fallen: Fallen[] = [];
  return (now) => {
    const before = last;
    last = now;
    const passed = now.seconds - (before?.seconds ?? -Infinity);
    const isSameGame = before?.side === now.side && passed >= 0 && passed <= LONGEST_STEP;
    fallen = isSameGame ? fallen.filter((it) => alphaOf(it, now.seconds) > 0) : [];
    if (isSameGame && before && before.ids !== now.ids) fallen.push(...findFallen(before, now));
    return fallen;
  };
}

function findFallen({ crowd, shareOf }: Roll, { ids, seconds }: Roll): Fallen[] {
  const { poses, outfits, heights } = crowd;
  const found: Fallen[] = [];
  for (let i = 0, slot = 0; shareOf && i < poses.ids.length; i++) {
    while (slot < ids.length && ids[slot] < poses.ids[i]) slot++;
    if (ids[slot] === poses.ids[i] || !(shareOf(poses.slots[i]) < 1)) continue;
    const outfit = outfits[i];
    const frames =
      outfit?.look.clips.get('dying')?.[facingOf(poses.headingX[i], poses.headingY[i])];
    if (frames)
      found.push({
        x: poses.x[i],
        y: poses.y[i],
        elevation: heights[i],
        outfit,
        frames,
        since: seconds,
      });
  }
  return found;
}
