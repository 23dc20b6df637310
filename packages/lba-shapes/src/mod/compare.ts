import { FormatError } from '@x/core';
import { baseRanges, rangeChecksum, type Survey, shapeChecksum, slotChecksum } from './checksums';
import { listNames, shapeLabel } from './describe';
import type { Mod } from './model';

/** Some of a mod's changes. */
export type Changes = Pick<Mod, 'entries' | 'shapes'>;

/** The changes whose shape or slot in the archive is not as it is `before` or `after` the mod. */
export function unlike(archive: Survey, changes: Changes, state: 'before' | 'after'): Changes {
  return {
    entries: changes.entries.filter((it) => slotChecksum(archive.records[it.slot]) !== it[state]),
    shapes: changes.shapes.filter(({ index, before, shape }) => {
      const expected = state === 'before' ? before : shapeChecksum(shape);
      return shapeChecksum(archive.shapes?.[index]) !== expected;
    }),
  };
}

export function namesOf({ entries, shapes }: Changes): string[] {
  return [
    ...shapes.map(({ index }) => shapeLabel(index)),
    ...entries.map(({ slot }) => `slot ${slot}`),
  ];
}

/** The ranges that differ. Throws if they are most of those that tell anything. */
export function compareBase(archive: Survey, mod: Mod): string[] {
  const { slots, checksums } = mod.base;
  const changed = new Set(mod.entries.map(({ slot }) => slot));
  const differences: string[] = [];
  let matches = mod.entries.filter(({ slot, before, after }) => {
    const now = slotChecksum(archive.records[slot]);
    return now !== null && (now === before || now === after);
  }).length;
  for (const [index, range] of baseRanges(slots).entries()) {
    const [first, last] = [range[0], range.at(-1)];
    if (rangeChecksum(archive, range, changed) !== checksums[index]) {
      differences.push(first === last ? `slot ${first}` : `slots ${first} to ${last}`);
    } else if (range.some((slot) => !changed.has(slot) && archive.hqr.entries[slot])) matches++;
  }
  const found = archive.hqr.entries.length;
  if (differences.length > matches || (mod.shapes.length > 0 && !archive.shapes)) {
    const problem = `Expected the archive of ${slots} slots that the mod was made from, found a different one of ${found}`;
    const where =
      differences.length > 0 ? `: it differs in ${listNames(differences)}` : ' with no shapes';
    throw new FormatError('wrong-base', problem + where);
  }
  if (found !== slots && found !== mod.slots) differences.push('the number of slots');
  return differences;
}

export function clash(names: readonly string[], job: 'apply' | 'remove' = 'apply'): FormatError {
  const [expected, remedy] =
    job === 'apply'
      ? ['in the archive that the mod was made from', 'Take that off first, or leave this mod out']
      : ['the mod leaves it', 'Take that off first, or start again from the original'];
  const problem = `Expected ${listNames(names)} as ${expected}, found a clash with another change`;
  return new FormatError('clash', `${problem}. Nothing was changed. ${remedy}`);
}
