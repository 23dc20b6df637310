import { join } from 'node:path';
import {
  createEntry,
  encodeHqr,
  type Hqr,
  type HqrEntry,
  type HqrRecord,
  isVoiceArchive,
  linkVoiceParts,
} from '@x/lba-shapes/hqr';
import { FileError, withFile } from '../command/errors';
import { force, outputOption, required } from '../command/options';
import { defineVerb } from '../command/verb';
import { checkInside, statsOf } from '../files/folder';
import { readInput } from '../files/input';
import { reportWritten, writeOutputs } from '../files/output';
import { checkOutputs } from '../files/plan';
import { warn } from '../terminal/problems';
import { progress } from '../terminal/progress';
import { describeChange, findChanges } from './changes';
import { withUnlistedFiles } from './entry-files';
import { anyDataOption, checkData } from './formats';
import { MANIFEST_FILE, type ManifestRecord, ORIGINAL_FILE, readManifest } from './manifest';
import { MAX_BYTES, readArchive } from './read';
import { holds, isVoiceFile, recordsOf, unpacked } from './records';

/** Compressing this much takes about a second. */
const LONG_WORK_BYTES = 20e6;

export default defineVerb({
  summary: 'Build an archive from a folder that unpack wrote',
  operands: ['DIR'],
  options: {
    output: required(outputOption('FILE', 'The archive to write')),
    'any-data': anyDataOption,
    force,
  },
  examples: ['lba-shapes pack ress/ -o RESS.HQR --force'],
  async run([folder], { output, force, 'any-data': isAnyData }) {
    checkOutputs([{ file: output }], { force });
    const manifest = checkInside(folder, join(folder, MANIFEST_FILE));
    const listed = readManifest(manifest);
    const original = readOriginal(checkInside(folder, join(folder, ORIGINAL_FILE)));
    const slots = withUnlistedFiles(folder, listed, original, output);
    const isVoice = isVoiceFile(output) || isVoiceArchive(original);

    const entries: (HqrEntry | null)[] = [];
    for (const [slot, plan] of slots.entries()) {
      progress(`Packing ${slot + 1} of ${slots.length}`);
      if (plan && 'sameAs' in plan) {
        const problem = `Expected an earlier slot with an entry, found ${plan.sameAs}`;
        if (!entries[plan.sameAs]) throw new FileError(manifest, `${problem} (at slots[${slot}])`);
        const old = original.entries[slot];
        const isKept = plan.untilEdited && old && old === original.entries[plan.sameAs];
        const entry = isKept ? old : entries[plan.sameAs];
        if (!isAnyData && old && entry && entry !== old) {
          checkData(
            `${manifest}, slots[${slot}]`,
            unpacked(entry) ?? new Uint8Array(),
            unpacked(old),
          );
        }
        entries.push(entry);
      } else {
        const entry =
          plan &&
          packEntry(folder, [plan, ...(plan.hidden ?? [])], original.entries[slot], isAnyData);
        entries.push(
          isVoice && entry && entry !== original.entries[slot] ? linkVoiceParts(entry) : entry,
        );
      }
    }
    const isUntouched = isSameList(entries, original.entries);
    const archive = withFile(manifest, () => encodeHqr(isUntouched ? original : { entries }));
    const changes = findChanges(original, entries);
    const { data, lines } = reportWritten(
      await writeOutputs([{ file: output, content: archive }], { force }),
    );
    const told = isUntouched ? ['No entry has changed'] : changes.map(describeChange);
    return { data: { changes, ...data }, lines: [...told, ...lines] };
  },
});

function readOriginal(file: string): Hqr {
  if (statsOf(file)) return readArchive(file);
  warn(`${file} is missing, so every entry is packed afresh`);
  return { entries: [] };
}

/** `plans` are the entry's and then its hidden entries'. */
function packEntry(
  folder: string,
  plans: readonly ManifestRecord[],
  old: HqrEntry | null | undefined,
  isAnyData: boolean,
): HqrEntry {
  const oldRecords = recordsOf(old);
  const records = plans.map(({ file, method }, index) =>
    readInput(checkInside(folder, join(folder, file)), MAX_BYTES, (data): HqrRecord => {
      const record = oldRecords[index];
      if (record?.method === method && holds(record, data)) return record;
      if (!isAnyData) checkData(join(folder, file), data, record && unpacked(record));
      if (method && data.length > LONG_WORK_BYTES) progress(`Compressing ${file}`, true);
      return createEntry(data, { method });
    }),
  );
  return old && isSameList(records, oldRecords) ? old : { ...records[0], hidden: records.slice(1) };
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
