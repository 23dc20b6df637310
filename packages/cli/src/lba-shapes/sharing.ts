import type { Hqr, HqrEntry } from '@x/lba-shapes/hqr';

/** For each slot, the first slot that has the same entry. */
export function firstSlots({ entries }: Hqr): number[] {
  const firsts = new Map<HqrEntry | null, number>();
  return entries.map((entry, slot) => {
    const first = firsts.get(entry) ?? slot;
    firsts.set(entry, first);
    return first;
  });
}
