import { FormatError } from '@x/core';
import { refuseArgument } from '@x/core/internal';
import { parseWithSchema } from '@x/core/json';
import * as v from 'valibot';
import { MAX_COUNT } from '../hqr/model';
import { RESS_SLOTS } from '../ress';
import { checkShape } from '../shapes/check';
import { SHAPE_LIMITS } from '../shapes/model';
import { baseRanges } from './checksums';
import { MOD_LIMITS, type Mod } from './model';

/** Throws a `FormatError` with the path of the first field that no mod could have. */
export function parseMod<Data>(value: unknown, data: v.GenericSchema<Data>): Mod<Data> {
  const upTo = (max: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
  const [count, checksum] = [upTo(MAX_COUNT), upTo(0xffffffff)];
  const source = v.optional(v.strictObject({ slot: count, record: count }));
  const mostSplits = MOD_LIMITS.bytes / MOD_LIMITS.deltaBytes - 1;
  const splits = v.optional(v.pipe(v.array(upTo(MOD_LIMITS.bytes)), v.maxLength(mostSplits)));
  const entry = v.strictObject({
    slot: count,
    before: v.nullable(checksum),
    after: v.nullable(checksum),
    records: v.array(v.strictObject({ method: v.picklist([0, 1, 2]), source, data, splits })),
    sameAs: v.optional(count),
  });
  const index = upTo(SHAPE_LIMITS.shapes - 1);
  const own = v.strictObject({
    color: v.number(),
    points: v.array(v.strictObject({ x: v.number(), y: v.number() })),
    lines: v.array(v.strictTuple([v.number(), v.number()])),
  });
  const borrowed = v.strictObject({ color: upTo(255), outlineOf: index, checksum });
  const shape = v.strictObject({
    index,
    before: v.nullable(checksum),
    shape: v.lazy((it) => ('outlineOf' in Object(it) ? borrowed : own)),
  });
  const base = v.strictObject({ slots: count, checksums: v.array(checksum) });
  const text = v.optional(v.string());
  const schema = v.strictObject({
    name: text,
    author: text,
    description: text,
    base,
    slots: count,
    entries: v.array(entry),
    shapes: v.array(shape),
  });
  const mod = parseWithSchema(schema, value) as Mod<Data>;
  checkAgreement(mod);
  return mod;
}

export function checkMod(mod: Mod): void {
  if (!mod?.base) refuseArgument('mod', 'a mod from createMod or decodeMod', mod);
  parseMod(mod, v.custom<Uint8Array>(ArrayBuffer.isView, 'Expected bytes'));
}

function checkAgreement({ base, slots, entries, shapes }: Mod<unknown>): void {
  const expect = (isSo: boolean, expected: string, path: string): void => {
    if (!isSo) throw new FormatError('bad-field', `Expected ${expected}`, { path });
  };
  expect(
    base.checksums.length === baseRanges(base.slots).length,
    'one for each range',
    'base.checksums',
  );
  const afters = new Map<number | undefined, number | null>();
  for (const [at, { slot, after, records, sameAs }] of entries.entries()) {
    const path = `entries[${at}]`;
    expect(at === 0 || slot > entries[at - 1].slot, 'slots in rising order', path);
    expect(
      after === null ? slot > 0 || slots === 0 : slot < slots,
      'a slot that the archive can have',
      path,
    );
    const isShared = sameAs !== undefined && records.length === 0 && afters.get(sameAs) === after;
    const isOwn = sameAs === undefined && (after === null) === (records.length === 0);
    expect(isShared || isOwn, 'records, an earlier slot to share, or a blank', path);
    afters.set(slot, after);
  }
  const keepsShapes = slots > RESS_SLOTS.shapes && !afters.has(RESS_SLOTS.shapes);
  expect(
    shapes.length === 0 || keepsShapes,
    'no shapes where their slot is changed whole',
    'shapes',
  );
  for (const [at, { index, shape }] of shapes.entries()) {
    expect(at === 0 || index > shapes[at - 1].index, 'shapes in rising order', `shapes[${at}]`);
    if (!('outlineOf' in shape)) checkShape(shape, `shapes[${at}].shape`);
  }
}
