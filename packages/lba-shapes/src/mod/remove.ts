import { FormatError } from '@x/core';
import { setEntry } from '../hqr/edit';
import { countSlots, type Hqr, type HqrEntry } from '../hqr/model';
import { RESS_SLOTS } from '../ress';
import { encodeShapes } from '../shapes/encode';
import type { Shape } from '../shapes/model';
import { type Survey, slotChecksum, survey } from './checksums';
import { clash, compareBase, namesOf, unlike } from './compare';
import { listNames, shapeLabel } from './describe';
import type { EntryChange, Mod, ShapeChange } from './model';
import { checkMod } from './schema';

/**
 * The archive with a mod taken off and every other change left in place, or `hqr` itself if it has
 * none of the mod. What the mod replaced comes from `original`, the archive as it was before.
 * Throws a `clash` if something has since changed the same shapes or slots.
 *
 * @example
 * ```ts
 * import { applyMod, decodeMod, removeMod } from '@x/lba-shapes/mod';
 *
 * const mod = decodeMod(bytes);
 * const restored = removeMod(applyMod(hqr, mod).hqr, mod, hqr);
 * ```
 */
export function removeMod(hqr: Hqr, mod: Mod, original: Hqr): Hqr {
  countSlots(hqr);
  countSlots(original, 'original');
  checkMod(mod);
  const [archive, base] = [survey(hqr), survey(original)];
  compareBase(archive, mod);
  compareBase(base, mod);
  const modded = namesOf(unlike(base, mod, 'before'));
  if (modded.length > 0) {
    const problem = `Expected an original as it was before the mod, found one that differs in ${listNames(modded)}`;
    throw new FormatError('wrong-base', problem);
  }
  const due = unlike(archive, mod, 'before');
  const clashes = namesOf(unlike(archive, due, 'after'));
  if (clashes.length > 0) throw clash(clashes, 'remove');

  const entries = restoredEntries(hqr, original, mod, due.entries);
  if (due.shapes.length > 0) {
    const file = encodeShapes(restoredShapes(archive, base, due.shapes));
    return withOriginalRecords(setEntry({ entries }, RESS_SLOTS.shapes, file), base);
  }
  const isSame = due.entries.length === 0 && entries.length === hqr.entries.length;
  return isSame ? hqr : withOriginalRecords({ entries }, base);
}

function restoredEntries(
  hqr: Hqr,
  original: Hqr,
  mod: Mod,
  changes: readonly EntryChange[],
): (HqrEntry | null)[] {
  const entries = [...hqr.entries];
  for (const { slot } of changes) entries[slot] = original.entries[slot];
  // Slots that another mod has added keep their numbers.
  const { length } = (mod.slots === mod.base.slots ? hqr : original).entries;
  const slots = Math.max(length, entries.findLastIndex(Boolean) + 1);
  return Array.from({ length: slots }, (_, slot) => entries[slot] ?? null);
}

function restoredShapes(archive: Survey, base: Survey, changes: readonly ShapeChange[]): Shape[] {
  const shapes = [...(archive.shapes ?? [])];
  for (const { index } of changes.toReversed()) {
    const old = base.shapes?.[index];
    if (old) shapes[index] = old;
    // The game finds shapes by number, so an added one can go only if it is the last.
    else if (index === shapes.length - 1) shapes.pop();
    else throw clash([`the place after ${shapeLabel(index)}`], 'remove');
  }
  return shapes;
}

/** Takes the original's packing and sharing too, so that the last removal gives it to the byte. */
function withOriginalRecords(hqr: Hqr, base: Survey): Hqr {
  const originals = base.hqr.entries;
  const entries = survey(hqr).records.map((records, slot) => {
    const isOriginal = slotChecksum(records) === slotChecksum(base.records[slot]);
    return (isOriginal && originals[slot]) || hqr.entries[slot];
  });
  const isSame =
    entries.length === originals.length && entries.every((it, slot) => it === originals[slot]);
  return isSame ? base.hqr : { entries };
}
