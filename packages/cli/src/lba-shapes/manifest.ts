import * as v from 'valibot';
import { readJson } from '../files/json';

export const MANIFEST_FILE = 'manifest.json';
/** A copy of the archive, from which `pack` takes the stored record of each unchanged entry. */
export const ORIGINAL_FILE = 'original.hqr';

const HEADER = { format: 'hqr-manifest', formatVersion: 2 } as const;
const MAX_MANIFEST_BYTES = 64 * 1024 * 1024;

const recordFields = {
  file: v.pipe(v.string(), v.regex(/^[^/\\]+$/, 'Expected the name of a file in this folder')),
  method: v.optional(v.picklist([0, 1, 2]), 1),
};
const entrySchema = v.strictObject({
  ...recordFields,
  hidden: v.optional(v.array(v.strictObject(recordFields))),
});
const sharedSchema = v.strictObject({
  sameAs: v.pipe(v.number(), v.integer()),
  /** The slot keeps the original's entry when the other slot's file is edited. */
  untilEdited: v.optional(v.boolean()),
});
const manifestSchema = v.object({
  format: v.literal(HEADER.format),
  formatVersion: v.picklist([1, HEADER.formatVersion]),
  slots: v.array(
    v.nullable(v.lazy((slot) => ('sameAs' in Object(slot) ? sharedSchema : entrySchema))),
  ),
});

export type ManifestSlot = v.InferOutput<typeof manifestSchema>['slots'][number];
export type ManifestRecord = Omit<v.InferOutput<typeof entrySchema>, 'hidden'>;

export function readManifest(file: string): ManifestSlot[] {
  return readJson(file, MAX_MANIFEST_BYTES, manifestSchema).slots;
}

/** One slot a line, which is easy to count and to edit. */
export function formatManifest(slots: readonly ManifestSlot[]): string {
  const lines = slots.map((slot) => `\n    ${JSON.stringify(slot)}`);
  const document = JSON.stringify({ ...HEADER, slots: [] }, null, 2);
  return `${document.replace('[]', () => `[${lines.join(',')}\n  ]`)}\n`;
}
