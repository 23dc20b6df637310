import type { SightSource } from '@x/iso-map';
import { seededBelow } from '../game-assets';
import { SIDE } from './grounds';

const TICKS = 32;

export interface Armies {
  readonly sides: number;
  /** How many troops each side has, and how many stand in each. */
  readonly troops: number;
  readonly members: number;
  readonly tilesATick: number;
}

/** Each side's sources in turn, tick after tick: square troops on the march, about two to a tile. */
export function armyFrames({ sides, troops, members, tilesATick }: Armies): SightSource[][] {
  const below = seededBelow(1);
  const across = Math.ceil(Math.sqrt(members / 2));
  const muster = (): SightSource[] => {
    const [left, top] = [below(SIDE - across - TICKS), below(SIDE - across)];
    return Array.from({ length: members }, (_, i) => ({
      x: left + below(100 * across) / 100,
      y: top + below(across),
      radius: i % 10 < 3 ? 9 : 8,
    }));
  };
  const armies = Array.from({ length: sides }, () => Array.from({ length: troops }, muster).flat());
  return Array.from({ length: TICKS }, (_, tick) =>
    armies.map((army) => army.map((it) => ({ ...it, x: Math.floor(it.x + tick * tilesATick) }))),
  ).flat();
}
