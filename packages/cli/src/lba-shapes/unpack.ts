import { join } from 'node:path';
import { decodeHqr, FormatError, type Hqr, readEntry } from '@x/lba-shapes/hqr';
import { describeError, FileError, UsageError } from '../command/errors';
import { force, outputOption, required } from '../command/options';
import { defineVerb } from '../command/verb';
import { isFolder } from '../files/folder';
import { readInput } from '../files/input';
import { writeOutputs } from '../files/output';
import { reportError } from '../terminal/problems';
import { ENTRY_FILE, namesIn } from './entry-files';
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
    const read = (slot: number, hidden?: number): Uint8Array | null => {
      try {
        return readEntry(hqr, slot, { hidden });
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        reportError(new FileError(file, describeError(error)).message);
        // No file from an earlier unpack may stand in for a damaged entry.
        return null;
      }
    };
    // Entries left by an earlier unpack would be taken for new ones by pack.
    const names = new Set(records.map(({ name }) => name));
    const stale = (isFolder(output) ? namesIn(output) : []).filter(
      (name) => ENTRY_FILE.test(name) && !names.has(name),
    );
    const outputs = [
      ...stale.map((name) => ({ file: join(output, name), content: () => null })),
      ...records.map(({ name, slot, hidden }) => ({
        file: join(output, name),
        content: () => read(slot, hidden),
      })),
      { file: join(output, ORIGINAL_FILE), content: bytes, keeps: file },
      { file: join(output, MANIFEST_FILE), content: formatManifest(slots) },
    ];
    const written = await writeOutputs(outputs, { force, folder: output });
    const backups = written.filter(({ backup }) => backup).length;
    const kept = backups > 0 ? `, and kept backups of the ${backups} that differed` : '';
    return { data: { written }, lines: [`Wrote ${written.length} files to ${output}${kept}`] };
  },
});

function describeSlots(hqr: Hqr): ManifestSlot[] {
  const owners = firstSlots(hqr);
  const digits = Math.max(`${hqr.entries.length - 1}`.length, 3);
  return hqr.entries.map((entry, slot) => {
    if (!entry) return null;
    if (owners[slot] < slot) return { sameAs: owners[slot], untilEdited: true };
    const stem = `${slot}`.padStart(digits, '0');
    const hidden = entry.hidden.map(({ method }, index) => ({
      file: `${stem}-hidden-${index}.bin`,
      method,
    }));
    return { file: `${stem}.bin`, method: entry.method, ...(hidden.length > 0 && { hidden }) };
  });
}
