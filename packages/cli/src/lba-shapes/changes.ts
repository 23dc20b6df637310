import type { Hqr, HqrEntry } from '@x/lba-shapes/hqr';
import { firstSlots } from './sharing';

export interface SlotChange {
  readonly slot: number;
  readonly change: 'added' | 'changed' | 'made blank' | 'removed';
  /** The earlier slot whose entry it shares. */
  readonly sameAs?: number;
  /** The slots that shared its old entry, and still have that. */
  readonly keptBy?: readonly number[];
}

/** The slots that do not hold the original's own entry. */
export function findChanges(original: Hqr, entries: readonly (HqrEntry | null)[]): SlotChange[] {
  const [before, now] = [firstSlots(original), firstSlots({ entries })];
  const changes: SlotChange[] = [];
  const keepers = new Map<number, number[]>();
  for (const [slot, old] of original.entries.entries()) {
    if (!old || old !== entries[slot]) continue;
    const slots = keepers.get(before[slot]) ?? [];
    keepers.set(before[slot], slots);
    slots.push(slot);
  }
  for (let slot = 0; slot < Math.max(before.length, now.length); slot++) {
    const [old, entry] = [original.entries[slot], entries[slot]];
    if (old === entry) continue;
    const filled = old ? 'changed' : 'added';
    changes.push({
      slot,
      change: entry ? filled : slot < now.length ? 'made blank' : 'removed',
      sameAs: entry && now[slot] < slot ? now[slot] : undefined,
      keptBy: keepers.get(before[slot]),
    });
  }
  return changes;
}

export function describeChange({ slot, change, sameAs, keptBy }: SlotChange): string {
  const shared = sameAs === undefined ? '' : `, as it shares slot ${sameAs}`;
  const kept = keptBy ? `. The slots that shared it keep the old entry: ${keptBy.join(', ')}` : '';
  return `Slot ${slot}: ${change}${shared}${kept}`;
}
