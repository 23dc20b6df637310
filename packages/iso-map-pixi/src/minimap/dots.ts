import type { Image } from '@x/iso-map';
import { unitPoses } from '@x/iso-map';
import { castlesOf, DEFAULT_SIDE, findSlot, middleOf, STRONGHOLD_SIDE } from '@x/iso-map/internal';
import { Color, type Matrix } from 'pixi.js';
import type { SideColors } from '../art/sides';
import type { Knowledge } from '../game/knowledge';

/** The sides of the squares, in pixels. */
const SIZES = { building: 2, unit: 3, landmark: 5 };
const OPAQUE = 0xff << 24;
const WHITE = 0xffffff;

interface Dotted extends Knowledge {
  readonly side: string | null;
  readonly selected: readonly number[];
}

/** Paints upright squares in their sides' colours, for all that a side knows of. Selected units are white. */
export function paintDots(
  { width, height, data }: Image,
  { a, b, c, d, tx, ty }: Matrix,
  { game, map, castles, side, selected }: Dotted,
  colorOf: SideColors,
): void {
  const pixels = new Int32Array(data.buffer).fill(0);
  const inks = new Map<string, number>();
  function inkOf(owner: string): number {
    const ink = inks.get(owner) ?? new Color(colorOf(owner)).toLittleEndianNumber();
    inks.set(owner, ink);
    return ink;
  }
  const columnOf = (x: number, y: number): number => (a * (x + 0.5) + c * (y + 0.5) + tx) | 0;
  const rowOf = (x: number, y: number): number => (b * (x + 0.5) + d * (y + 0.5) + ty) | 0;
  const isTaken = (x: number, y: number): boolean =>
    pixels[rowOf(x, y) * width + columnOf(x, y)] !== 0;
  function dot(x: number, y: number, size: number, ink: number): void {
    const left = columnOf(x, y) - (size >> 1);
    const top = rowOf(x, y) - (size >> 1);
    const right = Math.min(left + size, width);
    const bottom = Math.min(top + size, height);
    for (let row = Math.max(top, 0); row < bottom; row++) {
      for (let column = Math.max(left, 0); column < right; column++)
        pixels[row * width + column] = OPAQUE | ink;
    }
  }

  for (const building of map.buildings) {
    const { x, y } = middleOf(building);
    dot(x, y, SIZES.building, inkOf(building.side ?? DEFAULT_SIDE));
  }
  const owned = castlesOf(map).map((it, i) => ({ ...it, side: castles[i] }));
  for (const { x, y, side: owner = STRONGHOLD_SIDE } of [...map.strongholds, ...owned]) {
    dot(x, y, SIZES.landmark + 2, WHITE);
    dot(x, y, SIZES.landmark, inkOf(owner));
  }
  const { ids, slots, x, y } = unitPoses(game, { seenBy: side ?? undefined });
  const { profiles, profileIds } = game.units;
  const byProfile = profiles.map((it) => inkOf(it.side));
  // A dark rim first, so that a blue unit shows on water. Within a crowd, it would not show.
  for (let i = 0; i < ids.length; i++) if (!isTaken(x[i], y[i])) dot(x[i], y[i], SIZES.unit + 2, 0);
  for (let i = 0; i < ids.length; i++) dot(x[i], y[i], SIZES.unit, byProfile[profileIds[slots[i]]]);
  for (const id of selected) {
    const i = findSlot({ ids }, id);
    if (i >= 0) dot(x[i], y[i], SIZES.unit, WHITE);
  }
}
