import { type CollectOptions, goldOf, withoutChests } from '../../chests/collect';
import type { Chest, IsoMap } from '../../map/model';
import { tileCost } from '../../paths/internal';
import { Length } from '../geometry';
import { unitScratch } from '../scratch';
import { type Mover, moverOf, type Step } from '../step';

/** A map's chests by tile, for a question that every unit asks in every step. */
export interface ChestIndex {
  readonly chests: readonly Chest[];
  readonly byTile: ReadonlyMap<number, Chest>;
  /** A one-hash Bloom filter, which answers for most tiles without the `Map`. */
  readonly filter: Uint8Array;
}

enum Key {
  /** Above any map's width, and odd, so that rows spread over the filter. */
  RowStride = 4999,
  FilterMask = 0x3fff,
}

function keyOfTile(x: number, y: number): number {
  return y * Key.RowStride + x;
}

export function indexChests({ chests }: IsoMap): ChestIndex {
  const memory = unitScratch();
  if (memory.chestIndex?.chests === chests) return memory.chestIndex;
  const byTile = new Map<number, Chest>();
  const filter = new Uint8Array(Key.FilterMask + 1);
  for (const chest of chests) {
    const key = keyOfTile(chest.x, chest.y);
    byTile.set(key, chest);
    filter[key & Key.FilterMask] = 1;
  }
  memory.chestIndex = { chests, byTile, filter };
  return memory.chestIndex;
}

/** Notes the chests under a unit at this place, unless another got to them sooner. */
export function claimChests(
  step: Step,
  slot: number,
  mover: Mover,
  column: number,
  row: number,
): void {
  const { filter } = step.chests;
  const last = 2 * mover.middle;
  for (let y = row; y <= row + last; y++) {
    for (let x = column; x <= column + last; x++) {
      const key = keyOfTile(x, y);
      if (filter[key & Key.FilterMask] && mover.collecting) claim(step, slot, key);
    }
  }
}

function claim({ chests, claims, now }: Step, slot: number, key: number): void {
  const chest = chests.byTile.get(key);
  if (!chest) return;
  const rival = claims.get(chest);
  const lead = rival ? rival.time - now : Infinity;
  const isFirst = Math.abs(lead) < Length.Hair ? slot < (rival?.slot ?? 0) : lead > 0;
  if (isFirst) claims.set(chest, { slot, time: now });
}

/** Does all that follows when a unit steps from one open place onto the next. */
export function enterTile(
  step: Step,
  slot: number,
  fromX: number,
  fromY: number,
  x: number,
  y: number,
): void {
  const mover = moverOf(step, slot);
  step.costs[slot] = tileCost(mover.pathfinder, x, y);
  claimChests(step, slot, mover, x, y);
  if (!mover.flies && isInGate(step.map, mover, x, y) && !isInGate(step.map, mover, fromX, fromY)) {
    step.doorsteps[slot] = fromY * step.map.width + fromX;
  }
}

/** The only blocked tiles in an open place are a gate's. */
function isInGate(
  { width, blocked }: IsoMap,
  { middle }: Mover,
  column: number,
  row: number,
): boolean {
  for (let y = row; y <= row + 2 * middle; y++) {
    for (let x = column; x <= column + 2 * middle; x++) if (blocked[y * width + x]) return true;
  }
  return false;
}

/** Gives each chest to whoever got to it first, and returns the map without those. */
export function awardChests(step: Step): IsoMap {
  const { claims, map } = step;
  // They go first, since a unit picks up a chest before anything else that it does there.
  const awards = Array.from(claims, ([chest, { slot, time }]) => {
    const gold = goldOf(chest, moverOf(step, slot).collecting as Required<CollectOptions>);
    return { event: { type: 'chest', unit: step.ids[slot], gold, chest } as const, time };
  });
  step.events = [...awards, ...step.events];
  return withoutChests(map, new Set(claims.keys()));
}
