import { setEntry } from '../hqr/edit';
import { countSlots, entryOf, type Hqr, type HqrEntry } from '../hqr/model';
import { packRecord } from '../lzss/pack-record';
import { RESS_SLOTS } from '../ress';
import { encodeShapes } from '../shapes/encode';
import type { Shape } from '../shapes/model';
import { checksumOf, slotChecksum, survey } from './checksums';
import { clash, compareBase, namesOf, unlike } from './compare';
import { shapeLabel } from './describe';
import type { EntryChange, Mod, ShapeChange } from './model';
import { applyPatch, checkModBytes } from './patch';
import { checkMod } from './schema';
import { changedShape } from './shapes';

export interface AppliedMod {
  /** The archive that was passed, if it held all of the mod already. */
  readonly hqr: Hqr;
  /**
   * Where the archive is not the mod's base, in slots that the mod leaves alone, such as `slot 5`
   * or `slots 10 to 19`. Another mod may have changed them, or it is another release of the game.
   */
  readonly differences: readonly string[];
}

/**
 * The archive with all of a mod's changes, or a `FormatError`: `clash` names the shapes and slots
 * that are neither as the mod found them nor as it leaves them, and `wrong-base` is for an archive
 * that has little in common with the mod's.
 *
 * @example
 * ```ts
 * import { encodeHqr } from '@x/lba-shapes/hqr';
 * import { applyMod, decodeMod } from '@x/lba-shapes/mod';
 *
 * const modded = encodeHqr(applyMod(hqr, decodeMod(bytes)).hqr);
 * ```
 */
export function applyMod(hqr: Hqr, mod: Mod): AppliedMod {
  countSlots(hqr);
  checkMod(mod);
  const archive = survey(hqr);
  const differences = compareBase(archive, mod);
  const due = unlike(archive, mod, 'after');
  const clashes = namesOf(unlike(archive, due, 'before'));
  if (clashes.length > 0) throw clash(clashes);
  const patched = withEntries(hqr, mod, due.entries);
  return { hqr: withShapes(patched, archive.shapes ?? [], due.shapes), differences };
}

function withEntries(hqr: Hqr, mod: Mod, changes: readonly EntryChange[]): Hqr {
  const { length } = hqr.entries;
  // Slots that another mod has added stay.
  const slots = length === mod.base.slots ? mod.slots : Math.max(length, mod.slots);
  if (changes.length === 0 && slots === length) return hqr;
  const changed = new Set(changes.map(({ slot }) => slot));
  const lost = hqr.entries.findIndex((entry, slot) => entry && slot >= slots && !changed.has(slot));
  if (lost >= 0) throw clash([`slot ${lost}`]);
  const entries = Array.from(
    { length: slots },
    (_, slot): HqrEntry | null => hqr.entries[slot] ?? null,
  );
  let bytes = 0;
  for (const { slot, after, records, sameAs } of changes.filter((it) => it.slot < slots)) {
    const checksums: number[] = [];
    const packed = records.map((patch) => {
      const data = applyPatch(hqr, patch);
      if (!data) throw clash([`slot ${patch.source?.slot}`]);
      bytes += data.length;
      checkModBytes(bytes);
      checksums.push(checksumOf(data));
      return packRecord(data, patch.method);
    });
    if (sameAs === undefined && slotChecksum(checksums) !== after) {
      throw clash(records.map(({ source }) => `slot ${source?.slot ?? slot}`));
    }
    entries[slot] =
      sameAs === undefined ? (packed.length > 0 ? entryOf(packed) : null) : entries[sameAs];
  }
  return { entries };
}

function withShapes(hqr: Hqr, old: readonly Shape[], changes: readonly ShapeChange[]): Hqr {
  if (changes.length === 0) return hqr;
  const shapes = [...old];
  for (const change of changes) {
    const { index, shape } = change;
    if (index > shapes.length) throw clash([shapeLabel(shapes.length)]);
    const made = changedShape(change, old);
    if (!made) throw clash([shapeLabel('outlineOf' in shape ? shape.outlineOf : index)]);
    shapes[index] = made;
  }
  return setEntry(hqr, RESS_SLOTS.shapes, encodeShapes(shapes));
}
