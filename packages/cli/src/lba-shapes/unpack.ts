import { join } from 'node:path';
import { decodeHqr, type Hqr, readEntry } from '@x/lba-shapes/hqr';
import { UsageError, withFile } from '../command/errors';
import { force, outputOption, required } from '../command/options';
import { defineVerb } from '../command/verb';
import { readInput } from '../files/input';
import { checkOutputs, type Written, writeOutput } from '../files/output';
import { goOnPastBadFile } from '../terminal/problems';
import { progress } from '../terminal/progress';
import { formatManifest, MANIFEST_FILE, type ManifestSlot, ORIGINAL_FILE } from './manifest';
import { MAX_BYTES } from './read';
import { firstSlots } from './sharing';

export default defineVerb({
  summary: 'Save each entry of any archive as a file, with a manifest for pack',
  operands: ['FILE'],
  options: { output: required(outputOption('DIR', 'The folder to write to')), force },
  examples: ['lba-shapes unpack RESS.HQR -o ress/'],
  async run([file], { output, force }) {
    if (output === '-') throw new UsageError('-o must be a folder');
    const { bytes, hqr } = readInput(file, MAX_BYTES, (it) => ({ bytes: it, hqr: decodeHqr(it) }));
    const slots = describeSlots(hqr);
    const records = slots.flatMap((entry, slot) => {
      if (!entry || 'sameAs' in entry) return [];
      const hidden = (entry.hidden ?? []).map((it, hidden) => ({ name: it.file, slot, hidden }));
      return [{ name: entry.file, slot, hidden: undefined }, ...hidden];
    });
    const names = [MANIFEST_FILE, ORIGINAL_FILE, ...records.map(({ name }) => name)];
    checkOutputs(
      names.map((name) => join(output, name)),
      force,
    );

    const written: Written[] = [];
    const write = (name: string, content: string | Uint8Array): number =>
      written.push(writeOutput(join(output, name), content, force));
    for (const [index, { name, slot, hidden }] of records.entries()) {
      progress(`Unpacking ${index + 1} of ${records.length}`);
      await goOnPastBadFile(() => {
        write(name, withFile(file, () => readEntry(hqr, slot, { hidden })) as Uint8Array);
      });
    }
    write(ORIGINAL_FILE, bytes);
    // Written last, so that a folder which was cut short cannot be packed.
    write(MANIFEST_FILE, formatManifest(slots));
    return { data: { written }, lines: [`Wrote ${written.length} files to ${output}`] };
  },
});

function describeSlots(hqr: Hqr): ManifestSlot[] {
  const owners = firstSlots(hqr);
  const digits = Math.max(`${hqr.entries.length - 1}`.length, 3);
  return hqr.entries.map((entry, slot) => {
    if (!entry) return null;
    if (owners[slot] < slot) return { sameAs: owners[slot] };
    const stem = `${slot}`.padStart(digits, '0');
    const hidden = entry.hidden.map(({ method }, index) => ({
      file: `${stem}-hidden-${index}.bin`,
      method,
    }));
    return { file: `${stem}.bin`, method: entry.method, ...(hidden.length > 0 && { hidden }) };
  });
}
